import type { ChatMessage } from '../../model/chat';
import { m, type Message } from '../../model/words/message';

type TurnRule = 'length' | 'alternation' | 'opening' | 'function-name' | 'content';

export interface BrokenRule {
  rule: TurnRule;
  /** The message concerned, by its 0-based place in the list given. */
  index: number;
  /** A sentence that names the message's position. */
  text: Message;
}

type Fault = [TurnRule, Message];

function ruleForRole({ role }: ChatMessage, position: number, turn: number): Fault | undefined {
  if (turn === 0 && role === 'function')
    return [
      'opening',
      m('Message {position, number} is a function result, but the user must speak first.', { position }),
    ];
  if (role === 'system')
    return [
      'alternation',
      m('Message {position, number} is a system message, and ERNIE has no such role.', { position }),
    ];
  if ((role === 'assistant') === (turn % 2 === 1)) return undefined;
  return [
    'alternation',
    role === 'assistant'
      ? m(
          'Message {position, number} is from the assistant, but this turn belongs to the user or a function.',
          { position },
        )
      : m(
          'Message {position, number} is from {role, select, user {the user} other {the function}}, but this turn belongs to the assistant.',
          { position, role },
        ),
  ];
}

function ruleForName(
  { role, name }: ChatMessage,
  position: number,
  previous?: ChatMessage,
): Fault | undefined {
  if (role !== 'function') return undefined;
  const called = previous?.functionCall?.name;
  if (typeof called !== 'string')
    return [
      'function-name',
      m('Message {position, number} is a function result that follows no call.', { position }),
    ];
  if (name === called) return undefined;
  return [
    'function-name',
    m('Message {position, number} must be named “{name}”, like the call before it.', {
      position,
      name: called,
    }),
  ];
}

function ruleForContent(message: ChatMessage, position: number, isLast: boolean): Fault | undefined {
  if (isLast && !message.content.trim())
    return ['content', m('Message {position, number} is the request, and may not be blank.', { position })];
  if (message.content || (message.role === 'assistant' && message.functionCall)) return undefined;
  return [
    'content',
    m('Message {position, number} is empty, which only a function call may be.', { position }),
  ];
}

/** Where a chat departs from ERNIE's turn rules. Hidden messages are never sent, so they take no turn. */
export function brokenTurnRules(messages: readonly ChatMessage[]): BrokenRule[] {
  const sent = messages
    .map((message, index) => ({ message, index }))
    .filter(({ message }) => !message.hidden);
  if (sent.length === 0) return [{ rule: 'length', index: 0, text: m('There is no message to send.') }];
  return sent.flatMap(({ message, index }, turn) => {
    const isLast = turn === sent.length - 1;
    const position = index + 1;
    const broken = [
      ruleForRole(message, position, turn),
      ruleForName(message, position, sent[turn - 1]?.message),
      ruleForContent(message, position, isLast),
    ].filter((found) => found !== undefined);
    if (isLast && turn % 2 === 1)
      broken.push([
        'length',
        m('Message {position, number} is the last, but the number of messages must be odd.', { position }),
      ]);
    return broken.map(([rule, text]) => ({ rule, index, text }));
  });
}
