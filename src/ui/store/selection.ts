import type { Entry } from '../../model/entry';
import type { Id } from '../../model/ids';
import { shownEntries } from './first-part';
import { useNavigation, useSelection } from './navigation';

function only(id: Id | undefined): Set<Id> {
  return new Set(id === undefined ? [] : [id]);
}

export function select(ids: Iterable<Id>): void {
  useSelection.setState({ ids: new Set(ids) });
}

/** As `openEntry`, but a narrow screen stays on the pane that it shows. */
export function chooseAlone(id: Id): void {
  useNavigation.setState({ entryId: id });
  select([id]);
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
