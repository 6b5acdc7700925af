import type { Id } from '../../model/ids';
import type { JsonObject } from '../../model/json';
import { borrowUtf8 } from '../../model/support/utf8';
import { textChecksum } from '../storage/checksum';
import { sqlName, type Database } from './database';
import { baseFrom, differenceFrom, foundBase, layOver, shapeOf } from './entry-base';
import type { Row } from '../storage/journal';

const FIRST_FORMAT_WITH_BASES = 3;

/** A journal of an earlier format is replayed before the library has the table. */
export function hasBases(database: Database): boolean {
  return database.version >= FIRST_FORMAT_WITH_BASES;
}

/** A record as a row holds it: JSON text, and for an entry the base that it is laid over, if any. */
type StoredRecord = [text: string, base: number | null];

/** sql.js encodes text a character at a time, which is slower than storing it. */
function jsonBytes(record: object): Uint8Array {
  return borrowUtf8(JSON.stringify(record));
}

/** Reads and writes whole records, however they are stored. It remembers bases, so it must not outlive a job. */
export class RecordStore {
  private readonly hasBases: boolean;
  private readonly bases = new Map<number, JsonObject>();
  private readonly baseIds = new Map<string, number>();

  constructor(private readonly database: Database) {
    this.hasBases = hasBases(database);
  }

  private isBased(table: string): boolean {
    return this.hasBases && table === 'entries';
  }

  /** The SQL that selects a `StoredRecord`. */
  private columns(table: string): string {
    return this.isBased(table) ? 'record, base' : 'record, NULL';
  }

  private base(id: number): JsonObject {
    const base = foundBase(
      this.bases.get(id) ?? this.database.parsed<JsonObject>('SELECT record FROM bases WHERE id = ?', id)[0],
    );
    this.bases.set(id, base);
    return base;
  }

  private expand([text, base]: StoredRecord): Row {
    const stored = JSON.parse(text) as JsonObject;
    return (base === null ? stored : layOver(this.base(base), stored)) as Row;
  }

  find(table: string, id: Id): Row | undefined {
    const query = `SELECT ${this.columns(table)} FROM ${sqlName(table)} WHERE id = ?`;
    const stored = this.database.first<StoredRecord>(query, id);
    return stored && this.expand(stored);
  }

  /** In their order of arrival. */
  all(table: string): Row[] {
    const query = `SELECT ${this.columns(table)} FROM ${sqlName(table)} ORDER BY n`;
    return Array.from(this.database.each<StoredRecord>(query), (stored) => this.expand(stored));
  }

  add(table: string, record: Row): void {
    const query = this.isBased(table)
      ? 'INSERT OR REPLACE INTO entries (id, record, base) VALUES (?, CAST(? AS TEXT), ?)'
      : `INSERT OR REPLACE INTO ${sqlName(table)} (id, record) VALUES (?, CAST(? AS TEXT))`;
    this.database.run(query, record.id, ...this.values(table, record));
  }

  update(table: string, record: Row): void {
    const query = this.isBased(table)
      ? 'UPDATE entries SET record = CAST(?2 AS TEXT), base = ?3 WHERE id = ?1'
      : `UPDATE ${sqlName(table)} SET record = CAST(?2 AS TEXT) WHERE id = ?1`;
    this.database.run(query, record.id, ...this.values(table, record));
  }

  private values(table: string, record: Row): [record: Uint8Array, ...base: (number | null)[]] {
    if (!this.isBased(table)) return [jsonBytes(record)];
    const entry = record as JsonObject;
    const id = this.baseFor(entry);
    return [jsonBytes(id === null ? entry : differenceFrom(this.base(id), entry)), id];
  }

  /** The first entry of a shape gives the base for all of them. Null if another shape has the same sum. */
  private baseFor(entry: JsonObject): number | null {
    const shape = shapeOf(entry);
    const known = this.baseIds.get(shape);
    if (known !== undefined) return known;
    const sum = textChecksum(shape);
    const [id] =
      this.database.first<[number]>('SELECT id FROM bases WHERE shape_sum = ?', sum) ??
      this.database.first<[number]>(
        'INSERT INTO bases (shape_sum, record) VALUES (?, ?) RETURNING id',
        sum,
        JSON.stringify(baseFrom(entry)),
      ) ??
      [];
    if (id === undefined || shapeOf(this.base(id)) !== shape) return null;
    this.baseIds.set(shape, id);
    return id;
  }
}
