import fc from 'fast-check';
import { expect, test } from 'vitest';
import { english } from '../../model/testing/english';
import { anyMessages, callNames, markedTexts, PARALLEL_CHAT } from '../testing/messages';
import { openAiRequest } from './openai-request';

const NAME = /^[a-zA-Z0-9_-]{1,64}$/;

test('every request has valid names, answers each call at once, and keeps each text and each call', () => {
  fc.assert(
    fc.property(anyMessages, (given) => {
      const { messages } = JSON.parse(JSON.stringify(openAiRequest(given).body));
      const waiting = [];
      for (const { role, name, content, tool_calls: calls = [], tool_call_id: id, ...rest } of messages) {
        expect(rest).toEqual({});
        expect(content).toBeTypeOf('string');
        if (name !== undefined) expect(name).toMatch(NAME);
        expect(role).toMatch(waiting.length > 0 ? /^tool$/ : /^(system|user|assistant)$/);
        expect(id).toBe(waiting.shift());
        if (role !== 'assistant') expect(calls).toEqual([]);
        waiting.push(...calls.map((call) => call.id));
      }
      expect(waiting).toEqual([]);
      const calls = messages.flatMap(({ tool_calls = [] }) => tool_calls);
      expect(new Set(calls.map(({ id }) => id)).size).toBe(calls.length);
      expect(calls.map((call) => call.function)).toEqual(
        callNames(given).map((name) => ({ name, arguments: '{}' })),
      );
      expect(markedTexts(messages)).toEqual(markedTexts(given));
    }),
    { seed: 1, numRuns: 1000 },
  );
});

test('calls made at once keep their own results, and a changed name is reported', () => {
  const call = (id, name, args) => ({ id, type: 'function', function: { name, arguments: args } });
  expect(english(openAiRequest(PARALLEL_CHAT))).toEqual({
    body: {
      messages: [
        { role: 'user', name: 'Zoe_O_Neil', content: 'Can we sail?' },
        {
          role: 'assistant',
          content: '',
          tool_calls: [call('call_2_1', 'tide', '{}'), call('call_2_2', 'wind', '{"at":"sea"}')],
        },
        { role: 'tool', tool_call_id: 'call_2_1', content: 'High.' },
        { role: 'tool', tool_call_id: 'call_2_2', content: 'West.' },
      ],
    },
    notes: ['The name “Zoë O’Neil” became “Zoe_O_Neil”.'],
  });
});
