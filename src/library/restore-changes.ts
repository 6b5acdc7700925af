import { addRecords, editRecords, makeChange, removeRecords, type Change, type Step } from '../model/change';
import { entryTitle, type Entry } from '../model/entry';
import type { NewId } from '../model/ids';
import type { RecordOf, Table } from '../model/tables';
import { quoted } from '../model/wording';
import { TABLES, type Records } from './records';
import { PLACING_FIELDS, type Difference } from './versions';

/** The values that turn `now` into `past`, but for the fields that are to stay. */
function patchBack<R extends object>(now: R, past: R, staying: readonly string[]): Partial<R> {
  const fields = Object.keys({ ...now, ...past }).filter((field) => !staying.includes(field));
  return Object.fromEntries(fields.map((field) => [field, past[field as keyof R]])) as Partial<R>;
}

/** The entry stays where it is now. */
export function restoreVersion(entry: Entry, earlier: Entry): Change {
  const step = editRecords('entries', [entry], patchBack(entry, earlier, PLACING_FIELDS));
  return makeChange(`restore a version of ${quoted(entryTitle(entry))}`, [step]);
}

function stepsBack<T extends Difference['table']>(
  table: T,
  all: readonly Difference[],
  newId: NewId,
): Step[] {
  const gone: RecordOf[T][] = [];
  const newer: RecordOf[T][] = [];
  const edited = new Map<RecordOf[T], RecordOf[T]>();
  for (const difference of all.filter((each) => each.table === table)) {
    const { past, now } = difference as { past?: RecordOf[T]; now?: RecordOf[T] };
    if (past && now) edited.set(now, past);
    else if (now) newer.push(now);
    else if (past) gone.push(difference.moved ? { ...past, id: newId() } : past);
  }
  return [
    removeRecords(table, newer),
    addRecords(table, gone),
    editRecords(table, Array.from(edited.keys()), (now) =>
      patchBack(now, edited.get(now) ?? now, ['revision']),
    ),
  ];
}

/** What has since moved to another book stays there, and comes back here as a copy. */
export function restoreCheckpoint(differences: readonly Difference[], newId: NewId): Change {
  const tables = ['books', 'folders', 'entries'] as const;
  return makeChange(
    'restore a checkpoint',
    tables.flatMap((table) => stepsBack(table, differences, newId)),
    'bulk',
  );
}

/** Adds the records, each owner before what it holds. */
export function additionOf(records: Records): Step[] {
  return TABLES.map(<T extends Table>(table: T) => addRecords(table, records[table]));
}
