import type { Book } from '../../model/book';
import type { Imported } from '../../model/change';
import type { Entry } from '../../model/entry';
import { ENTRY_FIELD_NAMES } from '../../model/entry-fields';
import { isPlainFormat } from '../../model/formats';
import type { Id } from '../../model/ids';
import { sameJson } from '../../model/json';
import { addTo } from '../../model/support/lists';
import { NO_OWN_WORK, type OwnWork } from '../../model/own-work';
import type { FormatId } from '../../model/source';
import type { Database } from '../database/database';
import { WHOLE_RECORD } from './history-log';
import type { Row } from '../storage/journal';
import { RecordStore } from '../database/record-store';
import { importOf } from './stored-labels';
import { KEPT_VERSIONS, rewind } from './versions';

type PastRow = [seq: number, field: string, value: string | null, table: string];

/** These say nothing that a file could undo. */
const BOOKKEEPING_FIELDS = ['id', 'bookId', 'place', 'source', 'revision', 'fileBases'];

interface Imports {
  /** By `seq`, those whose values count as the file's. */
  standing: Set<number>;
  /** Those that were undone, and their undoing. */
  cancelled: Set<number>;
}

/** With `tablesAreOwn`, what came from a table or from notes is taken to be the author's own editing, done elsewhere. */
function importsInto(database: Database, bookId: Id, tablesAreOwn: boolean): Imports {
  const done: [seq: number, imported: Imported][] = [];
  const cancelled = new Set<number>();
  for (const [seq, label, kind, imported] of database.all<[number, string, string | null, Imported | null]>(
    'SELECT seq, label, kind, imported FROM past WHERE book = ? GROUP BY seq ORDER BY seq',
    bookId,
  )) {
    const found = importOf({ label, kind, imported });
    if (found?.isUndo) cancelled.add(seq).add(done.pop()?.[0] ?? seq);
    else if (found) done.push([seq, found.imported]);
  }
  const standing = done.filter(([, imported]) => !(tablesAreOwn && imported === 'table-or-notes'));
  return { standing: new Set(standing.map(([seq]) => seq)), cancelled };
}

interface Origin {
  /** The record as it was when it arrived, with what later imports gave it. */
  imported: Row;
  changed: string[];
  /** It was not among the book's first records. */
  isAdded: boolean;
}

/** Follows a record back through its rows, which are newest first. */
function traceBack(
  last: Row,
  rows: readonly PastRow[],
  { standing }: Imports,
  isBookFromFile: boolean,
): Origin {
  const given: Record<string, unknown> = {};
  let record = last;
  let arrival: number | undefined;
  for (const [seq, field, value] of rows) {
    if (field === WHOLE_RECORD) arrival = value === null ? seq : undefined;
    else if (standing.has(seq) && !(field in given)) given[field] = record[field];
    record = rewind(record, field, value) ?? record;
  }
  const isFromFile = arrival === undefined ? isBookFromFile : standing.has(arrival);
  const base = { ...(isFromFile && record), ...given };
  // Past this many versions the oldest are dropped, and any field may have been changed in those.
  const isCutShort = new Set(rows.map(([seq]) => seq)).size >= KEPT_VERSIONS;
  const changed = Object.keys({ ...record, ...last, ...given }).filter(
    (field) => !BOOKKEEPING_FIELDS.includes(field) && !sameJson(base[field], last[field]),
  );
  return {
    imported: { ...record, ...given },
    changed: isCutShort ? [...changed, ...ENTRY_FIELD_NAMES] : changed,
    isAdded: arrival !== undefined || !isBookFromFile,
  };
}

/** A file's rows take the places 0, 1, 2 and so on, so one that nothing accounts for was deleted for good. */
export function hasVacantPlace(places: ReadonlySet<number>, rowCount = 0): boolean {
  const taken = [...places].filter((place) => Number.isInteger(place) && place >= 0);
  return taken.length < taken.reduce((count, place) => Math.max(count, place + 1), rowCount);
}

