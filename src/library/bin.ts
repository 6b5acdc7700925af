import type { Id } from '../model/ids';
import { addTo } from '../model/lists';
import type { Table } from '../model/tables';
import type { Database } from './database';
import type { Row } from './journal';
import { isStored, mapRecords, STORED_IDS_TEST, type Records } from './records';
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

interface BinPage {
  items: BinItem[];
  /** Of every item that matches, shown or not. */
  all: { id: Id; seq: number }[];
  /** By item, the older items that it holds again. They are not listed, and must be deleted for good with it. */
  repeats: Map<Id, Id[]>;
}

/** Items whose record is back in the library stay in the table unlisted, so that undoing a restore loses nothing. */
const LISTED = `item = id AND NOT (${STORED_IDS_TEST})`;

/** An entry that came back, and then went with its book, is in the table twice. */
function findRepeats(database: Database): Map<Id, Id[]> {
  const repeats = new Map<Id, Id[]>();
  const repeated = new Set<Id>();
  for (const [holder, id] of database.all<[Id, Id]>(
    `SELECT later.item, tested.id FROM (SELECT n, id FROM bin AS tested WHERE ${LISTED}) AS tested
     JOIN bin AS later ON later.id = tested.id AND later.n > tested.n ORDER BY later.n DESC`,
  )) {
    // An item that is not listed itself cannot stand for another.
    if (repeated.has(holder) || isStored(database, holder)) continue;
    addTo(repeats, holder, id);
    repeated.add(id);
  }
  return repeats;
}

/** The items, latest first, that have the text somewhere in them or in what they hold. */
export function listBin(database: Database, text: string, limit: number): BinPage {
  const repeats = findRepeats(database);
  const repeated = new Set([...repeats.values()].flat());
  let all = database
    .all<[Id, number]>(`SELECT id, seq FROM bin AS tested WHERE ${LISTED} ORDER BY time DESC, seq DESC, n`)
    .filter(([id]) => !repeated.has(id))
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
  return { items, all, repeats };
}

type Gathered = Map<Id, { table: Table; record: Row }>;

const STAND_IN_NAME = 'Restored from the bin';

/** What a record cannot be restored without, each as the empty one that stands in if it is gone for good. */
function ownersOf(table: Table, { bookId, primaryBookId, chatId }: Row): { table: Table; record: Row }[] {
  if (table === 'messages') return [{ table: 'chats', record: { id: chatId as Id, name: STAND_IN_NAME } }];
  const id = bookId ?? primaryBookId;
  if (table === 'bindings' || table === 'chats' || typeof id !== 'string') return [];
  return [{ table: 'books', record: { id, name: STAND_IN_NAME, revision: 0 } }];
}

/** The item that a record was last deleted in: itself, or the book that a chat went with. */
function itemHolding(database: Database, id: Id): Id {
  return database.first<[Id]>('SELECT item FROM bin WHERE id = ? ORDER BY n DESC', id)?.[0] ?? id;
}

/** The records of the items, and of the deleted books and chats that they cannot do without. */
function gather(database: Database, items: readonly Id[]): Gathered {
  const gathered: Gathered = new Map();
  const owners: Gathered = new Map();
  const wanted = new Set(items);
  for (const item of wanted) {
    if (isStored(database, item)) continue;
    for (const [table, json] of database.all<[Table, string]>(
      'SELECT source, record FROM bin WHERE item = ? ORDER BY n',
      item,
    )) {
      const record = JSON.parse(json) as Row;
      gathered.set(record.id, { table, record });
      for (const owner of ownersOf(table, record)) {
        const { id } = owner.record;
        if (owners.has(id) || isStored(database, id)) continue;
        owners.set(id, owner);
        wanted.add(itemHolding(database, id));
      }
    }
  }
  for (const [id, standIn] of owners) if (!gathered.has(id)) gathered.set(id, standIn);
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
