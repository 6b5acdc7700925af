import { entryTitle, type Entry } from '../model/entry';
import type { Id } from '../model/ids';
import type { EntryHome } from '../model/saved-test';
import type { Database } from './database';

/** Finds entries in any book, or failing that in the bin. Those that are in neither are left out. */
export function entryHomes(database: Database, ids: readonly Id[]): Map<Id, EntryHome> {
  const homes = new Map<Id, EntryHome>();
  for (const id of ids) {
    const [stored] = database.parsed<Entry>('SELECT record FROM entries WHERE id = ?', id);
    const entry =
      stored ??
      database.parsed<Entry>(
        "SELECT record FROM bin WHERE id = ? AND source = 'entries' ORDER BY n DESC",
        id,
      )[0];
    if (entry) homes.set(id, { bookId: entry.bookId, title: entryTitle(entry) });
  }
  return homes;
}
