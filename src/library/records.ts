import type { Id } from '../model/ids';
import {
  isOwnedTable,
  TABLE_SCHEMAS,
  type Catalog,
  type OwnedTable,
  type RecordOf,
  type Table,
} from '../model/tables';
import { sqlName, type Database } from './database';
import type { Row } from './journal';

const NAMES = Object.keys(TABLE_SCHEMAS) as Table[];
export const CATALOG_TABLES = NAMES.filter((table) => !isOwnedTable(table));
/** Owners come before what they hold. */
export const TABLES = [...CATALOG_TABLES, ...NAMES.filter(isOwnedTable)];
export const HISTORY_TABLES = ['past', 'checkpoints', 'bin'];

/** In SQL: whether any table has a record with the id of the row called `tested`. */
export const STORED_IDS_TEST = TABLES.map(
  (table) => `EXISTS (SELECT 1 FROM ${table} WHERE id = tested.id)`,
).join(' OR ');

export type Records = { [T in Table]: RecordOf[T][] };

export function mapRecords(recordsOf: (table: Table) => object[]): Records {
  return Object.fromEntries(TABLES.map((table) => [table, recordsOf(table)])) as Records;
}

export function findRecord(database: Database, table: string, id: Id): Row | undefined {
  return database.parsed<Row>(`SELECT record FROM ${sqlName(table)} WHERE id = ?`, id)[0];
}

const IS_STORED = `SELECT 1 FROM (SELECT ? AS id) AS tested WHERE ${STORED_IDS_TEST}`;

export function isStored(database: Database, id: Id): boolean {
  return database.first(IS_STORED, id) !== undefined;
}

export interface Overview {
  /** The small tables. */
  catalog: Catalog;
  entryCounts: Record<Id, number>;
}

/** Some records as the bytes of a JSON array, which cross from a worker far faster than objects do. */
export interface Batch {
  json: Uint8Array;
  /** Where the next batch starts. */
  after: number;
}

const BATCH_RECORDS = 2000;

/** With no database, that of an empty library. */
export function readOverview(database?: Database): Overview {
  const tables = CATALOG_TABLES.map((table) => [
    table,
    database?.parsed(`SELECT record FROM ${table} ORDER BY n`) ?? [],
  ]);
  const counts = database?.all<[Id, number]>(
    'SELECT id, (SELECT count(*) FROM entries WHERE owner = books.id) FROM books',
  );
  return { catalog: Object.fromEntries(tables) as Catalog, entryCounts: Object.fromEntries(counts ?? []) };
}

export function readBatch(
  database: Database,
  table: OwnedTable,
  owner: Id,
  after: number,
): Batch | undefined {
  const [json, last] =
    database.first<[Uint8Array | null, number]>(
      `SELECT CAST('[' || group_concat(record) || ']' AS BLOB), max(n) FROM ${table}
       WHERE n IN (SELECT n FROM ${table} WHERE owner = ? AND n > ? ORDER BY n LIMIT ${BATCH_RECORDS})`,
      owner,
      after,
    ) ?? [];
  return json && last ? { json, after: last } : undefined;
}
