import fc from 'fast-check';
import { expect, test } from 'vitest';
import { MESSAGE_ROLES } from '../../model/chat';
import { ernieRequest } from './ernie-request';
import { brokenTurnRules } from './turn-rules';

const maybe = (...values) => fc.constantFrom(undefined, ...values);

const anyMessages = fc
  .array(
    fc.record({
      role: fc.constantFrom(...MESSAGE_ROLES),
      name: maybe('tide', 'Ann'),
      content: fc.constantFrom('', ' \n', 'text', 'text', 'text'),
      functionCall: maybe({ name: 'tide', arguments: '{}' }, { name: 'wind' }, {}),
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

test('every request obeys the turn rules, and keeps each text once and each call', () => {
  fc.assert(
    fc.property(anyMessages, (given) => {
      const text = JSON.stringify(ernieRequest(given).body);
      const written = JSON.parse(text).messages.map(({ function_call, ...rest }) => ({
        ...rest,
        functionCall: function_call,
      }));
      expect(brokenTurnRules(written)).toEqual([]);
      const sent = given.filter(({ hidden }) => !hidden);
      expect((text.match(/<\d+>/g) ?? []).sort()).toEqual(
        sent
          .map(({ content }) => content.trim())
          .filter(Boolean)
          .sort(),
      );
      const calls = (messages) =>
        messages.flatMap(({ role, functionCall }) => (role === 'assistant' && functionCall) || []);
      expect(calls(written)).toEqual(calls(sent));
    }),
    { seed: 1, numRuns: 5000 },
  );
});

test('a chat that already obeys them is left as it is', () => {
  const messages = [
    { role: 'user', content: 'Is the tide in?' },
    { role: 'assistant', content: 'Yes.' },
    { role: 'user', content: 'Good.' },
  ];
  expect(ernieRequest(messages)).toEqual({ body: { messages }, notes: [] });
});
