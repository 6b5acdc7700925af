import type { Id } from '../model/ids';
import type { Catalog, OwnedTable } from '../model/tables';
import type { Database } from './database';
import { CATALOG_TABLES } from './records';

interface Overview {
  /** The small tables. */
  catalog: Catalog;
  entryCounts: Record<Id, number>;
}

/** Some records as the bytes of a JSON array, which cross from a worker far faster than objects do. */
interface Batch {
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
