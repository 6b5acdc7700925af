import type { Id } from '../model/ids';
import { editorStore, remembered, type Editor } from './editor';
import { isEditingLayout, layoutHabitsStore, screenStore, type EditingLayout, type Layout } from './layouts';

/** On a narrow screen, one of these shows at a time. */
export type Pane = 'library' | 'view' | 'entry' | 'test';

export const CARD_VIEW = 'card';

export interface Navigation {
  bookId?: Id;
  /** The table shows this folder and those inside it; unset, the whole book. The outline has its cursor on it. */
  folderId?: Id;
  entryId?: Id;
  /** Which of the book's cards the author opened. */
  characterId?: Id;
  /** `entries`, the id of one of the book's other views, or, with no book, `library`. */
  view: string;
  pane: Pane;
  layout: Layout;
}

/** Where the author is. Any id here may name something that has since been deleted. */
export const navigationStore = remembered<Navigation>('navigation', {
  view: 'entries',
  pane: 'view',
  layout: 'table',
});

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

/** Table, with the entry and the whole test beside its view. The card's page needs their room for its words. */
export function isWorkbench({ layout, view }: Navigation): boolean {
  return layout === 'table' && view !== CARD_VIEW;
}

/** Beside the card, another view in Write, or the Test layout, the entry shows only if it was opened from there. */
export function showsEntry(place: Navigation, narrow: boolean): boolean {
  const { layout, view, pane } = place;
  return pane === 'entry' || (!narrow && (isWorkbench(place) || (layout === 'write' && view === 'entries')));
}

/** What to set for the list of entries, or a view in its place, to be on the screen. */
export function viewInSight(editor: Editor): { pane: Pane; layout: EditingLayout } {
  const { layout } = navigationStore(editor).getState();
  return {
    pane: 'view',
    layout: isEditingLayout(layout) ? layout : layoutHabitsStore(editor).getState().lastEditing,
  };
}

/** The author's own choice, which later imports follow. A narrow screen gives the test the window in any layout. */
export function chooseLayout(editor: Editor, layout: Layout): void {
  if (isEditingLayout(layout)) {
    layoutHabitsStore(editor).setState({ preferred: layout });
    navigationStore(editor).setState({ layout, view: 'entries', pane: 'view' });
  } else if (layout === 'test' && screenStore(editor).getState().narrow)
    navigationStore(editor).setState({ pane: 'test' });
  else {
    layoutHabitsStore(editor).setState({ lastEditing: viewInSight(editor).layout });
    navigationStore(editor).setState({ layout, view: 'entries', pane: layout === 'test' ? 'test' : 'view' });
  }
}

/** Brings the test's results into sight, which only Table has room for beside its own work. */
export function showTest(editor: Editor): void {
  if (isWorkbench(navigationStore(editor).getState())) navigationStore(editor).setState({ pane: 'test' });
  else chooseLayout(editor, 'test');
}

export function openBook(
  editor: Editor,
  bookId: Id | undefined,
  layout = navigationStore(editor).getState().layout,
): void {
  navigationStore(editor).setState({
    bookId,
    folderId: undefined,
    entryId: undefined,
    characterId: undefined,
    view: 'entries',
    pane: 'view',
    layout,
  });
}

/** Closes the open work, for the page of all cards and books. */
export function openLibrary(editor: Editor): void {
  openBook(editor, undefined, viewInSight(editor).layout);
  navigationStore(editor).setState({ view: 'library' });
}

export function openFolder(editor: Editor, folderId: Id | undefined): void {
  navigationStore(editor).setState({ folderId, view: 'entries', ...viewInSight(editor) });
}

export function openView(editor: Editor, view: string): void {
  navigationStore(editor).setState({ view, ...viewInSight(editor) });
}

/** Shows an entry in the editor, opening its book if that is another. It ends a bulk edit, which would hide it. */
export function openEntry(editor: Editor, { id, bookId }: { id: Id; bookId: Id }): void {
  if (bookId !== navigationStore(editor).getState().bookId) openBook(editor, bookId);
  navigationStore(editor).setState(({ layout, folderId }) => ({
    entryId: id,
    pane: 'entry',
    folderId: layout === 'write' ? undefined : folderId,
  }));
  selectionStore(editor).setState({ ids: new Set([id]) });
}

/** Puts away the entry that shows beside the table, a view or the test. Only the table also lets go of it. */
export function closeEntry(editor: Editor): void {
  navigationStore(editor).setState(({ layout, entryId }) => ({
    entryId: layout === 'table' ? undefined : entryId,
    pane: layout === 'test' ? 'test' : 'view',
  }));
}

export function select(editor: Editor, ids: Iterable<Id>): void {
  selectionStore(editor).setState({ ids: new Set(ids) });
}

/** As `openEntry`, but a narrow screen stays on the pane that it shows. */
export function chooseAlone(editor: Editor, id: Id): void {
  navigationStore(editor).setState({ entryId: id });
  select(editor, [id]);
}
