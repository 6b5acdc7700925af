import type { Book, BookContents } from '../model/book';
import { addRecords, editRecords, removeRecords, type Step } from '../model/change';
import type { Entry } from '../model/entry';
import type { Folder } from '../model/folder';
import type { NewId } from '../model/ids';
import { transplant, type Transplant } from '../model/edits/transplant';
import type { Difference } from './book-update';

/** A file's entries as they will be at the end of a book, and the folders that it needs for them. */
function arrivals(move: Omit<Transplant, 'how'>, newId: NewId): { folders: Folder[]; entries: Entry[] } {
  const steps = transplant({ ...move, how: 'move' }, newId);
  return {
    folders: steps.flatMap((step) => (step.op === 'add' && step.table === 'folders' ? step.records : [])),
    entries: steps.flatMap((step) => (step.op === 'add' && step.table === 'entries' ? step.records : [])),
  };
}

/** Adds all of a file's entries to a book. Folders with the same path are shared; no entry is touched. */
export function additionSteps(to: BookContents, from: BookContents, newId: NewId): Step[] {
  const { folders, entries } = arrivals({ from, to, entries: from.entries, folders: from.folders }, newId);
  return [addRecords('folders', folders), addRecords('entries', entries)];
}

function pick<R>(record: R, fields: readonly (keyof R)[]): Partial<R> {
  return Object.fromEntries(fields.map((field) => [field, record[field]])) as Partial<R>;
}

type Changed = Extract<Difference, { kind: 'changed' }>;

/** An entry can have two differences, the file's news and what would undo the author's work. This joins them. */
function joined(changes: readonly Changed[]): Changed[] {
  const byEntry = new Map<Entry, Changed>();
  for (const change of changes) {
    const { fields = [], moved = change.moved } = byEntry.get(change.before) ?? {};
    byEntry.set(change.before, { ...change, fields: [...fields, ...change.fields], moved });
  }
  return [...byEntry.values()];
}

/** The entry's source after an update: the file's members replace its own, and those that the file lacks stay. */
function updatedSource({ source: own }: Entry, { source: file }: Entry): Entry['source'] {
  if (!own || !file || own.format !== file.format) return own;
  return own.layout === file.layout ? { ...file, record: { ...own.record, ...file.record } } : file;
}

/** Carries out the differences that the author accepted. Entries keep their ids, and so their history and tests. */
export function updateSteps(
  to: BookContents,
  from: BookContents,
  accepted: readonly Difference[],
  newId: NewId,
): Step[] {
  const added = accepted.flatMap((found) => (found.kind === 'added' ? [found.after] : []));
  const removed = new Set(accepted.flatMap((found) => (found.kind === 'removed' ? [found.before] : [])));
  const changed = joined(accepted.filter((found) => found.kind === 'changed'));
  const settings = accepted.flatMap((found) => (found.kind === 'settings' ? found.settings : []));

  const moving = changed.flatMap(({ moved, after }) => (moved ? [after] : []));
  // An id that the update frees may be taken by an entry that it adds.
  const renumbered = new Map(
    changed.flatMap(({ before, after, fields }) =>
      fields.includes('fileId') ? [[before, { ...before, fileId: after.fileId }] as const] : [],
    ),
  );
  const remaining = {
    ...to,
    entries: to.entries.flatMap((entry) => (removed.has(entry) ? [] : (renumbered.get(entry) ?? entry))),
  };
  const { folders, entries } = arrivals({ from, to: remaining, entries: added.concat(moving) }, newId);
  const folderIds = new Map(entries.map(({ id, folderId }) => [id, folderId]));
  const patches = changed.map(({ before, after, fields, moved }): Partial<Entry> => ({
    ...pick(after, fields),
    ...(moved && { folderId: folderIds.get(after.id) }),
    source: updatedSource(before, after),
  }));
  return [
    editRecords('books', [to.book], pick<Book>(from.book, settings)),
    addRecords('folders', folders),
    removeRecords('entries', [...removed]),
    editRecords(
      'entries',
      changed.map(({ before }) => before),
      (_, index) => patches[index] ?? {},
    ),
    addRecords('entries', entries.slice(0, added.length)),
  ];
}
