import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ClassIndex } from './class-index';
import { tryPattern } from './key';
import { requiredClasses } from './required-classes';

const LETTERS = [...'abAB1 \nkſ\u212a𐐀𐐨'];
const ATOMS = [...LETTERS, ...String.raw`. \d \w \W \s [ab] [^a] [a-k] [𐐀b] \p{Lu} \ud801 \1`.split(' ')];
const REPEATS = ['', '', '', '?', '*', '+', '{2}', '{0}', '{1,2}', '{2,}'];

const { sequence } = fc.letrec<{ sequence: string; element: string }>((tie) => ({
  sequence: fc.array(tie('element'), { minLength: 1, maxLength: 3 }).map((parts) => parts.join('')),
  element: fc.oneof(
    { maxDepth: 2 },
    fc.tuple(fc.constantFrom(...ATOMS), fc.constantFrom(...REPEATS)).map((parts) => parts.join('')),
    fc.constantFrom('\\b', '\\B', '^', '$', '|'),
    fc
      .tuple(
        fc.constantFrom('', '?:', '?=', '?!', '?<=', '?<!'),
        tie('sequence'),
        fc.constantFrom(...REPEATS),
      )
      .map(([kind, inner, repeat]) => `(${kind}${inner})${/[=!]/.test(kind) ? '' : repeat}`),
  ),
}));
const patterns = fc.array(fc.tuple(sequence, fc.constantFrom('', 'i', 'u', 'iu', 'ms', 'iv')), {
  size: 'medium',
});
const texts = fc.array(fc.string({ unit: fc.constantFrom(...LETTERS) }), { minLength: 10 });

test('never leaves out a pattern that matches', () => {
  const property = fc.property(patterns, texts, (written, samples) => {
    const valid = written.flatMap(([body, flags]) => tryPattern(body, flags) ?? []);
    const index = new ClassIndex<RegExp>();
    for (const pattern of valid) index.add(pattern, pattern);
    for (const text of samples) {
      const candidates = index.candidatesIn(text);
      expect(valid.filter((pattern) => pattern.test(text) && !candidates.has(pattern))).toEqual([]);
    }
  });
  fc.assert(property, { seed: 7, numRuns: 100 });
});

test.each([
  [/[A-Z]{2}\d+/, [['[A-Z]', '[A-Z]', '\\d']]],
  [/\w+.*\b\d{2,}\s/, [['\\d', '\\d', '\\s']]],
  [/\w(?:\d\d|[xz])/, [['\\d', '\\d'], ['[xz]']]],
  [/\d?|\s/, [[]]],
])('%s is filed under its rarest classes', (pattern, runs) => {
  expect(requiredClasses(pattern)).toEqual(runs);
});

test('follows patterns that come and go after it has searched', () => {
  const index = new ClassIndex<string>();
  index.add(/\d\d/, 'digits');
  expect([...index.candidatesIn('Room X12')]).toEqual(['digits']);
  index.add(/[A-Z]\d/, 'room');
  index.delete('digits');
  expect([...index.candidatesIn('Room X12')]).toEqual(['room']);
  expect([...index.candidatesIn('Room 12')]).toEqual([]);
});
