export function addTo<K, V>(lists: Map<K, V[]>, name: K, item: V): void {
  const list = lists.get(name);
  if (list) list.push(item);
  else lists.set(name, [item]);
}

export function sameItems<T>(a: readonly T[], b: readonly T[]): boolean {
  return a.length === b.length && a.every((item, index) => item === b[index]);
}

/** `items` by their ids, in their order. If `known` has the same ids in that order, it is updated and reused. */
export function byId<T extends { id: string }>(items: readonly T[], known: Map<string, T>): Map<string, T> {
  let place = 0;
  for (const before of known.size === items.length ? known.values() : []) {
    const item = items[place];
    if (item?.id !== before.id) break;
    if (item !== before) known.set(item.id, item);
    place++;
  }
  if (place === items.length && place === known.size) return known;
  const made = new Map<string, T>();
  for (const item of items) made.set(item.id, item);
  return made;
}

export function withoutBlankEnds(lines: readonly string[]): string[] {
  const isText = (line: string): boolean => line.trim() !== '';
  return lines.slice(Math.max(0, lines.findIndex(isText)), lines.findLastIndex(isText) + 1);
}
