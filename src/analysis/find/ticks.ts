import type { Id } from '../../model/ids';
import { searchedTexts } from '../../model/record-kinds';
import { sameItems } from '../../model/support/lists';
import type { Hit } from './find';
import type { RecordHits } from './replace';

/** The hits that were left out in one field of a record. */
interface FieldTicks {
  texts: readonly string[];
  /** Where they start in `texts`, which holds whatever the options of the search. */
  leftOut: ReadonlySet<string>;
  /** Whether each of the field's hits was ticked, to go by once the texts are edited. */
  inOrder: readonly boolean[];
}

export type RecordTicks = Partial<Record<string, FieldTicks>>;
/** A record that is not here has all its hits ticked. */
export type Ticks = ReadonlyMap<Id, RecordTicks>;

const startOf = ({ item, from }: Hit): string => `${item} ${from}`;

function byField({ hits }: RecordHits): [string, Hit[]][] {
  const fields = new Set(hits.map(({ field }) => field));
  return Array.from(fields, (field) => [field, hits.filter((hit) => hit.field === field)]);
}

/** For each hit. Once an edit has changed how many a field has, it is not known which were left out, so all are. */
export function ticksOf(found: RecordHits, known: RecordTicks = {}): boolean[] {
  return byField(found).flatMap(([field, hits]) => {
    const ticks = known[field];
    if (!ticks) return hits.map(() => true);
    if (sameItems(ticks.texts, searchedTexts(found.record, field)))
      return hits.map((hit) => !ticks.leftOut.has(startOf(hit)));
    return ticks.inOrder.length === hits.length ? ticks.inOrder : hits.map(() => false);
  });
}

/** Sets the ticks of the hits that are listed, and keeps those of any that the search's options now hide. */
export function withTicks(
  found: RecordHits,
  ticks: readonly boolean[],
  known: RecordTicks = {},
): RecordTicks {
  const ticked = new Set(found.hits.filter((_, place) => ticks[place]));
  const next = { ...known };
  for (const [field, hits] of byField(found)) {
    const texts = searchedTexts(found.record, field);
    const earlier = known[field];
    const leftOut = new Set(earlier && sameItems(earlier.texts, texts) ? earlier.leftOut : []);
    for (const hit of hits) {
      if (ticked.has(hit)) leftOut.delete(startOf(hit));
      else leftOut.add(startOf(hit));
    }
    const inOrder = hits.map((hit) => ticked.has(hit));
    next[field] = leftOut.size > 0 ? { texts, leftOut, inOrder } : undefined;
  }
  return next;
}

export function tickedOnly(found: readonly RecordHits[], ticks: Ticks): RecordHits[] {
  return found.flatMap((recordHits) => {
    const { record, hits } = recordHits;
    if (!ticks.has(record.id)) return recordHits;
    const isTicked = ticksOf(recordHits, ticks.get(record.id));
    const ticked = hits.filter((_, place) => isTicked[place]);
    return ticked.length > 0 ? { ...recordHits, hits: ticked } : [];
  });
}

/**
 * The ticks once these hits are replaced. A hit in the new text was left out or is the replacement's own, so none is
 * ticked, and "Maren" does not become "Maren Vale Vale". An undo brings the old ticks back with the old text.
 */
export function afterReplacing(replaced: readonly RecordHits[], ticks: Ticks): Ticks {
  const next = new Map(ticks);
  for (const found of replaced) {
    const own = { ...ticks.get(found.record.id) };
    for (const [field] of byField(found)) {
      const texts = searchedTexts(found.record, field);
      own[field] = { texts, leftOut: new Set(), ...own[field], inOrder: [] };
    }
    next.set(found.record.id, own);
  }
  return next;
}
