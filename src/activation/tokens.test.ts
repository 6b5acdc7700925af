import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { TOKENIZER_IDS } from '../model/chat';
import { BoundedCache } from './bounded-cache';
import { LineScale, loadTokenizer } from './tokens';

test.each([
  ['estimate', 4],
  ['o200k', 2],
  ['cl100k', 2],
  ['llama3', 2],
])('%s counts plain text, nothing, and text that spells a special token', async (id, count) => {
  const tokens = await loadTokenizer(id);
  expect([tokens.count('hello world'), tokens.count('')]).toEqual([count, 0]);
  expect(tokens.count('<|endoftext|>')).toBeGreaterThan(1);
});

test.each(TOKENIZER_IDS)(
  'under %s, lines weighed one by one come to the count of the joined text',
  async (id) => {
    const tokens = await loadTokenizer(id);
    const line = fc
      .array(fc.constantFrom('wolf', ' the', '.', '\n', ' ', '/', '港', '42'))
      .map((parts) => parts.join(''));
    fc.assert(
      fc.property(fc.array(line), (lines) => {
        const scale = new LineScale(tokens);
        lines.forEach((text) => scale.add(text));
        expect(tokens.tokensOf(scale.weight)).toBe(tokens.count(lines.map((text) => `${text}\n`).join('')));
      }),
      { seed: 3, numRuns: 150 },
    );
  },
);

test('the cache keeps what is in use, and forgets the rest', () => {
  const compute = vi.fn((text) => text.length);
  const cache = new BoundedCache(compute, 1000);
  cache.get('forgotten');
  for (let count = 0; count < 100; count++) [`text ${count}`, 'in use'].forEach((text) => cache.get(text));
  cache.get('forgotten');
  const times = (text) => compute.mock.calls.filter(([asked]) => asked === text).length;
  expect([times('in use'), times('forgotten')]).toEqual([1, 2]);
});
