export type Row = Record<string, unknown> & { id: string };
/** A new record, or the index of an old one, or that index with the fields to set and to unset. */
export type PatchItem = Row | number | [number, Partial<Row>, string[]];

/** Turns one list of records into another: `items` take the place of the records from `start` up to `end`. */
export interface ListPatch {
  start: number;
  end: number;
  items: PatchItem[];
}

/** Records are immutable, so whatever is the same object is unchanged, and is not sent. */
export function patchBetween(before: readonly Row[], after: readonly Row[]): ListPatch {
  const shorter = Math.min(before.length, after.length);
  let [start, tail] = [0, 0];
  while (start < shorter && before[start] === after[start]) start++;
  while (start + tail < shorter && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  const end = before.length - tail;
  const indexes = new Map(before.slice(start, end).map(({ id }, offset) => [id, start + offset]));
  const items = after.slice(start, after.length - tail).map((row): PatchItem => {
    const index = indexes.get(row.id) ?? -1;
    const old = before[index];
    if (!old) return row;
    if (old === row) return index;
    const set = Object.entries(row).filter(([field, value]) => value !== old[field]);
    return [index, Object.fromEntries(set), Object.keys(old).filter((field) => row[field] === undefined)];
  });
  return { start, end, items };
}

/** The records and fields that did not change keep their identity, which caches rely on. */
export function applyPatch(before: readonly Row[], { start, end, items }: ListPatch): Row[] {
  const middle = items.map((item) => {
    if (!Array.isArray(item)) return typeof item === 'number' ? (before[item] as Row) : item;
    const [index, set, unset] = item;
    const row = { ...before[index], ...set } as Row;
    for (const field of unset) delete row[field];
    return row;
  });
  return before.slice(0, start).concat(middle, before.slice(end));
}
