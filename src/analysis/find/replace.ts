import { editRecords, makeChange, type Change } from '../../model/change';
import { recordKind, searchedTexts, type WrittenRecord } from '../../model/record-kinds';
import { m } from '../../model/words/message';
import type { Hit, Searched } from './find';
import type { Query } from './query';

/** The record is as it was when it was searched. */
export interface RecordHits extends Searched {
  hits: readonly Hit[];
}

/** The new text of each item of a field that has hits, by its place. */
function replacedItems(texts: readonly string[], hits: readonly Hit[]): Map<number, string> {
  const replaced = new Map<number, string>();
  hits.forEach(({ item, from, to, insert }, index) => {
    const text = texts[item] ?? '';
    const next = hits[index + 1];
    const upToHit = replaced.get(item) ?? text.slice(0, from);
    replaced.set(item, upToHit + insert + text.slice(to, next?.item === item ? next.from : undefined));
  });
  return replaced;
}

/** A key that ends up blank, or the same as another, is dropped: a blank key matches everything in some apps. */
function withReplacedKeys(keys: readonly string[], replaced: ReadonlyMap<number, string>): string[] {
  const taken = new Set(keys.filter((_, item) => !replaced.has(item)));
  return keys.flatMap((key, item) => {
    const text = replaced.get(item);
    if (text === undefined) return [key];
    const fresh = key === key.trim() ? text.trim() : text;
    if (fresh.trim() === '' || taken.has(fresh)) return [];
    taken.add(fresh);
    return [fresh];
  });
}

function patchFor({ table, record, hits }: RecordHits): Partial<WrittenRecord> {
  const patch: Record<string, unknown> = {};
  for (const field of new Set(hits.map((hit) => hit.field))) {
    const texts = searchedTexts(record, field);
    const replaced = replacedItems(
      texts,
      hits.filter((hit) => hit.field === field),
    );
    if (recordKind(table).searched.keys.includes(field)) patch[field] = withReplacedKeys(texts, replaced);
    else if (Array.isArray(record[field as keyof WrittenRecord]))
      patch[field] = texts.map((text, item) => replaced.get(item) ?? text);
    else patch[field] = replaced.get(0);
  }
  return patch;
}

/** One change for all the hits, in whichever books and cards they are. */
export function replaceChange({ text, replacement }: Query, found: readonly RecordHits[]): Change {
  const steps = Array.from(new Set(found.map(({ table }) => table)), (table) => {
    const own = found.filter((each) => each.table === table);
    const patches = own.map(patchFor);
    return editRecords(
      table,
      own.map(({ record }) => record),
      (_, index) => patches[index] ?? {},
    );
  });
  const label = replacement
    ? m('Replace “{text}” with “{replacement}”', { text, replacement })
    : m('Remove “{text}”', { text });
  return makeChange(label, steps, 'replace');
}
