import type { Id } from '../../model/ids';
import { addTo } from '../../model/support/lists';
import { copiedColumns, type Database } from '../database/database';
import { WHOLE_RECORD } from '../history/history-log';
import type { Row } from '../storage/journal';
import { RecordStore } from '../database/record-store';
import { rewind } from '../history/versions';

type PastRow = [n: number, field: string, value: string | null];

interface Rewrite {
  table: string;
  /** The only fields that `apply` changes. What it gives them may depend on the record's `source`. */
  fields: readonly string[];
  /** Gives back the same object if there is nothing to change. */
  apply: (record: Row) => Row;
}

const jsonOf = (value: unknown): string | null => (value === undefined ? null : JSON.stringify(value));

/** Multiplies the numbers of the rows of `past`, so that new rows can go between them. */
function spreadPast(database: Database, factor: number): void {
  // In two steps, because no two rows may share a number at any moment.
  database.runScript(`UPDATE past SET n = -n * ${factor}; UPDATE past SET n = -n`);
}

/** Rewrites each earlier version of a record. `rows` are newest first, and lead back from `latest`. */
function rewritePast(
  database: Database,
  { fields, apply }: Rewrite,
  latest: Row | undefined,
  rows: readonly PastRow[],
): void {
  let record = latest;
  for (const [n, field, value] of rows) {
    const version = rewind(record, field, value);
    record = version ?? record;
    if (!version || ![WHOLE_RECORD, 'source', ...fields].includes(field)) continue;
    const rewritten = apply(version);
    const json = jsonOf(field === WHOLE_RECORD ? rewritten : rewritten[field]);
    database.run('UPDATE past SET value = ? WHERE n = ?', json, n);
    if (field !== 'source') continue;
    const copied = copiedColumns(database, 'past')
      .filter((name) => name !== 'field' && name !== 'value')
      .join();
    // An update from a file replaced the source, and so changed these fields too.
    fields.forEach((name, index) =>
      database.run(
        `INSERT OR IGNORE INTO past (n, ${copied}, field, value)
         SELECT n - ?2, ${copied}, ?3, ?4 FROM past WHERE n = ?1`,
        n,
        index + 1,
        name,
        jsonOf(rewritten[name]),
      ),
    );
  }
}

/** For a migration: rewrites the records of a table wherever they are kept, which includes `past` and `bin`. */
export function rewriteRecords(database: Database, rewrite: Rewrite): void {
  const { table, fields, apply } = rewrite;
  const store = new RecordStore(database);
  if (database.first("SELECT 1 FROM past WHERE source = ? AND field = 'source'", table))
    spreadPast(database, fields.length + 1);
  const past = new Map<Id, PastRow[]>();
  for (const [id, ...row] of database.each<[Id, ...PastRow]>(
    'SELECT id, n, field, value FROM past WHERE source = ? ORDER BY n DESC',
    table,
  )) {
    addTo(past, id, row);
  }
  for (const [id, rows] of past) {
    const [binned] = database.parsed<Row>('SELECT record FROM bin WHERE id = ? ORDER BY n DESC', id);
    rewritePast(database, rewrite, store.find(table, id) ?? binned, rows);
  }
  for (const [n, json] of database.all<[number, string]>('SELECT n, record FROM bin WHERE source = ?', table))
    database.run('UPDATE bin SET record = ? WHERE n = ?', jsonOf(apply(JSON.parse(json) as Row)), n);
  for (const record of store.all(table)) {
    const rewritten = apply(record);
    if (rewritten !== record) store.update(table, rewritten);
  }
}
