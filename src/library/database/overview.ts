import type { Id } from '../../model/ids';
import type { Catalog } from '../../model/tables';
import type { Database } from './database';
import { CATALOG_TABLES } from './records';

interface Overview {
  /** The small tables. */
  catalog: Catalog;
  entryCounts: Record<Id, number>;
}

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
