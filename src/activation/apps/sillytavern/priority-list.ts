import type { Id } from '../../../model/ids';
import type { Scope } from '../../../model/scopes';
import type { ReadBook } from '../../app-rules';
import { firstWhere } from '../../binary-search';
import { scriptIdOf } from '../../row-values';
import type { WorldEntry } from './reading';
import type { Settings } from './settings';

export interface PriorityList {
  entries: WorldEntry[];
  /** For each card entry that a later one with its id replaced, that later one. */
  replacedBy: Map<WorldEntry, Id>;
}

const SHORT_LIST = 16;

/**
 * Highest order first. A missing order compares as equal to every other, so the outcome then depends on the algorithm.
 * Chromium sorts a short list by binary insertion, which is done here so that Node and other browsers give the same.
 */
export function sortedByOrder(entries: readonly WorldEntry[]): WorldEntry[] {
  if (entries.length >= SHORT_LIST) return entries.toSorted((a, b) => b.order - a.order);
  const sorted: WorldEntry[] = [];
  for (const entry of entries) {
    const place = firstWhere(sorted, ({ order }) => entry.order > order);
    sorted.splice(place, 0, entry);
  }
  return sorted;
}

/** A card's entries go into an object under their ids, so whole numbers sort and a repeat replaces. */
function inWorldOrder(
  book: ReadBook<WorldEntry>,
  replacedBy: PriorityList['replacedBy'],
): readonly WorldEntry[] {
  if (book.format === 'sillytavern') return book.entries;
  const byId = Object.create(null) as Record<string, WorldEntry>;
  book.entries.forEach((entry, place) => {
    const id = book.rows[place]?.record.id;
    const name = id === undefined ? place : scriptIdOf(id);
    const earlier = byId[name];
    if (earlier) {
      earlier.rank = -1;
      replacedBy.set(earlier, entry.id);
    }
    byId[name] = entry;
  });
  return Object.values(byId);
}

/** Puts the entries in the order that they are judged in, and gives each its `rank`. */
export function priorityList(books: readonly ReadBook<WorldEntry>[], settings: Settings): PriorityList {
  const replacedBy: PriorityList['replacedBy'] = new Map();
  const joined = (...scopes: Scope[]): WorldEntry[] =>
    ([] as WorldEntry[]).concat(
      ...books.filter(({ scope }) => scopes.includes(scope)).map((book) => inWorldOrder(book, replacedBy)),
    );
  // SillyTavern has no worlds; a world's books would be switched on globally.
  const global = joined('global', 'world');
  const character = joined('character');
  const strategies = {
    0: () => [global.concat(character)],
    1: () => [character, global],
    2: () => [global, character],
  };
  const parts = [joined('chat'), joined('persona'), ...strategies[settings.world_info_character_strategy]()];
  const entries = ([] as WorldEntry[]).concat(...parts.map(sortedByOrder));
  entries.forEach((entry, rank) => (entry.rank = rank));
  return { entries, replacedBy };
}
