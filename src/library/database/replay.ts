import { applyEdit } from '../../model/change';
import { insertion, sqlName, type Database } from './database';
import { HistoryLog } from '../history/history-log';
import type { JournalRecord, JournalStep } from '../storage/journal';
import { RecordStore } from './record-store';

function applyStep(
  database: Database,
  step: JournalStep,
  { seq, time }: JournalRecord,
  store: RecordStore,
  log: HistoryLog,
): void {
  const table = sqlName(step.table);
  switch (step.op) {
    case 'add':
      for (const record of step.records) {
        store.add(step.table, record);
        log.added(step.table, record);
      }
      return;
    case 'remove':
      for (const { id } of step.records) {
        const record = store.find(step.table, id);
        if (!record) continue;
        database.run(`DELETE FROM ${table} WHERE id = ?`, id);
        log.removed(step.table, record);
      }
      return;
    case 'edit':
      for (const edit of step.edits) {
        const before = store.find(step.table, edit.id);
        if (!before) continue;
        const after = applyEdit(before, edit);
        store.update(step.table, after);
        log.edited(step.table, before, after);
      }
      return;
    case 'insert':
      for (const given of step.records) {
        const row = { seq, time, ...given };
        database.run(insertion(table, Object.keys(row).map(sqlName)), ...Object.values(row));
      }
      return;
    case 'delete':
      for (const match of step.records) {
        const tests = Object.keys(match).map((name) => `${sqlName(name)} = ?`);
        database.run(`DELETE FROM ${table} WHERE ${tests.join(' AND ')}`, ...Object.values(match));
      }
  }
}

/** Applies a journal record, whole or not at all. It names its own tables and fields, so it may be of an older version. */
export function replay(database: Database, record: JournalRecord): void {
  database.transact(() => {
    const store = new RecordStore(database);
    const log = new HistoryLog(database, record);
    for (const step of record.steps) applyStep(database, step, record, store, log);
  });
}
