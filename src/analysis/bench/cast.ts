import type { Book } from '../../model/book';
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

/** The chat's own choices, and for the rest what the open book is bound to. */
export function castOf(catalog: Catalog, chat: Chat, bookId: Id): Cast {
  const own = catalog.bindings.filter((binding) => binding.bookId === bookId && binding.enabled);
  function pick<R extends { id: Id }>(
    records: readonly R[],
    chosenId: Id | undefined,
    scope: Scope,
  ): R | undefined {
    return (
      records.find(({ id }) => id === chosenId) ??
      records.find(({ id }) => own.some((binding) => binding.scope === scope && binding.targetId === id))
    );
  }
  return {
    world:
      pick(catalog.worlds, chat.worldId, 'world') ??
      catalog.worlds.find(({ primaryBookId }) => primaryBookId === bookId),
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
    user: cast.persona?.name ?? named('user') ?? 'User',
    assistant: cast.character?.name ?? named('assistant') ?? 'Character',
    system: 'System',
    function: 'Function',
  };
}

export interface BookOnOffer {
  book: Book;
  scope: Scope;
  /** It takes part unless it is left out: a binding brings it, or the chat was written for it. */
  brought: boolean;
  included: boolean;
  /** It is the primary book of the chat's world. */
  primary: boolean;
}

/** Every book in the library, with whether and how it takes part in a test. The open book always does. */
export function booksOnOffer(catalog: Catalog, chat: Chat, bookId: Id): BookOnOffer[] {
  const { world, character, persona } = castOf(catalog, chat, bookId);
  const targets = { world: world?.id, character: character?.id, persona: persona?.id, chat: chat.id };
  const applies = ({ scope, targetId }: Binding): boolean =>
    scope === 'global' || (targetId !== undefined && targetId === targets[scope]);
  const scopes = new Map<Id, Scope[]>();
  for (const binding of catalog.bindings)
    if (binding.enabled && applies(binding))
      scopes.set(binding.bookId, [...(scopes.get(binding.bookId) ?? []), binding.scope]);

  return catalog.books.map((book) => {
    const primary = world?.primaryBookId === book.id;
    const bound = SCOPE_PRECEDENCE.find((scope) => scopes.get(book.id)?.includes(scope));
    const brought = bound !== undefined || primary || book.id === chat.bookId;
    const wanted = brought ? !chat.leftOutBookIds?.includes(book.id) : chat.addedBookIds?.includes(book.id);
    const scope = bound ?? (primary ? 'world' : 'global');
    return { book, scope, brought, included: book.id === bookId || Boolean(wanted), primary };
  });
}
