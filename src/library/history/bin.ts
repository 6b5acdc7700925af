import type { Id } from '../../model/ids';
import { isWrittenTable, searchedFields, searchedTexts } from '../../model/record-kinds';
import { addTo } from '../../model/support/lists';
import type { Table } from '../../model/tables';
import { BinGroups } from './bin-groups';
import type { Database } from '../database/database';
import type { Row } from '../storage/journal';
import { isStored, STORED_IDS_TEST } from '../database/records';
import { literal } from '../database/search';

/** Something that was deleted, with all that went with it. */
export interface BinItem {
  table: Table;
  record: Row;
  time: number;
  /** The same for items that one change deleted. */
  seq: number;
  /** For a book or a folder, the deleted or merged entries that come back with it. */
  entries: number;
  /** For a book that was merged, the one that took its entries. */
  mergedInto?: Id;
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
    // Only an item that is listed may hide an older copy, or that copy could never be restored.
    if (repeated.has(holder) || isStored(database, holder)) continue;
    addTo(repeats, holder, id);
    repeated.add(id);
  }
  return repeats;
}

function describeItem(database: Database, groups: BinGroups, id: Id): BinItem[] {
  return database
    .all<[Table, string, number, number, number]>(
      `SELECT source, record, time, seq, (SELECT count(*) FROM bin WHERE item = ?1 AND source = 'entries' AND id <> ?1)
       FROM bin WHERE item = ?1 AND id = ?1`,
      id,
    )
    .map(([table, json, time, seq, held]) => {
      const mergedInto = table === 'books' ? groups.mergedInto(id) : undefined;
      const others = [
        ...(table === 'folders' ? groups.insideFolder(id, seq).values() : []),
        ...(mergedInto ? groups.mergedAway(id, seq).map((row) => row.table) : []),
      ];
      const entries = held + others.filter((other) => other === 'entries').length;
      return {
        table,
        record: JSON.parse(json) as Row,
        time,
        seq,
        entries,
        ...(mergedInto && { mergedInto }),
      };
    });
}

/** The items, latest first, that have the text somewhere in them or in what they hold. */
export function listBin(database: Database, text: string, limit: number): BinPage {
  const repeats = findRepeats(database);
  const repeated = new Set([...repeats.values()].flat());
  let all = database
    .all<[Id, number]>(
      `SELECT id, seq FROM bin AS tested WHERE ${LISTED} ORDER BY time DESC, seq DESC, source <> 'folders', n`,
    )
    .filter(([id]) => !repeated.has(id))
    .map(([id, seq]) => ({ id, seq }));
  if (text !== '') {
    const pattern = literal(text);
    const matching = new Set<Id>();
    for (const [item, table, json] of database.each<[Id, Table, string]>(
      'SELECT item, source, record FROM bin',
    )) {
      const record = JSON.parse(json) as Row;
      const fields = isWrittenTable(table) ? searchedFields(table) : ['name', 'content', 'description'];
      if (fields.some((field) => searchedTexts(record, field).some((each) => pattern.test(each))))
        matching.add(item);
    }
    all = all.filter(({ id }) => matching.has(id));
  }
  const groups = new BinGroups(database);
  return { items: all.slice(0, limit).flatMap(({ id }) => describeItem(database, groups, id)), all, repeats };
}
