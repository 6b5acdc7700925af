import type { Chat, StoredMessage } from '../../model/chat';
import { isBoundTo } from '../../model/edits/book-changes';
import type { Entry } from '../../model/entry';
import type { Id } from '../../model/ids';
import type { SavedTest } from '../../model/saved-test';
import type { Character } from '../../model/scopes';
import type { Catalog } from '../../model/tables';
import type { Workspace } from '../../model/workspace';
import { castOf } from '../bench/cast';

export interface HolderOf {
  entries: Entry;
  characters: Character;
  chats: Chat;
  messages: StoredMessage;
  tests: SavedTest;
}

export type HolderTable = keyof HolderOf;

/** The records that share a book's variables. */
export type Holders = { [T in HolderTable]: readonly HolderOf[T][] };

/** A book shares its variables with its card, that card's other books, and the chats that they are tested with. */
export function variableOwners(
  catalog: Catalog,
  bookId: Id,
  shownChat: Chat,
): { bookIds: Id[]; characters: Character[]; chats: Chat[] } {
  const { bindings } = catalog;
  const tested = castOf(catalog, shownChat).character;
  const booksOf = ({ id }: Character): Id[] =>
    bindings.flatMap((binding) => (isBoundTo(binding, 'character', id) ? binding.bookId : []));
  const characters = catalog.characters.filter((one) => one === tested || booksOf(one).includes(bookId));
  const bookIds = Array.from(new Set([bookId, ...characters.flatMap(booksOf)]));
  const chats = catalog.chats.filter(
    (chat) =>
      chat.id === shownChat.id ||
      bookIds.some((id) => id === chat.bookId) ||
      characters.some(({ id }) => id === chat.characterId),
  );
  return { bookIds, characters, chats };
}

/** Of the books and chats, only what is loaded. */
export function holdersOf(workspace: Workspace, bookId: Id, shownChat: Chat): Holders {
  const { bookIds, characters, chats } = variableOwners(workspace, bookId, shownChat);
  return {
    entries: bookIds.flatMap((id) => workspace.entries[id] ?? []),
    characters,
    chats,
    messages: chats.flatMap(({ id }) => workspace.messages[id] ?? []),
    tests: workspace.tests.filter((test) => bookIds.includes(test.bookId)),
  };
}