function workInHistory(database: Database, book: Book, tablesAreOwn: boolean): OwnWork {
  const store = new RecordStore(database);
  const imports = importsInto(database, book.id, tablesAreOwn);
  const rowsById = new Map<Id, PastRow[]>();
  for (const [id, ...row] of database.each<[Id, ...PastRow]>(
    'SELECT id, seq, field, value, source FROM past WHERE book = ? ORDER BY n DESC',
    book.id,
  )) {
    if (!imports.cancelled.has(row[0])) addTo(rowsById, id, row);
  }
  const changedFields = new Map<Id, string[]>();
  const asImported = new Map<Id, Entry>();
  const added = new Set<Id>();
  const gone: Entry[] = [];
  const firstPlaces = new Set<number>();

  function trace(table: string, last: Row): void {
    const rows = rowsById.get(last.id) ?? [];
    rowsById.delete(last.id);
    const { imported, changed, isAdded } = traceBack(last, rows, imports, book.source !== undefined);
    if (changed.length > 0) changedFields.set(last.id, changed);
    if (table === 'entries' && changed.length > 0 && rows.length > 0)
      asImported.set(last.id, imported as Entry);
    if (table === 'books') return;
    if (isAdded) added.add(last.id);
    else firstPlaces.add(imported.place as number);
  }

  trace('books', book);
  for (const table of ['folders', 'entries']) {
    for (const [id, place] of database.all<[Id, number]>(
      `SELECT id, json_extract(record, '$.place') FROM ${table} WHERE owner = ?`,
      book.id,
    )) {
      // Most of a large book is as it came, and need not be read.
      const record = book.source && !rowsById.has(id) ? undefined : store.find(table, id);
      if (record) trace(table, record);
      else firstPlaces.add(place);
    }
  }
  for (const rows of rowsById.values()) {
    const [seq, , json, table] = rows.find(([, field, value]) => field === WHOLE_RECORD && value) ?? [];
    if (seq === undefined || !json || !table) continue;
    const last = JSON.parse(json) as Row;
    trace(table, last);
    if (table === 'entries' && !imports.standing.has(seq)) gone.push(last as Entry);
  }
  const unknown = hasVacantPlace(firstPlaces, book.source?.rowCount) ? 'deletions' : undefined;
  return { changedFields, asImported, added, gone, unknown };
}

/** A duplicate has none of its original's history, so it can be traced only while the original is as it came. */
function hidesEarlierWork(database: Database, { id, source }: Book, tablesAreOwn: boolean): boolean {
  // Books from before the rows were counted were not marked as duplicates either.
  if (!source || (source.rowCount !== undefined && !source.duplicated)) return false;
  const originals = database.parsed<Book>(
    `SELECT record FROM (
       SELECT id, record FROM books WHERE ?3 OR n < (SELECT n FROM books WHERE id = ?1)
       UNION ALL SELECT id, record FROM bin WHERE source = 'books')
     WHERE id <> ?1 AND json_extract(record, '$.source.digest') = ?2 AND json_extract(record, '$.source.duplicated') IS NULL`,
    id,
    source.digest ?? null,
    Number(source.duplicated === true),
  );
  if (originals.length === 0) return source.duplicated === true;
  return originals.some((original) => {
    const { changedFields, added, gone, unknown } = workInHistory(database, original, tablesAreOwn);
    return changedFields.size + added.size + gone.length > 0 || unknown !== undefined;
  });
}

/** What a file of the given format could undo in a book. It is read from history, which every stored library has. */
export function ownWork(database: Database, bookId: Id, fileFormat: FormatId | undefined): OwnWork {
  const [book] = database.parsed<Book>('SELECT record FROM books WHERE id = ?', bookId);
  if (!book) return NO_OWN_WORK;
  const tablesAreOwn = ![fileFormat, book.source?.format].some(isPlainFormat);
  const work = workInHistory(database, book, tablesAreOwn);
  return hidesEarlierWork(database, book, tablesAreOwn) ? { ...work, unknown: 'everything' } : work;
}
