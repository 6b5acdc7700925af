import { useSyncExternalStore } from 'react';
import { create } from 'zustand';
import type { Entry } from '../../model/entry';
import type { Id } from '../../model/ids';
import { applyChange, EMPTY_WORKSPACE, type Workspace } from '../../model/workspace';
import { caughtUp, library, loadFolders, useWorkspace, watchChanges } from './workspace';

/**
 * Some entries of a large book, for the table and the editor to work on while it is read. They stay out of the
 * workspace, so that an export, a test or a search can never take them for the whole book.
 */
const useFirstParts = create<Workspace['entries']>(() => ({}));

watchChanges((change) => {
  const entries = useFirstParts.getState();
  if (Object.keys(entries).length > 0)
    useFirstParts.setState(applyChange({ ...EMPTY_WORKSPACE, entries }, change).entries, true);
});

/** Shows the entries around one, or else the first, until `dropFirstPart`. */
export async function showFirstPart(bookId: Id, entryId: Id | undefined): Promise<void> {
  await loadFolders(bookId);
  await caughtUp('entries', bookId, library().readAround(bookId, entryId), (entries) =>
    useFirstParts.setState({ [bookId]: entries }),
  );
}

export function dropFirstPart(bookId: Id): void {
  const others = Object.entries(useFirstParts.getState()).filter(([id]) => id !== bookId);
  useFirstParts.setState(Object.fromEntries(others), true);
}

export function useFirstPart(bookId: Id): readonly Entry[] | undefined {
  return useFirstParts((parts) => parts[bookId]);
}

export function useShowsFirstPart(bookId: Id | undefined): boolean {
  return useFirstParts((parts) => bookId !== undefined && bookId in parts);
}

/** The entries that the table has: the book's first part if that is showing, or else all of them. */
export function shownEntries(bookId: Id | undefined): readonly Entry[] | undefined {
  if (bookId === undefined) return undefined;
  return useFirstParts.getState()[bookId] ?? useWorkspace.getState().entries[bookId];
}

/** Renders again when what `pick` takes from them changes. */
export function useShownEntries<T>(bookId: Id, pick: (entries: readonly Entry[] | undefined) => T): T {
  return useSyncExternalStore(watchShown, () => pick(shownEntries(bookId)));
}

function watchShown(listener: () => void): () => void {
  const stops = [useFirstParts.subscribe(listener), useWorkspace.subscribe(listener)];
  return () => stops.forEach((stop) => stop());
}
