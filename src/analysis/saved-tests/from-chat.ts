import { DEFAULT_APP } from '../../activation/apps/descriptions';
import { rollsForTurn } from '../../activation/rolls';
import { chatMessageSchema, chatTitle } from '../../model/chat';
import type { Id } from '../../model/ids';
import { testedCharacterSchema, type SavedTest } from '../../model/saved-test';
import type { Workspace } from '../../model/workspace';
import { booksOnOffer, castOf, speakersOf } from '../bench/cast';
import type { TestRequest } from '../bench/chat-test';

export const MIDDLE_ROLL = 0.5;
export const PASSING_ROLL = rollsForTurn({ kind: 'pass' }, 0)('');
export const FAILING_ROLL = rollsForTurn({ kind: 'fail' }, 0)('');

/** A copy of a chat up to the turn that is shown, with how it is tested, and no expectations yet. */
export function testOfChat(
  workspace: Workspace,
  { bookId, chat, messageCount }: TestRequest,
  id: Id,
): SavedTest {
  const messages = workspace.messages[chat.id] ?? [];
  const cast = castOf(workspace, chat, bookId);
  const speakers = speakersOf(cast, messages);
  const { settings, tokenizer, timers, deliveries, rolls } = chat;
  return {
    id,
    name: chatTitle(chat),
    bookId,
    apps: [chat.app ?? DEFAULT_APP],
    books: booksOnOffer(workspace, chat, bookId).flatMap(({ book, scope, included, primary }) =>
      included ? { bookId: book.id, scope, primary, deliveries } : [],
    ),
    characterId: cast.character?.id,
    character: testedCharacterSchema.parse(cast.character ?? { name: speakers.assistant }),
    personaId: cast.persona?.id,
    persona: { name: speakers.user, description: cast.persona?.description },
    messages: messages.slice(0, messageCount).map((message) => chatMessageSchema.parse(message)),
    settings,
    tokenizer,
    timers,
    roll: rolls && rolls.kind !== 'seeded' ? rollsForTurn(rolls, 0)('') : MIDDLE_ROLL,
    expectations: [],
  };
}
