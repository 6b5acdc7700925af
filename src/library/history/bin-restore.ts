import { editRecords, type Step } from '../../model/change';
import type { Id } from '../../model/ids';
import { sameJson } from '../../model/json';
import type { Binding } from '../../model/scopes';
import type { RecordOf, Table } from '../../model/tables';
import { isBoundTo } from '../../model/edits/book-changes';
import { BinGroups, type TableRow } from './bin-groups';
import type { Database } from '../database/database';
import { CAST_FIELDS } from './history-log';
import type { Row } from '../storage/journal';
import { RecordStore } from '../database/record-store';
import { isStored, mapRecords } from '../database/records';
import { renameIds } from '../database/references';
import { additionOf } from './restore-changes';

interface Found extends TableRow {
  /** The change that deleted it. A stand-in has none. */
  seq?: number;
  /** It lives on in another book, so it comes back under a new id. */
  isCopy?: boolean;
}
type Gathered = Map<Id, Found>;

/** What deleting a folder alone changes in those that were inside: where they are, and the switch that it held off. */
const HANDED_DOWN_FIELDS = ['folderId', 'parentId', 'enabled', 'off'];

/** Empty stand-ins for the records that this one needs, such as its book, to use if those are gone for good. */
function ownersOf({ table, record: { bookId, primaryBookId, chatId } }: TableRow, name: string): TableRow[] {
  if (table === 'messages') return [{ table: 'chats', record: { id: chatId as Id, name } }];
  const id = bookId ?? primaryBookId;
  if (table === 'chats' || typeof id !== 'string') return [];
  return [{ table: 'books', record: { id, name, revision: 0 } }];
}

/** The item that a record was last deleted in: itself, or the book that a chat went with. */
function itemHolding(database: Database, id: Id): Id {
  return database.first<[Id]>('SELECT item FROM bin WHERE id = ? ORDER BY n DESC', id)?.[0] ?? id;
}

/** Bindings are left out: they have two ends, and come back with whichever is restored last. */
function rowsOfItem(database: Database, item: Id): Required<Omit<Found, 'isCopy'>>[] {
  if (isStored(database, item)) return [];
  return database
    .all<[Table, string, number]>(
      "SELECT source, record, seq FROM bin WHERE item = ? AND source <> 'bindings' ORDER BY n",
      item,
    )
    .map(([table, json, seq]) => ({ table, record: JSON.parse(json) as Row, seq }));
}

