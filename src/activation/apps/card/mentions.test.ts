import fc from 'fast-check';
import { expect, test } from 'vitest';
import { inEnglish } from '../../../model/words/language';
import { lorebook, tryBook } from '../../testing/scenarios';

const word = fc.constantFrom('wolf', 'Wolf', 'bear', 'owl', '7');
const anyEntry = fc
  .record({
    keys: fc.array(fc.oneof(word, fc.constant('\\d')), { minLength: 1, maxLength: 2 }),
    secondary_keys: fc.array(word, { maxLength: 1 }),
    selective: fc.boolean(),
    case_sensitive: fc.boolean(),
    use_regex: fc.boolean(),
    content: fc.constantFrom(
      'An owl.',
      '@@scan_depth 1\nText.',
      '@@scan_depth 5\n@@exclude_keys bear\nText.',
    ),
  })
  .map((entry) => ({ ...entry }));
const anyMessage = fc.record({ role: fc.constant('user'), content: word, hidden: fc.boolean() });

test('a turn of a replay has the reasons that it has when scanned alone', async () => {
  await fc.assert(
    fc.asyncProperty(
      fc.array(anyEntry, { minLength: 1, maxLength: 5 }),
      fc.constantFrom({}, { scan_depth: 0 }, { scan_depth: 2 }, { scan_depth: 3, recursive_scanning: true }),
      fc.array(anyMessage, { minLength: 10, maxLength: 10 }),
      fc.array(fc.nat(10), { minLength: 2, maxLength: 6 }),
      fc.boolean(),
      async (entries, book, chat, drawn, inOrder) => {
        const counts = inOrder ? drawn.toSorted((a, b) => a - b) : drawn;
        async function reasons(counts) {
          const more = { turns: counts.map((messages) => ({ messages })) };
          const { turns, id } = await tryBook('card', lorebook(entries, book), chat, more);
          return turns.map((turn) => entries.map((_, place) => inEnglish(turn.reason(id(place)).text)));
        }
        const alone = await Promise.all(counts.map((count) => reasons([count])));
        expect(await reasons(counts)).toEqual(alone.flat());
      },
    ),
    { seed: 1, numRuns: 100 },
  );
});

test('a replay with no scan depth tries a pattern on each message once', async () => {
  let tries = 0;
  const chat = Array.from({ length: 50 }, (_, index) => `Calm ${'x'.repeat(index)}`);
  await tryBook('card', lorebook([{ keys: ['\\d'], use_regex: true }]), chat, {
    turns: chat.map((_, index) => ({ messages: index + 1 })),
    watch: { before: () => tries++ },
  });
  expect(tries).toBe(chat.length);
});
