import type { Database as Sqlite, SqlJsStatic, SqlValue, Statement } from 'sql.js';

/** Opens a database from its bytes, or an empty one. */
export type OpenDatabase = (bytes?: Uint8Array) => Promise<Database>;

/** Lets a database work in these very bytes. sql.js would copy them, by `slice`, which is slow for a large library. */
export function handOver(bytes: Uint8Array): Uint8Array {
  return Object.assign(bytes.subarray(), { slice: bytes.subarray.bind(bytes) });
}

/** An SQLite database in memory, with its statements prepared once. */
export class Database {
  private readonly sqlite: Sqlite;
  private readonly statements = new Map<string, Statement>();

  /** `onWork` is called for each statement and row, so that a long job can show that it is alive. */
  constructor(
    sql: SqlJsStatic,
    bytes?: Uint8Array,
    readonly onWork?: () => void,
  ) {
    this.sqlite = new sql.Database(bytes);
    // Text that was deleted for good must not linger in the free pages of a backup.
    this.sqlite.exec('PRAGMA secure_delete = ON');
    // A usual entry takes just over half of a page of the default size, and would leave the rest of it empty.
    if (!bytes) this.sqlite.exec('PRAGMA page_size = 16384; PRAGMA auto_vacuum = FULL');
  }

  private prepared(query: string): Statement {
    this.onWork?.();
    const statement = this.statements.get(query) ?? this.sqlite.prepare(query);
    this.statements.set(query, statement);
    return statement;
  }

  runScript(script: string): void {
    this.sqlite.exec(script);
  }

  run(query: string, ...values: SqlValue[]): void {
    this.prepared(query).run(values);
  }

  /** The same query must not be run again until this one has ended. */
  *each<Columns extends SqlValue[]>(query: string, ...values: SqlValue[]): Generator<Columns> {
    const statement = this.prepared(query);
    try {
      statement.bind(values);
      while (statement.step()) {
        this.onWork?.();
        yield statement.get() as Columns;
      }
    } finally {
      statement.reset();
    }
  }

  all<Columns extends SqlValue[]>(query: string, ...values: SqlValue[]): Columns[] {
    return Array.from(this.each<Columns>(query, ...values));
  }

  first<Columns extends SqlValue[]>(query: string, ...values: SqlValue[]): Columns | undefined {
    const [row] = this.each<Columns>(query, ...values);
    return row;
  }

  /** The rows of a query whose one column is JSON text. */
  parsed<T>(query: string, ...values: SqlValue[]): T[] {
    return Array.from(this.each<[string]>(query, ...values), ([text]) => JSON.parse(text) as T);
  }

  /** All of `work`, or none of it. */
  transact(work: () => void): void {
    this.sqlite.exec('BEGIN');
    try {
      work();
    } catch (error) {
      this.sqlite.exec('ROLLBACK');
      throw error;
    }
    this.sqlite.exec('COMMIT');
  }

  get version(): number {
    return Number(this.sqlite.exec('PRAGMA user_version')[0]?.values[0]?.[0]);
  }

  export(): Uint8Array {
    return this.sqlite.export();
  }

  close(): void {
    this.sqlite.close();
  }
}

/** A table's or a column's name, safe to put in a query. */
export function sqlName(name: string): string {
  return `"${name.replaceAll('"', '""')}"`;
}

/** The columns of a table that can be copied to another database. */
export function copiedColumns(database: Database, table: string): string[] {
  return database.all<[string]>(`SELECT name FROM pragma_table_info(?) WHERE name <> 'n'`, table).flat();
}

/** The query that adds a row, unless it would clash with one that is there. */
export function insertion(table: string, columns: readonly string[]): string {
  return `INSERT OR IGNORE INTO ${table} (${columns.join()}) VALUES (${columns.map(() => '?').join()})`;
}
