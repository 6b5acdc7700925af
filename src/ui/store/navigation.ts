import { create } from 'zustand';
import type { Id } from '../../model/ids';
import { remembered } from './remembered';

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
export const useNavigation = remembered<Navigation>('navigation', { view: 'entries', pane: 'view' });

/** The entries chosen in the table. It follows the open entry, unless that is one of those chosen. */
export const useSelection = create<{ ids: ReadonlySet<Id> }>(() => ({
  ids: new Set([useNavigation.getState().entryId ?? []].flat()),
}));

const VIEW_IN_SIGHT = { pane: 'view', writing: false } as const;

export function openBook(bookId: Id | undefined): void {
  useNavigation.setState({
    bookId,
    folderId: undefined,
    entryId: undefined,
    view: 'entries',
    ...VIEW_IN_SIGHT,
  });
}

export function openFolder(folderId: Id | undefined): void {
  useNavigation.setState({ folderId, view: 'entries', ...VIEW_IN_SIGHT });
}

export function openView(view: string): void {
  useNavigation.setState({ view, ...VIEW_IN_SIGHT });
}

/** Shows an entry in the editor, opening its book if that is another. It ends a bulk edit, which would hide it. */
export function openEntry({ id, bookId }: { id: Id; bookId: Id }): void {
  if (bookId !== useNavigation.getState().bookId) openBook(bookId);
  useNavigation.setState({ entryId: id, pane: 'entry' });
  useSelection.setState({ ids: new Set([id]) });
}
