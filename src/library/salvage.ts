import type { SqlValue } from 'sql.js';
import type { Id } from '../model/ids';
import { isJsonObject } from '../model/json';
import type { Table } from '../model/tables';
import { copiedColumns } from './backup-contents';
import type { Database, OpenDatabase } from './database';
import { decodeRecord, readJournal, recordOfLines, type JournalRecord } from './journal';
import { migrate } from './migrations';
import { RecordStore } from './record-store';
import { HISTORY_TABLES, TABLES } from './records';
import { replay } from './replay';
import { readSnapshot, SLOTS, type Snapshot } from './snapshots';
import type { JournalPage, Storage } from './storage';
import { validateRecords } from './validate';

/** What could be read out of a library that does not open. */
export interface Salvage {
  /** A sound database of the current version. */
  bytes: Uint8Array;
  /** The last journal record that storage knew of. */
  seq: number;
  books: number;
  entries: number;
  /** An intact snapshot and an intact journal covered everything. */
  whole: boolean;
}

/** How far past an unreadable row to look for more. */
const LONGEST_SKIP = 2 ** 24;

function attempt<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

function isValid(table: Table, record: object): boolean {
  try {
    validateRecords(table, [record]);
    return true;
  } catch {
    return false;
  }
}

function copyReadableRows(from: Database, to: Database, table: string): void {
  // The older snapshot may be of an earlier format.
  const present = attempt(() => copiedColumns(from, table)) ?? [];
  const columns = copiedColumns(to, table).filter((name) => present.includes(name));
  if (columns.length === 0) return;
  const insert = `INSERT OR IGNORE INTO ${table} (${columns.join()}) VALUES (${columns.map(() => '?').join()})`;
  let after = 0;
  for (let skip = 1; skip < LONGEST_SKIP; skip = Math.ceil(skip * 1.2)) {
    try {
      const query = `SELECT rowid, ${columns.join()} FROM ${table} WHERE rowid > ? ORDER BY rowid`;
      for (const [rowid, ...values] of from.each<[number, ...SqlValue[]]>(query, after + skip - 1)) {
        if (rowid <= after) continue;
        attempt(() => to.run(insert, ...values));
        after = rowid;
        skip = 1;
      }
      return;
    } catch {
      // The next try starts further on.
    }
  }
}

/** Such an entry keeps its words and its own settings. What it has left of its source is of no use. */
function detachFromDamagedBases(database: Database): void {
  database.run('DELETE FROM bases WHERE NOT json_valid(record)');
  const store = new RecordStore(database);
  for (const [id] of database.all<[Id]>('SELECT id FROM entries WHERE base IS NOT NULL')) {
    if (isValid('entries', attempt(() => store.find('entries', id)) ?? {})) continue;
    database.run(`UPDATE entries SET record = json_remove(record, '$.source'), base = NULL WHERE id = ?`, id);
  }
}

/** Where both snapshots have a row, the newer one's is kept. */
async function rebuild(
  snapshots: readonly Snapshot[],
  open: OpenDatabase,
  migrations: readonly string[],
): Promise<Database> {
  const database = await open();
  for (const snapshot of snapshots) {
    migrate(database, migrations, Math.min(snapshot.version, migrations.length));
    const damaged = await open(snapshot.bytes).catch(() => undefined);
    if (!damaged) continue;
    database.transact(() =>
      [...TABLES, 'bases', ...HISTORY_TABLES].forEach((table) => copyReadableRows(damaged, database, table)),
    );
    damaged.close();
  }
  if (new RecordStore(database).hasBases) detachFromDamagedBases(database);
  return database;
}

/** The lines of a damaged record that can still be read, each as a record of its own so that a bad one costs no other. */
function readableParts(seq: number, pages: readonly JournalPage[]): JournalRecord[] {
  const heading = { seq, time: Date.now(), label: 'a recovered change', kind: 'edit' };
  const parts: JournalRecord[] = [];
  let step: unknown;
  for (const text of pages.flatMap((page) => (typeof page?.text === 'string' ? page.text.split('\n') : []))) {
    const line = attempt((): unknown => JSON.parse(text));
    if (Array.isArray(line)) step = line;
    else if (step && isJsonObject(line)) parts.push(recordOfLines([heading, step, line]));
  }
  return parts;
}

function dropInvalidRecords(database: Database): void {
  const store = new RecordStore(database);
  for (const table of TABLES) {
    for (const [n, id] of database.all<[number, Id]>(`SELECT n, id FROM ${table}`)) {
      const record = attempt(() => store.find(table, id));
      if (record?.id !== id || !isValid(table, record)) database.run(`DELETE FROM ${table} WHERE n = ?`, n);
    }
  }
  database.runScript(`
    DELETE FROM bin WHERE NOT json_valid(record);
    DELETE FROM past WHERE NOT json_valid(value);
    INSERT INTO books (id, record)
      SELECT DISTINCT owner, json_object('id', owner, 'name', 'Recovered entries', 'revision', 0) FROM entries
      WHERE owner NOT IN (SELECT id FROM books)`);
}

/** Reads storage and never writes to it. `unsaved` are the changes that only the page holds. */
export async function salvage(
  storage: Storage,
  open: OpenDatabase,
  migrations: readonly string[],
  unsaved: readonly JournalRecord[],
): Promise<Salvage> {
  const transaction = storage.transaction(['head', 'manifests', 'chunks', 'journal']);
  const slots = await Promise.all(
    SLOTS.map((slot) => readSnapshot(transaction, slot).catch(() => undefined)),
  );
  const snapshots = slots.filter((snapshot) => snapshot !== undefined).sort((a, b) => b.seq - a.seq);
  const journal = await readJournal(transaction, 0, Infinity);
  const head = await transaction.objectStore('head').get('head');
  const seqs = Array.from(journal.keys());
  const end = Math.max(
    Number.isSafeInteger(head?.seq) ? (head?.seq ?? 0) : 0,
    seqs.at(-1) ?? 0,
    snapshots[0]?.seq ?? 0,
  );

  const base = snapshots.find(({ intact, version }) => intact && version <= migrations.length);
  const fromTheStart = !base && journal.has(1);
  const database =
    base || fromTheStart ? await open(base?.bytes) : await rebuild(snapshots, open, migrations);
  let applied = base?.seq ?? 0;
  for (const seq of seqs.filter((each) => each > (base?.seq ?? 0))) {
    const pages = journal.get(seq) ?? [];
    try {
      const record = decodeRecord(seq, pages);
      migrate(database, migrations, record.version);
      replay(database, record);
      applied++;
    } catch {
      if (database.version === 0) migrate(database, migrations);
      for (const part of readableParts(seq, pages)) attempt(() => replay(database, part));
    }
  }
  migrate(database, migrations);
  for (const record of unsaved) replay(database, record);
  const whole = applied === end;
  if (!whole) dropInvalidRecords(database);

  const [books = 0, entries = 0] =
    database.first<[number, number]>('SELECT (SELECT count(*) FROM books), (SELECT count(*) FROM entries)') ??
    [];
  const bytes = database.export();
  database.close();
  return { bytes, seq: end, books, entries, whole };
}
