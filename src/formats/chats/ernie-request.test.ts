import fc from 'fast-check';
import { expect, test } from 'vitest';
import { anyMessages, callNames, markedTexts, PARALLEL_CHAT } from '../testing/messages';
import { ernieRequest } from './ernie-request';
import { brokenTurnRules } from './turn-rules';

test('every request obeys the turn rules, and keeps each text once and each call', () => {
  fc.assert(
    fc.property(anyMessages, (given) => {
      const body = JSON.parse(JSON.stringify(ernieRequest(given).body));
      const written = body.messages.map(({ function_call, ...rest }) => ({
        ...rest,
        functionCall: function_call,
      }));
      expect(brokenTurnRules(written)).toEqual([]);
      expect(markedTexts([body])).toEqual(markedTexts(given));
      expect(written.flatMap(({ functionCall }) => functionCall ?? [])).toEqual(
        callNames(given).map((name) => ({ name, arguments: '{}' })),
      );
    }),
    { seed: 1, numRuns: 5000 },
  );
});

test('calls made at once follow one another, each with its own result', () => {
  expect(ernieRequest(PARALLEL_CHAT).body.messages).toEqual([
    { role: 'user', content: 'Can we sail?' },
    { role: 'assistant', content: '', function_call: { name: 'tide', arguments: '{}' } },
    { role: 'function', name: 'tide', content: 'High.' },
    { role: 'assistant', content: '', function_call: { name: 'wind', arguments: '{"at":"sea"}' } },
    { role: 'function', name: 'wind', content: 'West.' },
  ]);
});

test('a chat that already obeys them is left as it is', () => {
  const messages = [
    { role: 'user', content: 'Is the tide in?' },
    { role: 'assistant', content: 'Yes.' },
    { role: 'user', content: 'Good.' },
  ];
  expect(ernieRequest(messages)).toEqual({ body: { messages }, notes: [] });
});
