import { deliveryFor } from '../../activation/app-description';
import { APPS, DEFAULT_APP } from '../../activation/apps/descriptions';
import { rollsForTurn } from '../../activation/rolls';
import { APP_IDS, chatMessageSchema, chatTitle, type Chat } from '../../model/chat';
import type { Id } from '../../model/ids';
import { testedCharacterSchema, type SavedTest, type TestedBook } from '../../model/saved-test';
import { inEnglish } from '../../model/words/language';
import type { Workspace } from '../../model/workspace';
import { booksOnOffer, castOf, speakersOf, type BookOnOffer } from '../bench/cast';
import { chatTestOf, type TestRequest } from '../bench/chat-test';
import { deliveryIn, type BoundBooks } from '../bench/deliveries';

export const MIDDLE_ROLL = 0.5;
export const PASSING_ROLL = rollsForTurn({ kind: 'pass' }, 0)('');
export const FAILING_ROLL = rollsForTurn({ kind: 'fail' }, 0)('');

/** A book as a chat uses it, in terms that no later binding changes. */
export function testedBook(bound: BoundBooks, chat: Chat, { book, scope, primary }: BookOnOffer): TestedBook {
  const named = APP_IDS.flatMap((app) => {
    const delivery = deliveryIn(bound, chat, book, APPS[app]);
    const isImplied = delivery === deliveryFor(APPS[app], book) && !chat.deliveries?.[app];
    return isImplied ? [] : [[app, delivery.id] as const];
  });
  return {
    bookId: book.id,
    scope,
    primary,
    deliveries: named.length > 0 ? Object.fromEntries(named) : undefined,
  };
}

/** A copy of a chat up to the turn that is shown, with how it is tested, and no expectations yet. */
export function testOfChat(
  workspace: Workspace,
  { bookId, chat, messageCount }: TestRequest,
  id: Id,
): SavedTest {
  const messages = workspace.messages[chat.id] ?? [];
  const cast = castOf(workspace, chat);
  const speakers = speakersOf(cast, messages);
  const { settings, tokenizer, timers, rolls, regex } = chat;
  const books = booksOnOffer(workspace, chat).flatMap((offer) =>
    offer.included ? testedBook(workspace, chat, offer) : [],
  );
  // It is listed under the books in it and under the one that it is kept with, and must not vanish as it is saved.
  const isListedHere = books.some((book) => book.bookId === bookId);
  return {
    id,
    name: inEnglish(chatTitle(chat)),
    bookId: (isListedHere && workspace.books.find((book) => book.id === chat.bookId)?.id) || bookId,
    apps: [chat.app ?? DEFAULT_APP],
    books,
    characterId: cast.character?.id,
    character: testedCharacterSchema.parse(cast.character ?? { name: speakers.assistant }),
    personaId: cast.persona?.id,
    persona: { name: speakers.user, description: cast.persona?.description },
    messages: messages.slice(0, messageCount).map((message) => chatMessageSchema.parse(message)),
    settings,
    tokenizer,
    timers,
    variables: chatTestOf(workspace, { bookId, chat }).setup.variables,
    regex,
    roll: rolls && rolls.kind !== 'seeded' ? rollsForTurn(rolls, 0)('') : MIDDLE_ROLL,
    expectations: [],
  };
}
