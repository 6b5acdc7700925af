import type { Id } from '../model/ids';
import type { Catalog, OwnedTable } from '../model/tables';
import type { Database } from './database';
import { CATALOG_TABLES } from './records';

interface Overview {
  /** The small tables. */
  catalog: Catalog;
  entryCounts: Record<Id, number>;
}

/** Some records as a JSON array. Text leaves sql.js faster than bytes, and a worker far faster than objects. */
interface Batch {
  json: string;
  /** Where the next batch starts. */
  after: number;
}

const BATCH_RECORDS = 500;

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
    database.first<[string | null, number]>(
      `SELECT '[' || group_concat(record) || ']', max(n) FROM ${table}
       WHERE n IN (SELECT n FROM ${table} WHERE owner = ? AND n > ? ORDER BY n LIMIT ${BATCH_RECORDS})`,
      owner,
      after,
    ) ?? [];
  return json && last ? { json, after: last } : undefined;
}
