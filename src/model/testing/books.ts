import { addRecords, makeChange } from '../change';
import { newEntry } from '../entry';
import { folderOf, folderPath, folderTree } from '../folder';
import { applyChange, bookContents, EMPTY_WORKSPACE } from '../workspace';

export const apply = (workspace, steps) => applyChange(workspace, makeChange('test', steps));

/** Adds a book whose folders and entries are given as `{ name: parent }`. Names serve as ids. */
export function withBook(bookId, folders, entries, workspace = EMPTY_WORKSPACE) {
  return apply(workspace, [
    addRecords('books', [{ id: bookId, name: bookId, revision: 0 }]),
    addRecords(
      'folders',
      Object.entries(folders).map(([id, parentId], place) => ({ id, name: id, bookId, parentId, place })),
    ),
    addRecords(
      'entries',
      Object.entries(entries).map(([id, folderId], index) =>
        newEntry({ id, title: id, bookId, folderId, place: 100 + index }),
      ),
    ),
  ]);
}

/** Each entry as "Folder/Inner/title", in the order of the book. */
export function paths(workspace, bookId) {
  const { folders, entries } = bookContents(workspace, bookId);
  const tree = folderTree(folders);
  return entries.map((entry) =>
    [...folderPath(folderOf(tree, entry.folderId)).map(({ name }) => name), entry.title].join('/'),
  );
}
