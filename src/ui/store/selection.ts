import { create } from 'zustand';
import type { Entry } from '../../model/entry';
import type { Id } from '../../model/ids';
import { shownEntries } from './first-part';
import { openEntry, useNavigation } from './navigation';

/** The entries chosen in the table. It follows the open entry, unless that is one of those chosen. */
export const useSelection = create<{ ids: ReadonlySet<Id> }>(() => ({
  ids: only(useNavigation.getState().entryId),
}));

function only(id: Id | undefined): Set<Id> {
  return new Set(id === undefined ? [] : [id]);
}

export function select(ids: Iterable<Id>): void {
  useSelection.setState({ ids: new Set(ids) });
}

/** Opens an entry in the editor even if it is one of several chosen, which would otherwise stay a bulk edit. */
export function openAlone(entry: { id: Id; bookId: Id }): void {
  openEntry(entry);
  select([entry.id]);
}

useNavigation.subscribe(({ bookId, entryId }, before) => {
  if (bookId === before.bookId && entryId === before.entryId) return;
  if (entryId === undefined || !useSelection.getState().ids.has(entryId)) select(only(entryId));
});

/** In the order of the book. */
export function selectedEntries(): Entry[] {
  const { ids } = useSelection.getState();
  return shownEntries(useNavigation.getState().bookId)?.filter(({ id }) => ids.has(id)) ?? [];
}
