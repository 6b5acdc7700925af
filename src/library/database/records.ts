import type { Id } from '../../model/ids';
import { isOwnedTable, TABLE_SCHEMAS, type RecordOf, type Table } from '../../model/tables';
import type { Database } from './database';

const NAMES = Object.keys(TABLE_SCHEMAS) as Table[];
export const CATALOG_TABLES = NAMES.filter((table) => !isOwnedTable(table));
/** Owners come before what they hold. */
export const TABLES = [...CATALOG_TABLES, ...NAMES.filter(isOwnedTable)];
export const HISTORY_TABLES = ['past', 'checkpoints', 'bin'] as const;

/** In SQL: whether any table has a record with the id of the row called `tested`. */
export const STORED_IDS_TEST = TABLES.map(
  (table) => `EXISTS (SELECT 1 FROM ${table} WHERE id = tested.id)`,
).join(' OR ');

export type Records = { [T in Table]: RecordOf[T][] };

export function mapRecords(recordsOf: (table: Table) => object[]): Records {
  return Object.fromEntries(TABLES.map((table) => [table, recordsOf(table)])) as Records;
}

const IS_STORED = `SELECT 1 FROM (SELECT ? AS id) AS tested WHERE ${STORED_IDS_TEST}`;

export function isStored(database: Database, id: Id): boolean {
  return database.first(IS_STORED, id) !== undefined;
}
