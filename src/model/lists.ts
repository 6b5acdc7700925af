export function addTo<K, V>(lists: Map<K, V[]>, name: K, item: V): void {
  const list = lists.get(name);
  if (list) list.push(item);
  else lists.set(name, [item]);
}
