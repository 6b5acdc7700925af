import type { Entry } from '../model/entry';
import type { Id } from '../model/ids';
import { applyChange, EMPTY_WORKSPACE, type Workspace } from '../model/workspace';
import { editorStore, type Editor } from './editor';
import { caughtUp, library, loadFolders, watchChanges, workspaceStore } from './workspace';

/**
 * Some entries of a large book, for the table and the editor to work on while it is read. They stay out of the
 * workspace, so that an export, a test or a search can never take them for the whole book.
 */
export const firstPartsStore = editorStore<Workspace['entries']>(
  () => ({}),
  (editor, store) =>
    watchChanges(editor, (change) => {
      const entries = store.getState();
      if (Object.keys(entries).length > 0)
        store.setState(applyChange({ ...EMPTY_WORKSPACE, entries }, change).entries, true);
    }),
);

/** Shows the entries around one, or else the first, until `dropFirstPart`. */
export async function showFirstPart(editor: Editor, bookId: Id, entryId: Id | undefined): Promise<void> {
  await loadFolders(editor, bookId);
  await caughtUp(editor, 'entries', bookId, library(editor).readAround(bookId, entryId), (entries) =>
    firstPartsStore(editor).setState({ [bookId]: entries }),
  );
}

export function dropFirstPart(editor: Editor, bookId: Id): void {
  const others = Object.entries(firstPartsStore(editor).getState()).filter(([id]) => id !== bookId);
  firstPartsStore(editor).setState(Object.fromEntries(others), true);
}

/** The entries that the table has: the book's first part if that is showing, or else all of them. */
export function shownEntries(editor: Editor, bookId: Id | undefined): readonly Entry[] | undefined {
  if (bookId === undefined) return undefined;
  return firstPartsStore(editor).getState()[bookId] ?? workspaceStore(editor).getState().entries[bookId];
}
