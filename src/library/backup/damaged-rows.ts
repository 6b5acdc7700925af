import type { SqlValue } from 'sql.js';
import type { Id } from '../../model/ids';
import type { JsonObject } from '../../model/json';
import type { Table } from '../../model/tables';
import { textChecksum } from '../storage/checksum';
import { copiedColumns, insertion, type Database, type OpenDatabase } from '../database/database';
import { shapeOf } from '../database/entry-base';
import type { Row } from '../storage/journal';
import type { Migrator } from '../migrations/migrator';
import { hasBases, RecordStore } from '../database/record-store';
import { HISTORY_TABLES, TABLES } from '../database/records';
import type { Snapshot } from '../storage/snapshots';
import { validateRecords } from '../validate';

/** How far past an unreadable row to look for more. */
const LONGEST_SKIP = 2 ** 24;

export function attempt<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

/** The record, if it can be read and fits its table. */
function findValid(store: RecordStore, table: Table, id: Id): Row | undefined {
  return attempt(() => {
    const record = store.find(table, id);
    if (record) validateRecords(table, [record]);
    return record;
  });
}

function copyReadableRows(from: Database, to: Database, table: string): void {
  // The older snapshot may be of an earlier format.
  const present = attempt(() => copiedColumns(from, table)) ?? [];
  const columns = copiedColumns(to, table).filter((name) => present.includes(name));
  if (columns.length === 0) return;
  const insert = insertion(table, columns);
  let after = 0;
  for (let skip = 1; skip < LONGEST_SKIP; skip = Math.ceil(skip * 1.2)) {
    try {
      const query = `SELECT rowid, ${columns.join()} FROM ${table} WHERE rowid > ? ORDER BY rowid`;
      for (const [rowid, ...values] of from.each<[number, ...SqlValue[]]>(query, after + skip - 1)) {
        if (rowid <= after) continue;
        attempt(() => to.run(insert, ...values));
        after = rowid;
        skip = 1;
      }
      return;
    } catch {
      // The next try starts further on.
    }
  }
}

/** So that the other snapshot's copy can take a base's place. */
function dropDamagedBases(database: Database): void {
  for (const [id, sum, json] of database.all<[number, string, string]>(
    'SELECT id, shape_sum, record FROM bases',
  )) {
    if (attempt(() => textChecksum(shapeOf(JSON.parse(json) as JsonObject))) !== sum)
      database.run('DELETE FROM bases WHERE id = ?', id);
  }
}

/** An entry whose base is lost keeps all its text, and the settings that it did not share. Gives their number. */
export function detachFromLostBases(database: Database): number {
  const store = new RecordStore(database);
  const lost = database
    .all<[Id]>('SELECT id FROM entries WHERE base IS NOT NULL')
    .filter(([id]) => !findValid(store, 'entries', id));
  for (const [id] of lost) {
    database.run(
      `UPDATE entries SET base = NULL,
         record = iif(record -> 'source' IS NULL, record, json_insert(record, '$.source.record', json('{}')))
       WHERE id = ?`,
      id,
    );
  }
  return lost.length;
}

/** Where both snapshots have a row, the newer one's is kept. */
export async function rebuild(
  snapshots: readonly Snapshot[],
  open: OpenDatabase,
  migrator: Migrator,
): Promise<Database> {
  const database = await open();
  for (const snapshot of snapshots) {
    await migrator.migrate(database, Math.min(snapshot.version, migrator.latest));
    const damaged = await open(snapshot.bytes).catch(() => undefined);
    if (!damaged) continue;
    database.transact(() =>
      [...TABLES, 'bases', ...HISTORY_TABLES].forEach((table) => copyReadableRows(damaged, database, table)),
    );
    damaged.close();
    if (hasBases(database)) dropDamagedBases(database);
  }
  return database;
}

export function dropInvalidRecords(database: Database): void {
  const store = new RecordStore(database);
  // A database of an earlier format lacks the newer tables.
  for (const table of TABLES.filter((name) => copiedColumns(database, name).length > 0)) {
    for (const [n, id] of database.all<[number, Id]>(`SELECT n, id FROM ${table}`)) {
      if (findValid(store, table, id)?.id !== id) database.run(`DELETE FROM ${table} WHERE n = ?`, n);
    }
  }
  database.runScript(`
    DELETE FROM bin WHERE NOT json_valid(record);
    DELETE FROM past WHERE NOT json_valid(value);
    INSERT INTO books (id, record)
      SELECT DISTINCT owner, json_object('id', owner, 'name', 'Recovered entries', 'revision', 0) FROM entries
      WHERE owner NOT IN (SELECT id FROM books)`);
}
