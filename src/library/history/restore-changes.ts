import {
  addRecords,
  editRecords,
  makeChange,
  removeRecords,
  type Change,
  type Step,
} from '../../model/change';
import type { Entry } from '../../model/entry';
import type { Id, NewId } from '../../model/ids';
import { recordKind, type WrittenRecord, type WrittenTable } from '../../model/record-kinds';
import type { RecordOf, Table } from '../../model/tables';
import { m } from '../../model/words/message';
import { TABLES, type Records } from '../database/records';
import { renameIds } from '../database/references';
import { PLACING_FIELDS, type CheckpointDifference } from './versions';

/** The values that turn `now` into `past`, but for the fields that are to stay. */
function patchBack<R extends object>(now: R, past: R, staying: readonly string[]): Partial<R> {
  const fields = Object.keys({ ...now, ...past }).filter((field) => !staying.includes(field));
  return Object.fromEntries(fields.map((field) => [field, past[field as keyof R]])) as Partial<R>;
}

/** An entry stays where it is now. */
export function restoreVersion(table: WrittenTable, now: WrittenRecord, earlier: WrittenRecord): Change {
  const step = editRecords(table, [now], patchBack(now, earlier, PLACING_FIELDS));
  return makeChange(m('Restore a version of “{title}”', { title: recordKind(table).title(now) }), [step]);
}

/** `copies` has the new id of each record that comes back as a copy. */
function stepsBack<T extends CheckpointDifference['table']>(
  table: T,
  all: readonly CheckpointDifference[],
  copies: ReadonlyMap<Id, Id>,
): Step[] {
  const gone: RecordOf[T][] = [];
  const newer: RecordOf[T][] = [];
  const edited = new Map<RecordOf[T], RecordOf[T]>();
  for (const difference of all.filter((each) => each.table === table)) {
    const { past, now } = difference as { past?: RecordOf[T]; now?: RecordOf[T] };
    const restored = past && renameIds(past, (id) => copies.get(id) ?? id);
    if (restored && now) edited.set(now, restored);
    else if (now) newer.push(now);
    else if (restored) gone.push(restored);
  }
  return [
    removeRecords(table, newer),
    addRecords(table, gone),
    editRecords(table, Array.from(edited.keys()), (now) =>
      patchBack(now, edited.get(now) ?? now, ['revision', 'fileBases']),
    ),
  ];
}

/**
 * What has since moved to another book stays there, and comes back here as a copy. All that named it then names the copy,
 * which may change some of `entries`, the book's present ones, that have no difference of their own.
 */
export function restoreCheckpoint(
  differences: readonly CheckpointDifference[],
  entries: readonly Entry[],
  newId: NewId,
): Change {
  const copies = new Map<Id, Id>();
  for (const { past, moved } of differences) if (past && moved) copies.set(past.id, newId());
  const differing = new Set(differences.map(({ now }) => now?.id));
  const linking = entries
    .filter(({ id, links }) => !differing.has(id) && links?.some((link) => copies.has(link)))
    .map((entry): CheckpointDifference => ({ table: 'entries', past: entry, now: entry, moved: false }));
  const tables = ['books', 'folders', 'entries'] as const;
  return makeChange(
    m('Restore a checkpoint'),
    tables.flatMap((table) => stepsBack(table, differences.concat(linking), copies)),
    'bulk',
  );
}

/** Adds the records, each owner before what it holds. */
export function additionOf(records: Records): Step[] {
  return TABLES.map(<T extends Table>(table: T) => addRecords(table, records[table]));
}
