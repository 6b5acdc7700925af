import type { Id } from '../model/ids';
import type { Character } from '../model/scopes';
import type { Catalog } from '../model/tables';
import { remembered, type Editor } from './editor';
import { CARD_VIEW, navigationStore, openBook, openView } from './navigation';
import { standInOf } from './stand-in-book';
import { newId, workspaceStore } from './workspace';

/** For each card that was opened without lore, the id of the book that stands in. Its address and its chats name that. */
export const standInIdsStore = remembered<Partial<Record<Id, Id>>>('stand-ins', {});

/** The stored books that are bound to a character, those that are on first. */
export function booksOfCard({ bindings }: Pick<Catalog, 'bindings'>, characterId: Id): Id[] {
  const standIn = standInOf({ bindings });
  return bindings
    .filter(
      (binding) => binding.scope === 'character' && binding.targetId === characterId && binding !== standIn,
    )
    .sort((a, b) => Number(b.enabled) - Number(a.enabled))
    .map(({ bookId }) => bookId);
}

/** The card that a book which is not in the library stands in for. */
export function cardBehind(editor: Editor, bookId: Id | undefined): Character | undefined {
  const ids = standInIdsStore(editor).getState();
  const { characters } = workspaceStore(editor).getState();
  return bookId === undefined ? undefined : characters.find(({ id }) => ids[id] === bookId);
}

/** The cards that the open book is bound to. */
export function openCards(editor: Editor): Character[] {
  const { bookId } = navigationStore(editor).getState();
  const { books, characters, bindings } = workspaceStore(editor).getState();
  if (!books.some(({ id }) => id === bookId)) return [cardBehind(editor, bookId) ?? []].flat();
  const bound = new Set(bindings.flatMap((binding) => (binding.bookId === bookId ? [binding.targetId] : [])));
  return characters.filter(({ id }) => bound.has(id));
}

/** The one that the Card page shows. */
export function shownCard(editor: Editor): Character | undefined {
  const cards = openCards(editor);
  return cards.find(({ id }) => id === navigationStore(editor).getState().characterId) ?? cards[0];
}

function standInId(editor: Editor, characterId: Id): Id {
  const workspace = workspaceStore(editor).getState();
  const known = standInIdsStore(editor).getState()[characterId];
  const isStored = workspace.books.some(({ id }) => id === known) && standInOf(workspace)?.bookId !== known;
  const id = known === undefined || isStored ? newId() : known;
  standInIdsStore(editor).setState({ [characterId]: id });
  return id;
}

/** Shows a character's Card page, with its book open. */
export function openCard(editor: Editor, characterId: Id): void {
  const bookIds = booksOfCard(workspaceStore(editor).getState(), characterId);
  const { bookId } = navigationStore(editor).getState();
  const wanted = bookIds.find((id) => id === bookId) ?? bookIds[0] ?? standInId(editor, characterId);
  if (wanted !== bookId) openBook(editor, wanted);
  navigationStore(editor).setState({ characterId });
  openView(editor, CARD_VIEW);
}
