import { create } from 'zustand';
import type { Library } from '../../library/library';
import type { BookContents } from '../../model/book';
import type { Change } from '../../model/change';
import type { Message } from '../../model/chat';
import { randomIds, type Id } from '../../model/ids';
import type { OwnedTable, RecordOf } from '../../model/tables';
import { applyChange, bookContents, EMPTY_WORKSPACE, type Workspace } from '../../model/workspace';

/** Read-only for features: it changes only through `commit`, and by loading. */
export const useWorkspace = create<Workspace>(() => EMPTY_WORKSPACE);

export const newId = randomIds();

export const useLibrary = create<{ library?: Library }>(() => ({}));

export function library(): Library {
  const opened = useLibrary.getState().library;
  if (!opened) throw new Error('The library is not open yet.');
  return opened;
}

/** Starts the page afresh on a library that has just been opened. */
export function adoptLibrary(opened: Library): void {
  useWorkspace.setState({ ...EMPTY_WORKSPACE, ...opened.catalog }, true);
  useLibrary.setState({ library: opened });
}

type ChangeListener = (change: Change, before: Workspace) => void;
const listeners = new Set<ChangeListener>();

/** Hears of every change, undo and redo included, once the workspace has it. Returns how to stop. */
export function watchChanges(listener: ChangeListener): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** Stores a change and shows it. Throws, with nothing changed, if the library will not take it. */
export function storeChange(change: Change, blobs?: ReadonlyMap<Id, Uint8Array>): void {
  const before = useWorkspace.getState();
  const after = applyChange(before, change);
  library().commit(change, blobs);
  useWorkspace.setState(after, true);
  for (const listener of listeners) listener(change, before);
}

/** Gives `take` the rows of a read that has just been asked for, with the changes that were made while it ran. */
export async function caughtUp<T extends OwnedTable>(
  table: T,
  ownerId: Id,
  reading: Promise<RecordOf[T][]>,
  take: (rows: readonly RecordOf[T][]) => void,
): Promise<void> {
  const missed: Change[] = [];
  const stopWatching = watchChanges((change) => missed.push(change));
  try {
    const read: Workspace = { ...EMPTY_WORKSPACE, [table]: { [ownerId]: await reading } };
    take((missed.reduce(applyChange, read)[table][ownerId] ?? []) as RecordOf[T][]);
  } finally {
    stopWatching();
  }
}

const reads = new Map<string, Promise<void>>();

function read(table: OwnedTable, ownerId: Id): Promise<void> {
  return caughtUp(table, ownerId, library().read(table, ownerId), (rows) =>
    useWorkspace.setState((now) => ({ [table]: { ...now[table], [ownerId]: rows } })),
  );
}

async function load(table: OwnedTable, ownerId: Id): Promise<void> {
  if (useWorkspace.getState()[table][ownerId]) return;
  const key = `${table}/${ownerId}`;
  const reading = reads.get(key) ?? read(table, ownerId).finally(() => reads.delete(key));
  reads.set(key, reading);
  await reading;
}

export function loadFolders(bookId: Id): Promise<void> {
  return load('folders', bookId);
}

/** A book that was loaded, as it is now. Throws if it has gone. */
export function loadedBook(bookId: Id): BookContents {
  const contents = bookContents(useWorkspace.getState(), bookId);
  if (!contents) throw new Error('That book is no longer in the library.');
  return contents;
}

/** Brings a book into the workspace, where it then stays. It gives no contents, which a further wait would leave stale. */
export async function loadBook(bookId: Id): Promise<void> {
  await Promise.all([loadFolders(bookId), load('entries', bookId)]);
  // Rejects if it was deleted meanwhile.
  loadedBook(bookId);
}

export async function loadMessages(chatId: Id): Promise<readonly Message[]> {
  await load('messages', chatId);
  return useWorkspace.getState().messages[chatId] ?? [];
}

export function useEntryCount(bookId: Id): number {
  return useWorkspace(({ entries }) => entries[bookId]?.length ?? library().entryCounts[bookId] ?? 0);
}
