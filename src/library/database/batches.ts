import type { Id } from '../../model/ids';
import type { JsonObject } from '../../model/json';
import type { OwnedTable } from '../../model/tables';
import type { Database } from './database';
import { foundBase, layOver } from './entry-base';

/** Some records as they are stored. Text leaves sql.js faster than bytes, and a worker far faster than objects. */
export interface Batch {
  /** A JSON array. */
  records: string;
  /** The base of each record, if it has one. */
  baseIds: (number | null)[];
  bases: [id: number, json: string][];
  /** Where the next batch starts, unless this is the last. */
  next?: number;
}

const BATCH_RECORDS = 500;

/** The records of a book or a chat, in their order of arrival. The first batch starts at 0. */
export function readBatch(database: Database, table: OwnedTable, owner: Id, start: number): Batch {
  const [records = '[]', ids = '[]', last = 0] =
    database.first<[string, string, number]>(
      `SELECT concat('[', group_concat(record), ']'), json_group_array(${table === 'entries' ? 'base' : 'NULL'}), max(n)
       FROM (SELECT * FROM ${table} WHERE owner = ? AND n >= ? ORDER BY n LIMIT ${BATCH_RECORDS})`,
      owner,
      start,
    ) ?? [];
  const baseIds = JSON.parse(ids) as Batch['baseIds'];
  return {
    records,
    baseIds,
    bases: database.all('SELECT id, record FROM bases WHERE id IN (SELECT value FROM json_each(?))', ids),
    next: baseIds.length === BATCH_RECORDS ? last + 1 : undefined,
  };
}

/** The whole records of a batch. `known` gathers the bases, so that each is parsed once for a book. */
export function unpackBatch(
  { records, baseIds, bases }: Batch,
  known = new Map<number, JsonObject>(),
): object[] {
  for (const [id, json] of bases) if (!known.has(id)) known.set(id, JSON.parse(json) as JsonObject);
  return (JSON.parse(records) as JsonObject[]).map((record, index) => {
    const id = baseIds[index] ?? null;
    return id === null ? record : layOver(foundBase(known.get(id)), record);
  });
}
