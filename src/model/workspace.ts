import type { BookContents } from './book';
import { applyEdit, type Change, type Edit, type Step } from './change';
import type { Id } from './ids';
import { addTo } from './support/lists';
import { isOwnedTable, ownerOf, type Catalog, type OwnedTable, type RecordOf } from './tables';

/** The part of a library that is in memory: the catalog, and what is inside the books and chats that were loaded. */
export type Workspace = Catalog & { [T in OwnedTable]: Readonly<Record<Id, readonly RecordOf[T][]>> };

export const EMPTY_WORKSPACE: Workspace = {
  books: [],
  worlds: [],
  characters: [],
  personas: [],
  bindings: [],
  chats: [],
  tests: [],
  ignores: [],
  releases: [],
  templates: [],
  profiles: [],
  folders: {},
  entries: {},
  messages: {},
};

interface Row {
  id: Id;
  place?: number;
}

type RowStep =
  | { op: 'add' | 'remove'; records: readonly Row[] }
  | { op: 'edit'; edits: readonly Edit<Row>[] };

/** The order of folders, entries and messages. Ids break ties, so that undo and a reload give the same order. */
export function byPlace(a: Row, b: Row): number {
  return (a.place ?? 0) - (b.place ?? 0) || (a.id < b.id ? -1 : 1);
}

function applyToRows(rows: readonly Row[], step: RowStep): Row[] {
  if (step.op === 'edit') {
    const [sole] = step.edits;
    // Every key press comes this way, so one edit does not pay for a look-up on each row.
    if (sole && step.edits.length === 1) {
      const index = rows.findIndex(({ id }) => id === sole.id);
      const row = rows[index];
      // In Chromium, `with` takes thirty times as long to copy.
      const edited = rows.slice();
      if (row) edited[index] = applyEdit(row, sole);
      return edited;
    }
    const edits = new Map(step.edits.map((edit) => [edit.id, edit]));
    return rows.map((row) => {
      const edit = edits.get(row.id);
      return edit ? applyEdit(row, edit) : row;
    });
  }
  if (step.op === 'add') return rows.concat(step.records);
  const gone = new Set(step.records.map((record) => record.id));
  return rows.filter((row) => !gone.has(row.id));
}

function groupByOwner<T>(items: readonly T[], owner: (item: T) => Id | undefined): [Id, T[]][] {
  const groups = new Map<Id, T[]>();
  for (const item of items) addTo(groups, owner(item) ?? '', item);
  return [...groups];
}
function applyToOwned(
  lists: Readonly<Record<Id, readonly Row[]>>,
  table: OwnedTable,
  step: RowStep,
): typeof lists {
  const parts: [Id, RowStep][] =
    step.op === 'edit'
      ? groupByOwner(step.edits, (edit) => edit.ownerId).map(([id, edits]) => [id, { ...step, edits }])
      : groupByOwner(step.records, (record) => ownerOf(table, record)).map(([id, records]) => [
          id,
          { ...step, records },
        ]);
  const next = { ...lists };
  for (const [ownerId, part] of parts) {
    const loaded = lists[ownerId];
    if (!loaded) continue;
    const rows = applyToRows(loaded, part);
    const reordered =
      part.op === 'edit' ? part.edits.some((edit) => 'place' in edit.after) : part.op === 'add';
    next[ownerId] = reordered ? rows.sort(byPlace) : rows;
  }
  return next;
}

function applyStep(workspace: Workspace, step: Step): Workspace {
  const { table } = step;
  if (isOwnedTable(table)) return { ...workspace, [table]: applyToOwned(workspace[table], table, step) };
  const next = { ...workspace, [table]: applyToRows(workspace[table], step) };
  if (step.op !== 'add') return next;
  // A book or a chat that is being added is loaded: the later steps bring all that it holds.
  const empty = Object.fromEntries(step.records.map(({ id }) => [id, []]));
  if (table === 'books')
    return { ...next, folders: { ...next.folders, ...empty }, entries: { ...next.entries, ...empty } };
  return table === 'chats' ? { ...next, messages: { ...next.messages, ...empty } } : next;
}

/**
 * Records that the change does not touch keep their identity, which caches rely on. Steps inside a book or a chat
 * that is not loaded are passed over. A change adds an owner before its contents, and removes it after them.
 */
export function applyChange(workspace: Workspace, { steps }: Pick<Change, 'steps'>): Workspace {
  return steps.reduce(applyStep, workspace);
}

/** A book with its folders and entries, if it is loaded. */
export function bookContents(workspace: Workspace, bookId: Id): BookContents | undefined {
  const book = workspace.books.find(({ id }) => id === bookId);
  const folders = workspace.folders[bookId];
  const entries = workspace.entries[bookId];
  return book && folders && entries && { book, folders, entries };
}
