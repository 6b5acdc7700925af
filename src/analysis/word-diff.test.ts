import fc from 'fast-check';
import { expect, it } from 'vitest';
import { wordDiff } from './word-diff';

const MARKS = { same: ['', ''], removed: ['[-', '-]'], added: ['[+', '+]'] };
const marked = (before, after) =>
  wordDiff(before, after)
    .map(({ kind, text }) => MARKS[kind].join(text))
    .join('');
const without = (parts, kind) => parts.map((part) => (part.kind === kind ? '' : part.text)).join('');

it('marks whole words, and a rewritten phrase as one', () => {
  expect(marked('The ferry leaves at dusk.', 'The ferry leaves at dawn.')).toBe(
    'The ferry leaves at [-dusk-][+dawn+].',
  );
  expect(marked('An old red boat', 'An odd blue boat')).toBe('An [-old red-][+odd blue+] boat');
});

it('goes by characters where there are no spaces', () => {
  expect(marked('灯塔每晚亮三次。', '灯塔每晚亮两次。')).toBe('灯塔每晚亮[-三-][+两+]次。');
});

it('spells both texts', () => {
  const text = fc.string({ unit: fc.constantFrom('a', 'b', ' ', '\n', '.', '霧', '😀', '\u0301') });
  fc.assert(
    fc.property(text, text, (before, after) => {
      const parts = wordDiff(before, after);
      expect([without(parts, 'added'), without(parts, 'removed')]).toEqual([before, after]);
    }),
    { seed: 1, numRuns: 500 },
  );
});

it('falls back to lines when nearly every word of a long passage differs', () => {
  const [before, after] = ['a', 'b'].map((stem) =>
    Array.from({ length: 5000 }, (_, n) => stem + n).join(' '),
  );
  expect(wordDiff(`Kept\n${before}`, `Kept\n${after}`).map(({ kind }) => kind)).toEqual([
    'same',
    'removed',
    'added',
  ]);
});
