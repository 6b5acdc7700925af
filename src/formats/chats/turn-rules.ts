import type { ChatMessage } from '../../model/chat';
import { quoted } from '../../model/wording';

type TurnRule = 'length' | 'alternation' | 'opening' | 'function-name' | 'content';

export interface BrokenRule {
  rule: TurnRule;
  /** The message concerned, by its 0-based place in the list given. */
  index: number;
  /** A sentence that names the message's position. */
  text: string;
}

function ruleForRole({ role }: ChatMessage, turn: number): [TurnRule, string] | undefined {
  if (turn === 0 && role === 'function')
    return ['opening', 'is a function result, but the user must speak first'];
  if (role === 'system') return ['alternation', 'is a system message, and ERNIE has no such role'];
  if ((role === 'assistant') === (turn % 2 === 1)) return undefined;
  const expected = turn % 2 === 1 ? 'the assistant' : 'the user or a function';
  return ['alternation', `is from the ${role}, but this turn belongs to ${expected}`];
}

function ruleForName({ role, name }: ChatMessage, previous?: ChatMessage): [TurnRule, string] | undefined {
  if (role !== 'function') return undefined;
  const called = previous?.functionCall?.name;
  if (typeof called !== 'string') return ['function-name', 'is a function result that follows no call'];
  return name === called
    ? undefined
    : ['function-name', `must be named ${quoted(called)}, like the call before it`];
}

function ruleForContent(message: ChatMessage, isLast: boolean): [TurnRule, string] | undefined {
  if (isLast && !message.content.trim()) return ['content', 'is the request, and may not be blank'];
  if (message.content || (message.role === 'assistant' && message.functionCall)) return undefined;
  return ['content', 'is empty, which only a function call may be'];
}

/** Where a chat departs from ERNIE's turn rules. Hidden messages are never sent, so they take no turn. */
export function brokenTurnRules(messages: readonly ChatMessage[]): BrokenRule[] {
  const sent = messages
    .map((message, index) => ({ message, index }))
    .filter(({ message }) => !message.hidden);
  if (sent.length === 0) return [{ rule: 'length', index: 0, text: 'There is no message to send.' }];
  return sent.flatMap(({ message, index }, turn) => {
    const isLast = turn === sent.length - 1;
    const broken = [
      ruleForRole(message, turn),
      ruleForName(message, sent[turn - 1]?.message),
      ruleForContent(message, isLast),
    ].filter((found) => found !== undefined);
    if (isLast && turn % 2 === 1) broken.push(['length', 'is the last, but their number must be odd']);
    return broken.map(([rule, fault]) => ({ rule, index, text: `Message ${index + 1} ${fault}.` }));
  });
}
