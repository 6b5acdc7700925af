import type { Book, BookContents } from '../../model/book';
import type { Entry } from '../../model/entry';
import type { Folder } from '../../model/folder';
import type { Id } from '../../model/ids';
import { byPlace } from '../../model/workspace';
import type { Database } from '../database/database';
import type { Row } from '../storage/journal';
import { hasVacantPlace } from '../history/own-work';
import { RecordStore } from '../database/record-store';
import { KEPT_VERSIONS, rewind } from '../history/versions';

type RecordsById = Record<'books' | 'folders' | 'entries', Map<Id, Row | undefined>>;

function latestRecords(database: Database, book: Book): RecordsById {
  const records: RecordsById = { books: new Map([[book.id, book]]), folders: new Map(), entries: new Map() };
  const store = new RecordStore(database);
  const isInBin = !store.find('books', book.id);
  for (const table of ['folders', 'entries'] as const) {
    const found = isInBin
      ? database.parsed<Row>('SELECT record FROM bin WHERE item = ? AND source = ?', book.id, table)
      : database
          .all<[Id]>(`SELECT id FROM ${table} WHERE owner = ?`, book.id)
          .flatMap(([id]) => store.find(table, id) ?? []);
    for (const record of found) records[table].set(record.id, record);
  }
  return records;
}

function contentsOf(book: Book, records: RecordsById): BookContents {
  const listed = <R extends Folder | Entry>(table: 'folders' | 'entries'): R[] =>
    ([...records[table].values()].filter(Boolean) as R[]).sort(byPlace);
  return {
    book: (records.books.get(book.id) as Book | undefined) ?? book,
    folders: listed<Folder>('folders'),
    entries: listed<Entry>('entries'),
  };
}

/** A book of the library or the bin: as it is, and as it was before all the changes that history still has. */
export function latestAndEarliest(database: Database, book: Book): [BookContents, BookContents] {
  const records = latestRecords(database, book);
  const latest = contentsOf(book, records);
  for (const [table, id, field, value] of database.each<[keyof RecordsById, Id, string, string | null]>(
    'SELECT source, id, field, value FROM past WHERE book = ? ORDER BY n DESC',
    book.id,
  )) {
    records[table].set(id, rewind(records[table].get(id), field, value));
  }
  return [latest, contentsOf(book, records)];
}

/** What can be told of a book's file from its `source`. */
interface FileTraces {
  name: string | undefined;
  leastRows: number;
}

/** Whether the earliest state of a book is the one that was imported, as far as anything stored can tell. */
export function isAsImported(
  database: Database,
  { book, folders, entries }: BookContents,
  { name, leastRows }: FileTraces,
): boolean {
  // A duplicate starts under a name of its own, and without its original's history.
  if (book.name !== name) return false;
  const hasLostVersions = database.first(
    `SELECT 1 FROM past WHERE book = ? GROUP BY id HAVING count(DISTINCT seq) >= ${KEPT_VERSIONS}`,
    book.id,
  );
  const places = new Set([...folders, ...entries].map(({ place }) => place));
  return !hasLostVersions && !hasVacantPlace(places, Math.max(leastRows, book.source?.rowCount ?? 0));
}
