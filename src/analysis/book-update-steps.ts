import type { Book, BookContents } from '../model/book';
import { addRecords, editRecords, removeRecords, type Step } from '../model/change';
import type { Entry } from '../model/entry';
import { folderOf, folderTree, withDescendants, type Folder, type FolderNode } from '../model/folder';
import type { Id } from '../model/ids';
import type { Difference } from './book-update';

/** Puts a file's folders and entries after all that a book has, in the file's order. */
class Arrivals {
  readonly newFolders: Folder[] = [];
  private readonly byName = new Map<string, Id>();
  private readonly settled = new Map<FolderNode, Id>();
  private readonly tree;
  private readonly shift;

  constructor(
    private readonly current: BookContents,
    incoming: BookContents,
    /** Whether a folder that is off may take in what came from one that is on, and the other way round. */
    private readonly ignoreOff: boolean,
  ) {
    for (const { folder, parent } of withDescendants(folderTree(current.folders).roots)) {
      const name = this.nameOf(folder, parent?.folder.id);
      if (!this.byName.has(name)) this.byName.set(name, folder.id);
    }
    this.tree = folderTree(incoming.folders);
    const last = Math.max(current.entries.at(-1)?.place ?? -1, current.folders.at(-1)?.place ?? -1);
    this.shift = last + 1 - Math.min(incoming.entries[0]?.place ?? 0, incoming.folders[0]?.place ?? 0, 0);
  }

  private nameOf({ name, off = false }: Folder, parentId: Id | undefined): string {
    return JSON.stringify([parentId, name, off && !this.ignoreOff]);
  }

  /** The book's folder with the same path as one of the file's. It is added if there is none. */
  folder(incomingId: Id | undefined): Id | undefined {
    const unsettled: FolderNode[] = [];
    let node = folderOf(this.tree, incomingId);
    for (; node && !this.settled.has(node); node = node.parent) unsettled.push(node);
    let parentId = node && this.settled.get(node);
    for (const step of unsettled.reverse()) {
      const existing = this.byName.get(this.nameOf(step.folder, parentId));
      if (!existing) this.newFolders.push({ ...this.moved(step.folder), parentId });
      parentId = existing ?? step.folder.id;
      this.settled.set(step, parentId);
    }
    return parentId;
  }

  entry(entry: Entry): Entry {
    return { ...this.moved(entry), folderId: this.folder(entry.folderId) };
  }

  private moved<R extends Entry | Folder>(record: R): R {
    return { ...record, bookId: this.current.book.id, place: record.place + this.shift };
  }
}

/** Adds all of a file's entries to a book. Folders with the same path are shared; no entry is touched. */
export function additionSteps(current: BookContents, incoming: BookContents): Step[] {
  const arrivals = new Arrivals(current, incoming, false);
  for (const { id } of incoming.folders) arrivals.folder(id);
  const entries = incoming.entries.map((entry) => arrivals.entry(entry));
  return [addRecords('folders', arrivals.newFolders), addRecords('entries', entries)];
}

function pick<R>(record: R, fields: readonly (keyof R)[]): Partial<R> {
  return Object.fromEntries(fields.map((field) => [field, record[field]])) as Partial<R>;
}

/** Carries out the differences that the author accepted. Entries keep their ids, and so their history and tests. */
export function updateSteps(
  current: BookContents,
  incoming: BookContents,
  accepted: readonly Difference[],
): Step[] {
  const arrivals = new Arrivals(current, incoming, true);
  const changed = accepted.filter((difference) => difference.kind === 'changed');
  const patches = changed.map(({ before, after, fields, moved }): Partial<Entry> => ({
    ...pick(after, fields),
    ...(moved && { folderId: arrivals.folder(after.folderId) }),
    // The file's record brings its version of the fields that we only keep.
    ...(before.source?.format === after.source?.format && { source: after.source }),
  }));
  const added = accepted.flatMap((found) => (found.kind === 'added' ? [arrivals.entry(found.after)] : []));
  const removed = accepted.flatMap((found) => (found.kind === 'removed' ? [found.before] : []));
  const settings = accepted.find((difference) => difference.kind === 'settings');
  return [
    editRecords('books', [current.book], settings ? pick<Book>(settings.after, settings.settings) : {}),
    addRecords('folders', arrivals.newFolders),
    removeRecords('entries', removed),
    editRecords(
      'entries',
      changed.map(({ before }) => before),
      (_, index) => patches[index] ?? {},
    ),
    addRecords('entries', added),
  ];
}
