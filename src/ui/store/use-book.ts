import { useShallow } from 'zustand/react/shallow';
import { findEntry, treeOf } from '../../editor/open-book';
import { library, workspaceStore } from '../../editor/workspace';
import type { Book, BookContents } from '../../model/book';
import type { Entry } from '../../model/entry';
import type { FolderTree } from '../../model/folder';
import type { Id } from '../../model/ids';
import { bookContents } from '../../model/workspace';
import { useEditor, useEditorStore } from './use-editor';

/** A book, once it is loaded. Renders again at every key press, so keep what uses it small. */
export function useContents(bookId: Id | undefined): BookContents | undefined {
  return useEditorStore(
    workspaceStore,
    useShallow((workspace) => (bookId === undefined ? undefined : bookContents(workspace, bookId))),
  );
}

/** One part of a book's record. The whole record changes at every edit, with its revision. */
export function useBook<T>(bookId: Id | undefined, pick: (book: Book) => T): T | undefined {
  return useEditorStore(workspaceStore, ({ books }) => {
    const book = books.find(({ id }) => id === bookId);
    return book && pick(book);
  });
}

export function useFolderTree(bookId: Id): FolderTree {
  return useEditorStore(workspaceStore, ({ folders }) => treeOf(folders[bookId]));
}

export function useEntry(bookId: Id, id: Id | undefined): Entry | undefined {
  return useEntries(bookId, (entries) => findEntry(entries, id));
}

export function useEntryCount(bookId: Id): number {
  const editor = useEditor();
  return useEditorStore(
    workspaceStore,
    ({ entries }) => entries[bookId]?.length ?? library(editor).entryCounts[bookId] ?? 0,
  );
}

/** Renders again when what `pick` takes from a book's entries changes. */
export function useEntries<T>(bookId: Id, pick: (entries: readonly Entry[] | undefined) => T): T {
  return useEditorStore(workspaceStore, ({ entries }) => pick(entries[bookId]));
}
