import type { Id } from '../model/ids';
import type { Table } from '../model/tables';
import type { Database } from './database';
import type { Row } from './journal';
import { findRecord, isStored, mapRecords, STORED_IDS_TEST, type Records } from './records';
import { renameIds } from './references';
import { literal } from './search';

/** Something that was deleted, with all that went with it. */
export interface BinItem {
  table: Table;
  record: Row;
  time: number;
  /** The same for items that one change deleted. */
  seq: number;
  /** For a book, the entries in it. */
  entries: number;
}

export interface BinPage {
  items: BinItem[];
  /** Of every item that matches, shown or not. */
  all: { id: Id; seq: number }[];
}

/** Items whose record is back in the library stay in the table unlisted, so that undoing a restore loses nothing. */
const LISTED = `item = id AND NOT (${STORED_IDS_TEST})`;

/** The items, latest first, that have the text somewhere in them or in what they hold. */
export function listBin(database: Database, text: string, limit: number): BinPage {
  let all = database
    .all<[Id, number]>(`SELECT id, seq FROM bin AS tested WHERE ${LISTED} ORDER BY time DESC, seq DESC, n`)
    .map(([id, seq]) => ({ id, seq }));
  if (text !== '') {
    const pattern = literal(text);
    const matching = new Set<Id>();
    for (const [item, json] of database.each<[Id, string]>('SELECT item, record FROM bin')) {
      const { title, name, content, description, keys } = JSON.parse(json) as Row;
      const texts = [title, name, content, description, keys].flat();
      if (texts.some((each) => typeof each === 'string' && pattern.test(each))) matching.add(item);
    }
    all = all.filter(({ id }) => matching.has(id));
  }
  const items = all.slice(0, limit).flatMap(({ id, seq }) =>
    database
      .all<[Table, string, number, number]>(
        `SELECT source, record, time, (SELECT count(*) FROM bin WHERE item = ?1 AND source = 'entries' AND id <> ?1)
         FROM bin WHERE item = ?1 AND id = ?1`,
        id,
      )
      .map(([table, json, time, entries]) => ({
        table,
        record: JSON.parse(json) as Row,
        time,
        seq,
        entries,
      })),
  );
  return { items, all };
}

/** The records of the items, and of the deleted books and chats that they cannot do without. */
function gather(database: Database, items: readonly Id[]): Map<Id, { table: Table; record: Row }> {
  const gathered = new Map<Id, { table: Table; record: Row }>();
  const wanted = new Set(items);
  const ownersWanted = new Set<Id>();
  for (const item of wanted) {
    if (isStored(database, item)) continue;
    for (const [table, json] of database.all<[Table, string]>(
      'SELECT source, record FROM bin WHERE item = ? ORDER BY n',
      item,
    )) {
      const record = JSON.parse(json) as Row;
      gathered.set(record.id, { table, record });
      if (table === 'bindings' || table === 'chats') continue;
      for (const id of [record.bookId, record.primaryBookId])
        if (typeof id === 'string') ownersWanted.add(id);
      for (const id of [record.bookId, record.primaryBookId, record.chatId])
        if (typeof id === 'string') wanted.add(id);
    }
  }
  for (const id of ownersWanted) {
    if (gathered.has(id) || findRecord(database, 'books', id)) continue;
    gathered.set(id, { table: 'books', record: { id, name: 'Restored from the bin', revision: 0 } });
  }
  return gathered;
}

/** What to add to the library to bring the items back. `prefix` makes a new id for a record whose own is in use again. */
export function recordsFromBin(database: Database, items: readonly Id[], prefix: string): Records {
  const gathered = gather(database, items);
  const taken = new Set(Array.from(gathered.keys()).filter((id) => isStored(database, id)));
  const missing = (id: unknown): boolean =>
    typeof id === 'string' && !gathered.has(id) && !isStored(database, id);
  const records = mapRecords(() => []);
  for (const { table, record } of gathered.values()) {
    if (table === 'bindings' && (missing(record.bookId) || missing(record.targetId))) continue;
    if (!gathered.has(record.bookId as Id)) {
      for (const field of ['folderId', 'parentId']) if (missing(record[field])) delete record[field];
    }
    (records[table] as Row[]).push(renameIds(record, (id) => (taken.has(id) ? prefix + id : id)));
  }
  return records;
}
