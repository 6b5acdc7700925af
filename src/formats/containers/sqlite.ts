import type { Database, SqlJsStatic } from 'sql.js';
import type { JsonObject } from '../../model/json';
import { Refusal, WordedError, wordsOf } from '../../model/refusal';
import { m } from '../../model/words/message';
import { hasSignature } from './bytes';

export interface SqliteContents {
  version: number;
  /** Those of the wanted tables that the database has, with their rows in the order that they were added. */
  tables: Map<string, { columns: string[]; rows: JsonObject[] }>;
}

export function isSqlite(bytes: Uint8Array): boolean {
  return hasSignature(bytes, 'SQLite format 3\0');
}

/** The write-ahead log that lies beside a database that is in use. */
export function isSqliteLog(bytes: Uint8Array): boolean {
  return hasSignature(bytes, '\x37\x7f\x06\x82') || hasSignature(bytes, '\x37\x7f\x06\x83');
}

function selectAll(database: Database, name: string): { columns: string[]; rows: JsonObject[] } {
  const statement = database.prepare(`SELECT * FROM "${name}"`);
  const columns = statement.getColumnNames();
  const rows: JsonObject[] = [];
  while (statement.step()) {
    const values = statement
      .get()
      .map((value) => (value instanceof Uint8Array ? new TextDecoder().decode(value) : value));
    rows.push(Object.fromEntries(columns.map((column, index) => [column, values[index]])));
  }
  return { columns, rows };
}

/** Views are not read, since one can be a query that never ends. */
export function readSqlite(sql: SqlJsStatic, bytes: Uint8Array, wanted: readonly string[]): SqliteContents {
  const database = new sql.Database(bytes);
  const column = (query: string): unknown[] => database.exec(query)[0]?.values.flat() ?? [];
  try {
    const [verdict] = column('PRAGMA quick_check(1)');
    if (verdict !== 'ok') throw new WordedError(m('its pages do not fit together'));
    const present = column("SELECT name FROM sqlite_master WHERE type = 'table'");
    const names = wanted.filter((name) => present.includes(name));
    return {
      version: Number(column('PRAGMA user_version')[0]),
      tables: new Map(names.map((name) => [name, selectAll(database, name)])),
    };
  } catch (error) {
    throw new Refusal(
      m('The database is damaged or cut off ({cause}). Stop the app that uses it, and copy it again.', {
        cause: wordsOf(error),
      }),
    );
  } finally {
    database.close();
  }
}
