import { create } from 'zustand';
import type { MapNode, MapScope } from '../../analysis/triggers/map-shape';
import type { Id } from '../../model/ids';
import { openView, useNavigation } from '../store/navigation';

/** The test's path is not kept here: it is whatever the test shows. */
type MapChoice = Exclude<MapScope, { kind: 'test' | 'text' }> | { kind: 'test' };

interface MapState {
  choice: MapChoice;
  /** While there is any, the map shows what this text would pull in. */
  text: string;
  form: 'picture' | 'list';
}

const START = { choice: { kind: 'overview' }, text: '' } as const;

export const useMap = create<MapState>(() => ({ ...START, form: 'picture' }));

useNavigation.subscribe(({ bookId }, before) => bookId !== before.bookId && useMap.setState(START));

export function chooseScope(choice: MapChoice): void {
  useMap.setState({ choice, text: '' });
}

/** Opens the map on an entry of the open book, with its neighbours or with all that follows from it. */
export function showOnMap(entryId: Id, kind: 'entry' | 'cascade' = 'entry'): void {
  chooseScope({ kind, entryId });
  openView('map');
}

/** Goes to an entry's neighbours, or into a folder. */
export function focusOn({ kind, id }: MapNode): void {
  if (kind === 'folder') chooseScope({ kind: 'folder', folderId: id });
  else if (id !== undefined) chooseScope({ kind: 'entry', entryId: id });
}
