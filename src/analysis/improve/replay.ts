import { APPS } from '../../activation/apps/descriptions';
import { turnsOf } from '../../activation/chat-window';
import { placeInChat, type PromptTemplate } from '../../activation/prompt-template';
import { isSilent, type Turn } from '../../activation/turn';
import type { ChatMessage } from '../../model/chat';
import type { Id } from '../../model/ids';
import { sameItems } from '../../model/support/lists';
import type { Bench } from '../bench/bench';
import type { ChatTest } from '../bench/chat-test';
import type { Job } from '../timeline/job';

/** What is kept of a turn, to set beside the same turn with another version of the book. */
interface PlayedTurn {
  /** The place of its chat among those replayed. */
  chat: number;
  messageCount: number;
  tokens: number;
  /** The active entries that sent any text. */
  fired: Id[];
  /** Whether the lore ahead of the chat is other than on the turn before. Unset on a chat's first turn. */
  breaksCache?: boolean;
}

export interface Replay {
  tests: readonly ChatTest[];
  turns: PlayedTurn[];
}

/** The first turn that sees a message, as the number of messages that it sees. */
export function turnSeeing(messages: readonly ChatMessage[], messageIndex: number): number {
  return turnsOf(messages).find((count) => count > messageIndex) ?? messages.length;
}

/** The figure on the test's budget meter, unless the app's budget is not in tokens. */
function loreTokens({ budget, active }: Turn): number {
  return budget.unit === 'tokens' ? budget.used : active.reduce((sum, { tokens }) => sum + tokens, 0);
}

/** The places and texts of the lore that stands before the first message. */
function loreAhead({ before, inChat = {} }: PromptTemplate, { prompt }: Turn): string[] {
  const sent = prompt.filter(({ text }) => text !== '');
  const inSlots = before.flatMap((part) =>
    'slot' in part ? sent.filter(({ slot }) => slot === part.slot) : [],
  );
  const atStart = sent.filter(({ slot, depth = 0 }) => {
    const rule = inChat[slot];
    return rule?.from === 'start' && placeInChat(rule, depth, 0) <= 0;
  });
  return [...inSlots, ...atStart].flatMap(({ slot, text }) => [slot, text]);
}

/** Replays whole chats, one after another. Ask nothing else of the bench until the job has ended or been dropped. */
export function* replayChats(bench: Bench, tests: readonly ChatTest[]): Job<Replay> {
  const turnCount = tests.reduce((sum, { messages }) => sum + turnsOf(messages).length, 0);
  const turns: PlayedTurn[] = [];
  for (const [chat, test] of tests.entries()) {
    let lastAhead: string[] | undefined;
    for (const turn of bench.engine(test).replay(test.messages)) {
      const ahead = loreAhead(APPS[test.app].prompt, turn);
      turns.push({
        chat,
        messageCount: turn.messageCount,
        tokens: loreTokens(turn),
        fired: turn.active.map(({ id }) => id).filter((id) => !isSilent(turn, id)),
        breaksCache: lastAhead && !sameItems(ahead, lastAhead),
      });
      lastAhead = ahead;
      yield { share: turns.length / turnCount };
    }
  }
  return { tests, turns };
}