/** The items with what was deleted inside them, and the deleted folders, books and chats that they were in. */
function gather(database: Database, items: readonly Id[], standInName: string): Gathered {
  const groups = new BinGroups(database);
  const gathered: Gathered = new Map();
  const owners: Gathered = new Map();
  const chosen = new Set(items);
  const wanted = new Set(items);
  const dissolved = new Map<Id, boolean>();

  /** A folder that was deleted without its entries returns only when asked for, since they then move back into it. */
  function wasDissolved(folderId: Id, bookId: Id): boolean {
    const known = dissolved.get(folderId) ?? groups.detachedFrom(folderId, bookId).length > 0;
    dissolved.set(folderId, known);
    return known;
  }

  /** What was deleted from a book before it was merged goes where the rest of it went. */
  function presentBook(bookId: Id): Id {
    const passed = new Set<Id>();
    let id = bookId;
    while (!wanted.has(id) && !passed.has(id) && !isStored(database, id)) {
      passed.add(id);
      id = groups.mergedInto(id) ?? id;
    }
    return id;
  }

  for (const item of wanted) {
    for (const found of rowsOfItem(database, item)) {
      const { table, record, seq } = found;
      gathered.set(record.id, found);
      if (table === 'books') {
        for (const row of groups.mergedAway(item, seq)) {
          if (!gathered.has(row.record.id)) gathered.set(row.record.id, { ...row, isCopy: true });
        }
      }
      if (record.id === item) {
        if (table === 'folders' && chosen.has(item))
          for (const [id] of groups.insideFolder(item, seq)) wanted.add(id);
        const folderId = record.folderId ?? record.parentId;
        if (typeof folderId === 'string' && !wasDissolved(folderId, record.bookId as Id))
          wanted.add(folderId);
        if (typeof record.bookId === 'string') record.bookId = presentBook(record.bookId);
      }
      for (const owner of ownersOf(found, standInName)) {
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

/** The deleted bindings that have both their ends again once the gathered records are back. */
function bindingsFor(database: Database, gathered: Gathered): Binding[] {
  const groups = new BinGroups(database);
  const bound = database.parsed<Binding>('SELECT record FROM bindings');
  const isThere = (id: Id): boolean => gathered.has(id) || isStored(database, id);
  const latest = new Map(
    database
      .parsed<Binding>("SELECT record FROM bin WHERE source = 'bindings' ORDER BY n")
      .map((binding) => [binding.id, binding]),
  );
  return [...latest.values()].filter(({ id, bookId, scope, targetId }) => {
    const ends = targetId === undefined ? [bookId] : [bookId, targetId];
    if (!ends.some((end) => gathered.has(end)) || !ends.every(isThere) || isStored(database, id))
      return false;
    // The book that it was merged into has taken its place, and no test is to see the lore twice.
    if (gathered.has(bookId) && groups.mergedInto(bookId) !== undefined) return false;
    return !bound.some((other) => other.bookId === bookId && isBoundTo(other, scope, targetId));
  });
}

/** Takes back what a deletion did to the records that stayed, where they have not been changed in that respect since. */
function reattachments(database: Database, { table, record, seq }: Found): Step[] {
  if (seq === undefined || !['folders', 'worlds', 'characters', 'personas'].includes(table)) return [];
  const store = new RecordStore(database);
  const book = table === 'folders' ? (record.bookId as Id) : record.id;
  const parse = (json: string | null): unknown => (json === null ? undefined : JSON.parse(json));
  const edits = new Map<Table, Map<Row, Partial<Row>>>();
  for (const [source, id] of new BinGroups(database).detachedFrom(record.id, book)) {
    const now = store.find(source, id);
    if (!now || (table === 'folders' && now.bookId !== book)) continue;
    const patch: Partial<Row> = {};
    for (const [field, before, hasLater, after] of database.all<
      [string, string | null, number, string | null]
    >(
      `SELECT own.field, own.value, later.n IS NOT NULL, later.value FROM past AS own
       LEFT JOIN past AS later ON later.n = (SELECT min(n) FROM past WHERE id = ?1 AND field = own.field AND n > own.n)
       WHERE own.id = ?1 AND own.seq = ?2`,
      id,
      seq,
    )) {
      const isAsLeft = CAST_FIELDS.includes(field)
        ? now[field] === undefined
        : HANDED_DOWN_FIELDS.includes(field) && (!hasLater || sameJson(parse(after), now[field]));
      if (isAsLeft) patch[field] = parse(before);
    }
    if (!Object.values(patch).includes(record.id)) continue;
    edits.set(source, (edits.get(source) ?? new Map<Row, Partial<Row>>()).set(now, patch));
  }
  return Array.from(edits, ([source, patches]) =>
    editRecords(source, [...patches.keys()] as RecordOf[Table][], (row) => patches.get(row) as object),
  );
}

/**
 * Brings the items back as they were. `prefix` makes a new id for a record whose own is in use again. `standInName` is for
 * a book or a chat that has to be made afresh.
 */
export function stepsFromBin(
  database: Database,
  items: readonly Id[],
  prefix: string,
  standInName: string,
): Step[] {
  const gathered = gather(database, items, standInName);
  const taken = new Set<Id>();
  for (const [id, { isCopy }] of gathered) if (isCopy || isStored(database, id)) taken.add(id);
  const rename = (id: Id): Id => (taken.has(id) ? prefix + id : id);
  const missing = (id: unknown): boolean =>
    typeof id === 'string' && !gathered.has(id) && !isStored(database, id);
  const records = mapRecords(() => []);
  for (const { table, record } of gathered.values()) {
    if (!gathered.has(record.bookId as Id)) {
      for (const field of ['folderId', 'parentId']) if (missing(record[field])) delete record[field];
    }
    (records[table] as Row[]).push(renameIds(record, rename));
  }
  records.bindings = bindingsFor(database, gathered).map((binding) => renameIds(binding, rename));
  return [
    ...additionOf(records),
    ...Array.from(gathered.values()).flatMap((found) => reattachments(database, found)),
  ];
}
