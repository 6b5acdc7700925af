import type { Id } from '../model/ids';
import { editorStore, remembered, type Editor } from './editor';

/** On a narrow screen, one of these shows at a time. */
export type Pane = 'library' | 'view' | 'entry' | 'test';

export interface Navigation {
  bookId?: Id;
  /** The table shows this folder and those inside it; unset, the whole book. */
  folderId?: Id;
  entryId?: Id;
  /** `entries`, or the id of one of the book's other views. */
  view: string;
  pane: Pane;
  /** The open entry's content fills the window. */
  writing?: boolean;
}

/** Where the author is. Any id here may name something that has since been deleted. */
export const navigationStore = remembered<Navigation>('navigation', { view: 'entries', pane: 'view' });

/** The entries chosen in the table. It follows the open entry, unless that is one of those chosen. */
export const selectionStore = editorStore<{ ids: ReadonlySet<Id> }>(
  (editor) => ({ ids: only(navigationStore(editor).getState().entryId) }),
  (editor, selection) =>
    navigationStore(editor).subscribe(({ bookId, entryId }, before) => {
      if (bookId === before.bookId && entryId === before.entryId) return;
      if (entryId === undefined || !selection.getState().ids.has(entryId))
        selection.setState({ ids: only(entryId) });
    }),
);

function only(id: Id | undefined): Set<Id> {
  return new Set(id === undefined ? [] : [id]);
}

const VIEW_IN_SIGHT = { pane: 'view', writing: false } as const;

export function openBook(editor: Editor, bookId: Id | undefined): void {
  navigationStore(editor).setState({
    bookId,
    folderId: undefined,
    entryId: undefined,
    view: 'entries',
    ...VIEW_IN_SIGHT,
  });
}

export function openFolder(editor: Editor, folderId: Id | undefined): void {
  navigationStore(editor).setState({ folderId, view: 'entries', ...VIEW_IN_SIGHT });
}

export function openView(editor: Editor, view: string): void {
  navigationStore(editor).setState({ view, ...VIEW_IN_SIGHT });
}

/** Shows an entry in the editor, opening its book if that is another. It ends a bulk edit, which would hide it. */
export function openEntry(editor: Editor, { id, bookId }: { id: Id; bookId: Id }): void {
  if (bookId !== navigationStore(editor).getState().bookId) openBook(editor, bookId);
  navigationStore(editor).setState({ entryId: id, pane: 'entry' });
  selectionStore(editor).setState({ ids: new Set([id]) });
}

export function select(editor: Editor, ids: Iterable<Id>): void {
  selectionStore(editor).setState({ ids: new Set(ids) });
}

/** As `openEntry`, but a narrow screen stays on the pane that it shows. */
export function chooseAlone(editor: Editor, id: Id): void {
  navigationStore(editor).setState({ entryId: id });
  select(editor, [id]);
}
