import type { SqlValue } from 'sql.js';
import type { Columns, HistoryStep } from '../../model/change';
import type { Id } from '../../model/ids';
import { Refusal, WordedError, wordsOf } from '../../model/refusal';
import { m } from '../../model/words/message';
import { copiedColumns, type Database } from '../database/database';
import { FaultError } from '../fault';
import { WHOLE_RECORD } from '../history/history-log';
import type { Row } from '../storage/journal';
import type { Migrator } from '../migrations/migrator';
import { RecordStore } from '../database/record-store';
import { HISTORY_TABLES, isStored, mapRecords, TABLES, type Records } from '../database/records';
import { renameIds } from '../database/references';
import { validateRecords } from '../validate';

/** A backup's database, made ready to be added to this library. */
export interface BackupContents {
  records: Records;
  /** Its versions, checkpoints and bin. */
  history: HistoryStep[];
  /** All of it has been given new ids. */
  renamed: boolean;
}

/** New ids are the old ones behind a prefix, which keeps their order. They are given if any is in use, or `always`. */
export interface Renaming {
  prefix: string;
  always: boolean;
}

function readRows(database: Database, table: string, columns: readonly string[]): Columns[] {
  return Array.from(
    database.each<SqlValue[]>(`SELECT ${columns.join()} FROM ${table} ORDER BY rowid`),
    (values) => Object.fromEntries(columns.map((name, index) => [name, values[index]])) as Columns,
  );
}

function renameHistoryRow(row: Columns, rename: (id: Id) => Id): Columns {
  const renamed = { ...row };
  for (const column of ['id', 'book', 'item'])
    if (column in row) renamed[column] = rename(String(row[column]));
  const column = 'record' in row ? 'record' : 'value';
  const text = row[column];
  if (typeof text !== 'string') return renamed;
  const field = String(row.field ?? WHOLE_RECORD);
  const value: unknown = JSON.parse(text);
  renamed[column] = JSON.stringify(
    field === WHOLE_RECORD ? renameIds(value as Row, rename) : renameIds({ [field]: value }, rename)[field],
  );
  return renamed;
}

function isKnown(library: Database, id: Id): boolean {
  const query =
    'SELECT 1 FROM bin WHERE id = ?1 UNION ALL SELECT 1 FROM past WHERE id = ?1 UNION ALL SELECT 1 FROM checkpoints WHERE book = ?1';
  return isStored(library, id) || library.first(query, id) !== undefined;
}

function readContents(backup: Database, library: Database, { prefix, always }: Renaming): BackupContents {
  const store = new RecordStore(backup);
  const records = mapRecords((table) => store.all(table));
  for (const table of TABLES) validateRecords(table, records[table]);
  const ids = backup.all<[Id]>(
    [...TABLES, 'bin'].map((table) => `SELECT id FROM ${table}`).join(' UNION ALL '),
  );
  const renamed = always || ids.some(([id]) => isKnown(library, id));
  const rename = (id: Id): Id => (renamed ? prefix + id : id);
  const seqs = HISTORY_TABLES.map((table) => `SELECT seq FROM ${table}`).join(' UNION ALL ');
  const [lastSeq = 0] = backup.first<[number]>(`SELECT coalesce(max(seq), 0) FROM (${seqs})`) ?? [];
  return {
    records: mapRecords((table) => records[table].map((record) => renameIds(record, rename))),
    // Numbers below zero keep their order, and come before every change made in this library.
    history: HISTORY_TABLES.map((table) => ({
      op: 'insert',
      table,
      records: readRows(backup, table, copiedColumns(library, table)).map((row) => ({
        ...renameHistoryRow(row, rename),
        seq: Number(row.seq) - lastSeq - 1,
      })),
    })),
    renamed,
  };
}

function damagedBackup(error: unknown): Refusal {
  return new Refusal(m('The database in this backup is damaged: {cause}', { cause: wordsOf(error) }));
}

function refusingDamage<T>(read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw damagedBackup(error);
  }
}

export async function readBackupContents(
  backup: Database,
  library: Database,
  migrator: Migrator,
  renaming: Renaming,
): Promise<BackupContents> {
  const version = refusingDamage(() => backup.version);
  if (version < 1) throw damagedBackup(new WordedError(m('It holds no library.')));
  if (version > migrator.latest)
    throw new Refusal(
      m('This backup was made by a newer version of Lorebench. Update Lorebench to restore it.'),
    );
  await migrator.migrate(backup).catch((error: unknown) => {
    throw error instanceof FaultError ? damagedBackup(error) : error;
  });
  return refusingDamage(() => readContents(backup, library, renaming));
}
