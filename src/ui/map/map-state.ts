import type { MapNode, MapScope } from '../../analysis/triggers/map-shape';
import { editorStore, type Editor } from '../../editor/editor';
import { navigationStore, openView } from '../../editor/navigation';
import type { Id } from '../../model/ids';

/** The test's path is not kept here: it is whatever the test shows. */
type MapChoice = Exclude<MapScope, { kind: 'test' | 'text' }> | { kind: 'test' };

interface MapState {
  choice: MapChoice;
  /** While there is any, the map shows what this text would pull in. */
  text: string;
  form: 'picture' | 'list';
}

const START = { choice: { kind: 'overview' }, text: '' } as const;

export const mapStore = editorStore<MapState>(
  () => ({ ...START, form: 'picture' }),
  (editor, store) => {
    navigationStore(editor).subscribe(
      ({ bookId }, before) => bookId !== before.bookId && store.setState(START),
    );
  },
);

export function chooseScope(editor: Editor, choice: MapChoice): void {
  mapStore(editor).setState({ choice, text: '' });
}

/** Opens the map on an entry of the open book, with its neighbours or with all that follows from it. */
export function showOnMap(editor: Editor, entryId: Id, kind: 'entry' | 'cascade' = 'entry'): void {
  chooseScope(editor, { kind, entryId });
  openView(editor, 'map');
}

/** Goes to an entry's neighbours, or into a folder. */
export function focusOn(editor: Editor, { kind, id }: MapNode): void {
  if (kind === 'folder') chooseScope(editor, { kind: 'folder', folderId: id });
  else if (id !== undefined) chooseScope(editor, { kind: 'entry', entryId: id });
}
