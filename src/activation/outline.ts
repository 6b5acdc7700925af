import type { Id } from '../model/ids';
import { sameItems } from '../model/support/lists';
import type { ReadBook, ReadEntry, Scanner } from './app-rules';
import type { Key } from './keys/key';
import type { Traits } from './traits';

export interface Outline extends Traits {
  id: Id;
  read: ReadEntry;
  /** The same list for as long as the app has not read the entry again. */
  keys: readonly Key[];
  /** The text by which it wakes others, if it can. */
  feed: string | undefined;
  wakeable: boolean;
}

/** Every row as the app has read it, whatever the chat. */
export function* outlinesOf(
  books: readonly ReadBook<ReadEntry>[],
  scanner: Scanner<ReadEntry>,
): Generator<Outline> {
  for (const { entries } of books) {
    for (const entry of entries) {
      const traits = scanner.traits(entry);
      const isLive = traits.standing === 'keyed' || traits.standing === 'always';
      yield {
        id: entry.id,
        read: entry,
        keys: entry.keys,
        feed: isLive ? scanner.recursionText(entry) : undefined,
        wakeable: scanner.canWake(entry, entry),
        ...traits,
      };
    }
  }
}

export function sameOutline(a: Outline, b: Outline): boolean {
  return (
    a.keys === b.keys &&
    a.standing === b.standing &&
    a.bar?.subject === b.bar?.subject &&
    a.text === b.text &&
    a.feed === b.feed &&
    a.wakeable === b.wakeable &&
    a.matchMode === b.matchMode &&
    a.waits === b.waits &&
    a.hasOtherWayIn === b.hasOtherWayIn &&
    sameItems(a.groups, b.groups) &&
    sameItems(a.links, b.links) &&
    a.conditions.length === b.conditions.length &&
    a.conditions.every(({ keys, logic }, index) => {
      const other = b.conditions[index];
      return logic === other?.logic && sameItems(keys, other.keys);
    })
  );
}
