import type { Id } from './ids';
import { sameJson } from './json';
import { ownerOf, type RecordOf, type Table } from './tables';
import type { Message } from './words/message';

/** The changed fields of one record. A field that only one side has is unset on the other. */
export interface Edit<R> {
  id: Id;
  /** The book or chat that the record is in. To change that, remove the record and add it again. */
  ownerId?: Id;
  before: Partial<R>;
  after: Partial<R>;
}

type StepIn<T extends Table> =
  | { op: 'add' | 'remove'; table: T; records: readonly RecordOf[T][] }
  | { op: 'edit'; table: T; edits: readonly Edit<RecordOf[T]>[] };

export type Step = { [T in Table]: StepIn<T> }[Table];

/** A row of a history table, by column. */
export type Columns = Record<string, string | number | null>;

/** Rows to insert into a history table, or to delete from it by their keys. They change no record. */
export interface HistoryStep {
  op: 'insert' | 'delete';
  table: 'past' | 'checkpoints' | 'bin';
  records: readonly Columns[];
}

/** Why a change happened. History keeps a checkpoint before an import, a bulk edit or a replace. */
export type ChangeKind = 'edit' | 'import' | 'bulk' | 'replace' | 'undo' | 'redo';

/** What an import read. A table or notes may hold the author’s own editing, done elsewhere. */
export type Imported = 'file' | 'table-or-notes';

/** The one value that undo, saving, revisions, history and previews all read. Its steps apply in order. */
export interface Change {
  /** A whole message that names the step, such as "Delete 3 entries". It is stored, and shown as "Undo: {step}". */
  label: Message;
  kind: ChangeKind;
  /** Set for an import, and kept by its undo and redo, so that history can tell a file’s values from the author’s. */
  imported?: Imported;
  steps: readonly Step[];
  /** What it does to history itself. A change that deletes some cannot be undone. */
  history?: readonly HistoryStep[];
  /** Shared by the changes of one burst of typing, which are one undo step and one version in history. */
  burst?: Id;
}

export function addRecords<T extends Table>(table: T, records: readonly RecordOf[T][]): Step {
  return { op: 'add', table, records } as Step;
}

export function removeRecords<T extends Table>(table: T, records: readonly RecordOf[T][]): Step {
  return { op: 'remove', table, records } as Step;
}

/** New values for some fields; `undefined` unsets one. */
export type Patch<R> = Partial<R> | ((record: R, index: number) => Partial<R>);

/** Leaves out the fields, and the records, that the patch would not change. */
export function editRecords<T extends Table>(
  table: T,
  records: readonly RecordOf[T][],
  patch: Patch<RecordOf[T]>,
): Step {
  const edits: Edit<RecordOf[T]>[] = [];
  records.forEach((record, index) => {
    const values = typeof patch === 'function' ? patch(record, index) : patch;
    const changed = (Object.keys(values) as (keyof RecordOf[T])[]).filter(
      (field) => !sameJson(record[field], values[field]),
    );
    if (changed.length === 0) return;
    edits.push({
      id: record.id,
      ownerId: ownerOf(table, record),
      before: pickSet(record, changed),
      after: pickSet(values, changed),
    });
  });
  return { op: 'edit', table, edits };
}

function pickSet<R>(record: Partial<R>, fields: readonly (keyof R)[]): Partial<R> {
  const picked: Partial<R> = {};
  for (const field of fields) if (record[field] !== undefined) picked[field] = record[field];
  return picked;
}

/** Drops the steps that do nothing, so a change with no steps left need not be committed. */
export function makeChange(label: Message, steps: readonly Step[], kind: ChangeKind = 'edit'): Change {
  return {
    label,
    kind,
    steps: steps.filter((step) => (step.op === 'edit' ? step.edits : step.records).length > 0),
  };
}

export function isEmptyChange({ steps, history = [] }: Change): boolean {
  return steps.length === 0 && history.every(({ records }) => records.length === 0);
}

export function applyEdit<R extends object>(record: R, { before, after }: Edit<R>): R {
  const edited = { ...record, ...after };
  for (const field in before) if (after[field] === undefined) delete edited[field];
  return edited;
}

function invertStep(step: Step): Step {
  if (step.op !== 'edit') return { ...step, op: step.op === 'add' ? 'remove' : 'add' };
  return {
    ...step,
    edits: step.edits.map((edit) => ({ ...edit, before: edit.after, after: edit.before })),
  } as Step;
}

export function invertChange({ label, imported, steps, history }: Change): Change {
  return {
    label,
    kind: 'undo',
    ...(imported && { imported }),
    steps: steps.map(invertStep).reverse(),
    ...(history && {
      history: history.map((step) => ({ ...step, op: step.op === 'insert' ? 'delete' : 'insert' })),
    }),
  };
}

function soleEdit(step: Step | undefined): Edit<object> | undefined {
  return step?.op === 'edit' && step.edits.length === 1 ? step.edits[0] : undefined;
}

function joinEdits<R extends object>(first: Edit<R>, second: Edit<R>): Edit<R> {
  const newlyTouched = (Object.keys(second.before) as (keyof R)[]).filter(
    (field) => !(field in first.before || field in first.after),
  );
  return {
    ...first,
    before: { ...first.before, ...pickSet(second.before, newlyTouched) },
    after: applyEdit(first.after, second),
  };
}

/** One change with the effect of both. Edits of one record join, so a burst of typing holds its text twice, not once a key. */
export function squashChanges(first: Change, second: Change): Change {
  const steps = [...first.steps];
  for (const step of second.steps) {
    const edit = soleEdit(step);
    // An edit may join an earlier one only across sole edits of other records.
    const at = steps.findLastIndex((earlier) => {
      const other = soleEdit(earlier);
      return !other || (earlier.table === step.table && other.id === edit?.id);
    });
    const earlier = soleEdit(steps[at]);
    if (edit && earlier) steps[at] = { ...step, edits: [joinEdits(earlier, edit)] } as Step;
    else steps.push(step);
  }
  return { ...first, steps };
}

/** The books whose settings, folders or entries a change touches. */
export function touchedBooks({ steps }: Change): Set<Id> {
  const ids = new Set<Id>();
  for (const step of steps) {
    if (step.table !== 'books' && step.table !== 'folders' && step.table !== 'entries') continue;
    if (step.op === 'edit') for (const edit of step.edits) ids.add(edit.ownerId ?? edit.id);
    else for (const record of step.records) ids.add(ownerOf(step.table, record) ?? record.id);
  }
  return ids;
}
