import type { BookContents } from '../model/book';
import type { Entry } from '../model/entry';
import { folderOf, folderTree, type Folder, type FolderTree } from '../model/folder';
import type { Id } from '../model/ids';
import { bookContents } from '../model/workspace';
import type { Editor } from './editor';
import { navigationStore, selectionStore } from './navigation';
import { workspaceStore } from './workspace';

/** The open book, once it is loaded, for use outside rendering. */
export function openContents(editor: Editor): BookContents | undefined {
  const { bookId } = navigationStore(editor).getState();
  return bookId === undefined ? undefined : bookContents(workspaceStore(editor).getState(), bookId);
}

const NO_FOLDERS: readonly Folder[] = [];
const trees = new WeakMap<readonly Folder[], FolderTree>();

/** The same tree for as long as the folders are the same. */
export function treeOf(folders: readonly Folder[] = NO_FOLDERS): FolderTree {
  const tree = trees.get(folders) ?? folderTree(folders);
  trees.set(folders, tree);
  return tree;
}

/** The folder that the table shows, if it still exists. */
export function shownFolder(editor: Editor): Folder | undefined {
  return folderOf(treeOf(openContents(editor)?.folders), navigationStore(editor).getState().folderId)?.folder;
}

/** Where each entry was last seen. A key press looks up the open entry many times, at 4 ms a search among 100,000. */
const lastSeenAt = new Map<Id, number>();

export function findEntry(entries: readonly Entry[] | undefined, id: Id | undefined): Entry | undefined {
  if (!entries || id === undefined) return undefined;
  const guess = entries[lastSeenAt.get(id) ?? 0];
  if (guess?.id === id) return guess;
  const index = entries.findIndex((entry) => entry.id === id);
  lastSeenAt.set(id, index);
  return entries[index];
}

/** In the order of the book. */
export function selectedEntries(editor: Editor): Entry[] {
  const { ids } = selectionStore(editor).getState();
  return openContents(editor)?.entries.filter(({ id }) => ids.has(id)) ?? [];
}
