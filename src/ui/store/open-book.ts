import { useShallow } from 'zustand/react/shallow';
import type { Book, BookContents } from '../../model/book';
import type { Entry } from '../../model/entry';
import { folderTree, type Folder, type FolderTree } from '../../model/folder';
import type { Id } from '../../model/ids';
import { bookContents } from '../../model/workspace';
import { showToast } from '../kit/toasts';
import { useShownEntries } from './first-part';
import { useNavigation } from './navigation';
import { useWorkspace } from './workspace';

/** The open book, once it is loaded, for use outside rendering. */
export function openContents(): BookContents | undefined {
  const { bookId } = useNavigation.getState();
  return bookId === undefined ? undefined : bookContents(useWorkspace.getState(), bookId);
}

/** For an action of the table that needs the whole book. While only its first part shows, the author is asked to wait. */
export function wholeOpenBook(): BookContents | undefined {
  const contents = openContents();
  if (!contents) showToast({ text: 'The rest of the book is still being read. Try again in a moment.' });
  return contents;
}

/** A book, once it is loaded. Renders again at every key press, so keep what uses it small. */
export function useContents(bookId: Id | undefined): BookContents | undefined {
  return useWorkspace(
    useShallow((workspace) => (bookId === undefined ? undefined : bookContents(workspace, bookId))),
  );
}

/** One part of a book's record. The whole record changes at every edit, with its revision. */
export function useBook<T>(bookId: Id | undefined, pick: (book: Book) => T): T | undefined {
  return useWorkspace(({ books }) => {
    const book = books.find(({ id }) => id === bookId);
    return book && pick(book);
  });
}

const NO_FOLDERS: readonly Folder[] = [];
const trees = new WeakMap<readonly Folder[], FolderTree>();

/** The same tree for as long as the folders are the same. */
export function treeOf(folders: readonly Folder[] = NO_FOLDERS): FolderTree {
  const tree = trees.get(folders) ?? folderTree(folders);
  trees.set(folders, tree);
  return tree;
}

export function useFolderTree(bookId: Id): FolderTree {
  return useWorkspace(({ folders }) => treeOf(folders[bookId]));
}

/** Where each entry was last seen. Edits seldom move one, so most look-ups in a large book are a single step. */
const lastSeenAt = new Map<Id, number>();

export function findEntry(entries: readonly Entry[] | undefined, id: Id | undefined): Entry | undefined {
  if (!entries || id === undefined) return undefined;
  const guess = entries[lastSeenAt.get(id) ?? 0];
  if (guess?.id === id) return guess;
  const index = entries.findIndex((entry) => entry.id === id);
  lastSeenAt.set(id, index);
  return entries[index];
}

export function useEntry(bookId: Id, id: Id | undefined): Entry | undefined {
  return useShownEntries(bookId, (entries) => findEntry(entries, id));
}
