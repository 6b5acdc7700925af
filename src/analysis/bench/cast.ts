import type { Book } from '../../model/book';
import { isBoundTo } from '../../model/edits/book-changes';
import type { Chat, ChatMessage, MessageRole } from '../../model/chat';
import type { Id } from '../../model/ids';
import {
  SCOPE_PRECEDENCE,
  type Binding,
  type Character,
  type Persona,
  type Scope,
  type World,
} from '../../model/scopes';
import type { Catalog } from '../../model/tables';

/** Where and with whom a chat takes place. */
export interface Cast {
  world?: World;
  character?: Character;
  persona?: Persona;
}

/** Tells a book's own chats: those written for it, and those that its card had while it had no book. */
export function isWrittenFor({ books, bindings }: Catalog, bookId: Id | undefined): (chat: Chat) => boolean {
  const ties = bindings.filter((binding) => binding.bookId === bookId && binding.scope === 'character');
  return (chat) =>
    chat.bookId === bookId ||
    (ties.some(({ targetId }) => targetId === chat.characterId) &&
      chat.bookId !== undefined &&
      !books.some(({ id }) => id === chat.bookId));
}

/** The bindings of the book that a chat was written for: those that are on, or all of them if none is. */
function ownBindings({ bindings }: Catalog, chat: Chat): Binding[] {
  const own = bindings.filter(({ bookId }) => bookId === chat.bookId);
  // Switching a book's bindings off takes the book out of its chat, and leaves the cast there.
  return own.some(({ enabled }) => enabled) ? own.filter(({ enabled }) => enabled) : own;
}

/** The chat's own choices, and for the rest what the book that it was written for is bound to. */
export function castOf(catalog: Catalog, chat: Chat): Cast {
  const own = ownBindings(catalog, chat);
  function pick<R extends { id: Id }>(
    records: readonly R[],
    chosenId: Id | undefined,
    scope: Scope,
  ): R | undefined {
    return (
      records.find(({ id }) => id === chosenId) ??
      records.find(({ id }) => own.some((binding) => isBoundTo(binding, scope, id)))
    );
  }
  return {
    world:
      pick(catalog.worlds, chat.worldId, 'world') ??
      catalog.worlds.find(({ primaryBookId }) => primaryBookId === chat.bookId),
    character: pick(catalog.characters, chat.characterId, 'character'),
    persona: pick(catalog.personas, chat.personaId, 'persona'),
  };
}

export type Speakers = Record<MessageRole, string>;

/** Who speaks where a message has no name. With no character or persona, the chat's own names stand in. */
export function speakersOf(
  cast: { character?: { name: string }; persona?: { name: string } },
  messages: readonly ChatMessage[],
): Speakers {
  const named = (role: MessageRole): string | undefined =>
    messages.find((message) => message.role === role && message.name)?.name;
  return {
    user: cast.persona?.name || (named('user') ?? 'User'),
    assistant: cast.character?.name || (named('assistant') ?? 'Character'),
    system: 'System',
    function: 'Function',
  };
}

export interface BookOnOffer {
  book: Book;
  /** What the app is told. A book that nothing ties to the chat is given to it as a global one. */
  scope: Scope;
  /** What ties it to the chat: a binding, only bindings that are switched off, or nothing. */
  tie: 'bound' | 'off' | 'none';
  /** It takes part unless it is left out: a binding brings it, or the chat was written for it. */
  brought: boolean;
  included: boolean;
  /** It is the primary book of the chat's world. */
  primary: boolean;
}

/** Every book in the library, with whether and how it takes part in a chat. */
export function booksOnOffer(catalog: Catalog, chat: Chat): BookOnOffer[] {
  const { world, character, persona } = castOf(catalog, chat);
  const targets = { world: world?.id, character: character?.id, persona: persona?.id, chat: chat.id };
  const applying = new Map<Id, Binding[]>();
  for (const binding of catalog.bindings) {
    const { bookId, scope, targetId } = binding;
    if (scope === 'global' || (targetId !== undefined && targetId === targets[scope]))
      applying.set(bookId, [...(applying.get(bookId) ?? []), binding]);
  }

  const ownOff = ownBindings(catalog, chat).some(({ enabled }) => !enabled);

  // Between entries of equal order, the order of the books decides.
  const rank = ({ id }: Book): number => chat.books?.findIndex(({ bookId }) => bookId === id) ?? 0;
  const books = chat.books ? catalog.books.toSorted((a, b) => rank(a) - rank(b)) : catalog.books;

  return books.map((book) => {
    const primary = world?.primaryBookId === book.id;
    const all = applying.get(book.id) ?? (primary ? [{ scope: 'world', enabled: true }] : []);
    const on = all.filter(({ enabled }) => enabled);
    const isOwn = book.id === chat.bookId;
    const tie = on.length > 0 ? 'bound' : all.length > 0 || (isOwn && ownOff) ? 'off' : 'none';
    const scopes = (tie === 'bound' ? on : all).map(({ scope }) => scope);
    const brought = tie === 'bound' || (tie === 'none' && isOwn);
    const wanted = brought ? !chat.leftOutBookIds?.includes(book.id) : chat.addedBookIds?.includes(book.id);
    const tested = chat.books?.find(({ bookId }) => bookId === book.id);
    return {
      book,
      scope: tested?.scope ?? SCOPE_PRECEDENCE.find((scope) => scopes.includes(scope)) ?? 'global',
      tie: tested ? 'bound' : tie,
      brought,
      included: Boolean(wanted),
      primary: tested ? Boolean(tested.primary) : primary,
    };
  });
}

/** The books that take part in a chat. */
export function testedBookIds(catalog: Catalog, chat: Chat): Id[] {
  return booksOnOffer(catalog, chat).flatMap(({ book, included }) => (included ? book.id : []));
}

/** The chat's values with which a book does, or does not, take part. */
export function choosingBook(
  chat: Chat,
  { book, brought }: BookOnOffer,
  wanted: boolean,
): Pick<Chat, 'addedBookIds' | 'leftOutBookIds'> {
  const listing = (ids: readonly Id[] = [], isListed: boolean): Id[] | undefined => {
    const listed = [...ids.filter((id) => id !== book.id), ...(isListed ? [book.id] : [])];
    return listed.length > 0 ? listed : undefined;
  };
  return {
    addedBookIds: listing(chat.addedBookIds, wanted && !brought),
    leftOutBookIds: listing(chat.leftOutBookIds, !wanted && brought),
  };
}
