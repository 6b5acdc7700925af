import { editorStore, type Editor } from '../../editor/editor';
import { navigationStore } from '../../editor/navigation';
import { booksOfCard, openCards } from '../../editor/open-card';
import { workspaceStore } from '../../editor/workspace';
import type { Id } from '../../model/ids';
import type { MergeTarget } from '../merge/merging';
import { fileLinksStore, type FileLink } from './file-links';

/** What stands between a book and its file. `changed`: the file has changes that have not been merged. */
export type Trouble = 'changed' | 'no-access' | 'missing';

export const troubleStore = editorStore<Partial<Record<Id, Trouble>>>(() => ({}));

export const canLinkFiles = (): boolean => 'showOpenFilePicker' in globalThis;

/** A card that was linked without lore takes along the book that has since been started in it. */
export function targetOf(editor: Editor, { bookId, characterId }: FileLink): MergeTarget {
  const workspace = workspaceStore(editor).getState();
  const digest = workspace.characters.find(({ id }) => id === characterId)?.source?.digest;
  const isOwn = (id: Id): boolean =>
    workspace.books.some((book) => book.id === id && book.source?.digest === digest);
  return {
    bookId: bookId ?? booksOfCard(workspace, characterId ?? '').find(isOwn),
    characterId,
    isLinked: true,
  };
}

/** That of the open book, or of its card if the book is in no file of its own. */
export function openLink(editor: Editor): FileLink | undefined {
  const { bookId, view } = navigationStore(editor).getState();
  const { links } = fileLinksStore(editor).getState();
  const { books } = workspaceStore(editor).getState();
  if (bookId === undefined || links.length === 0 || view === 'library') return undefined;
  const cardIds = openCards(editor).map(({ id }) => id);
  return (
    links.find((link) => link.bookId === bookId && books.some(({ id }) => id === bookId)) ??
    links.find(({ id }) => cardIds.includes(id))
  );
}
