import type { Library } from '../library/library';
import type { SaveState } from '../library/storage/save-state';
import type { BookContents } from '../model/book';
import type { Change } from '../model/change';
import type { StoredMessage } from '../model/chat';
import { randomIds, type Id } from '../model/ids';
import { WordedError } from '../model/refusal';
import type { OwnedTable } from '../model/tables';
import { m, type Words } from '../model/words/message';
import { applyChange, bookContents, EMPTY_WORKSPACE, type Workspace } from '../model/workspace';
import { editorPart, editorStore, type Editor } from './editor';
import { makingRoomFor } from './stand-in-book';

/** Read-only for features: it changes only through `commit`, and by loading. */
export const workspaceStore = editorStore<Workspace>(() => EMPTY_WORKSPACE);

export const newId = randomIds();

export const libraryStore = editorStore<{ library?: Library }>(() => ({}));

export const saveStateStore = editorStore<SaveState>(() => ({ status: 'saved' }));

/** `cause` is why the library did not open at all. `blind` is set if it opened while storage could not be used. */
export const openingFailureStore = editorStore<{ cause?: Words; blind?: boolean }>(() => ({}));

export function library(editor: Editor): Library {
  const opened = libraryStore(editor).getState().library;
  if (!opened) throw new WordedError(m('The library is not open yet.'));
  return opened;
}

/** Rises with every change, even one to history, which the workspace does not hold. */
export const changeCountStore = editorStore(() => ({ count: 0 }));

type ChangeListener = (change: Change, before: Workspace) => void;
const changeListeners = editorPart(() => new Set<ChangeListener>());

/** Hears of every change, undo and redo included, once the workspace has it. Returns how to stop. */
export function watchChanges(editor: Editor, listener: ChangeListener): () => void {
  changeListeners(editor).add(listener);
  return () => changeListeners(editor).delete(listener);
}

/** Stores a change and shows it. Throws, with nothing changed, if the library will not take it. */
export function storeChange(editor: Editor, change: Change, blobs?: ReadonlyMap<Id, Uint8Array>): void {
  const before = workspaceStore(editor).getState();
  const after = applyChange(makingRoomFor(before, change), change);
  library(editor).commit(change, blobs);
  workspaceStore(editor).setState(after, true);
  changeCountStore(editor).setState(({ count }) => ({ count: count + 1 }));
  for (const listener of changeListeners(editor)) listener(change, before);
}

/** How many entries have arrived of each book that is being read. */
export const entriesReadStore = editorStore<Partial<Record<Id, number>>>(() => ({}));

export const readsUnderWay = editorPart(() => new Map<string, Promise<void>>());

/** The books and chats that have been asked for since the author opened the present book. */
export const askedFor = editorPart(() => new Set<Id>());

/** Puts what a book or a chat holds into the workspace, with the changes that were made while it was read. */
async function read(editor: Editor, table: OwnedTable, ownerId: Id): Promise<void> {
  function showProgress(count: number | undefined): void {
    if (table === 'entries') entriesReadStore(editor).setState({ [ownerId]: count });
  }
  const missed: Change[] = [];
  const stopWatching = watchChanges(editor, (change) => missed.push(change));
  try {
    const stored = await library(editor).read(table, ownerId, showProgress);
    const caughtUp = missed.reduce(applyChange, { ...EMPTY_WORKSPACE, [table]: { [ownerId]: stored } });
    const rows = caughtUp[table][ownerId] ?? [];
    workspaceStore(editor).setState((now) => ({ [table]: { ...now[table], [ownerId]: rows } }));
  } finally {
    stopWatching();
    showProgress(undefined);
  }
}

async function load(editor: Editor, table: OwnedTable, ownerId: Id): Promise<void> {
  askedFor(editor).add(ownerId);
  if (workspaceStore(editor).getState()[table][ownerId]) return;
  const reads = readsUnderWay(editor);
  const key = `${table}/${ownerId}`;
  const reading = reads.get(key) ?? read(editor, table, ownerId).finally(() => reads.delete(key));
  reads.set(key, reading);
  await reading;
}

/** A book that was loaded, as it is now. Throws if it has gone. */
export function loadedBook(editor: Editor, bookId: Id): BookContents {
  const contents = bookContents(workspaceStore(editor).getState(), bookId);
  if (!contents) throw new WordedError(m('That book is no longer in the library.'));
  return contents;
}

/**
 * Brings a book into the workspace, where it stays at least until the author opens another. It gives no contents, which a
 * further wait would leave stale.
 */
export async function loadBook(editor: Editor, bookId: Id): Promise<void> {
  await Promise.all([load(editor, 'folders', bookId), load(editor, 'entries', bookId)]);
  // Rejects if it was deleted meanwhile.
  loadedBook(editor, bookId);
}

export async function loadMessages(editor: Editor, chatId: Id): Promise<readonly StoredMessage[]> {
  await load(editor, 'messages', chatId);
  return workspaceStore(editor).getState().messages[chatId] ?? [];
}
