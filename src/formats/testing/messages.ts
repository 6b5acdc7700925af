import fc from 'fast-check';
import { MESSAGE_ROLES } from '../../model/chat';
import { readJsonChats } from '../chats/json-chats';

const maybe = (...values) => fc.constantFrom(undefined, ...values);

/** Each message that says something says `<N>`, with its own number. */
export const anyMessages = fc
  .array(
    fc.record({
      role: fc.constantFrom(...MESSAGE_ROLES),
      name: maybe('tide', 'wind', 'Ann Lee', '安娜', 'A'.repeat(70)),
      content: fc.constantFrom('', ' \n', 'text', 'text', 'text'),
      functionCall: maybe(
        { name: 'tide', arguments: '{}' },
        { name: 'wind' },
        {},
        { name: 'tide', arguments: {}, further: [{ name: 'wind' }, { name: 'tide' }] },
      ),
      hidden: maybe(undefined, undefined, true),
      inserted: maybe(undefined, true),
    }),
    { maxLength: 12, size: 'max' },
  )
  .map((messages) =>
    messages.map((message, place) => ({
      ...message,
      content: message.content.replace('text', `<${place}>`),
      inserted: message.role !== 'function' && !message.functionCall && message.inserted,
    })),
  );

const sent = (messages) => messages.filter(({ hidden }) => !hidden);

export const markedTexts = (messages) => (JSON.stringify(sent(messages)).match(/<\d+>/g) ?? []).sort();

export const callNames = (messages) =>
  sent(messages)
    .filter(({ role, functionCall }) => role === 'assistant' && functionCall)
    .flatMap(({ functionCall }) => [functionCall, ...(functionCall.further ?? [])])
    .map(({ name = 'unnamed_function' }) => name);

/** Two calls at once, answered in the other order, as an import stores them. */
export const PARALLEL_CHAT = readJsonChats([
  { role: 'user', name: 'Zoë O’Neil', content: 'Can we sail?' },
  {
    role: 'assistant',
    content: null,
    tool_calls: [
      { id: 'a', type: 'function', function: { name: 'tide', arguments: '{}' } },
      { id: 'b', type: 'function', function: { name: 'wind', arguments: '{"at":"sea"}' } },
    ],
  },
  { role: 'tool', tool_call_id: 'b', content: 'West.' },
  { role: 'tool', tool_call_id: 'a', content: 'High.' },
]).chats[0].messages;
