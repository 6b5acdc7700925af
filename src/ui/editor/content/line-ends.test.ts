import fc from 'fast-check';
import { expect, test } from 'vitest';
import { editorOffsets, keepLineEnds, withLineFeeds } from './line-ends';

test('an edit leaves the line ends of the rest as the file had them', () => {
  expect(keepLineEnds('one\r\ntwo\nthree\r\n', 'one\ntwo!\nthree\n')).toBe('one\r\ntwo!\nthree\r\n');
  expect(keepLineEnds('one\r\ntwo', 'one\ntw\no')).toBe('one\r\ntw\r\no');
});

test('what is stored always reads as what the editor shows', () => {
  const text = (...units) => fc.string({ unit: fc.constantFrom(...units), maxLength: 8 });
  fc.assert(
    fc.property(text('a', '\r', '\n', '\r\n'), text('a', 'b', '\n'), (stored, edited) => {
      expect(withLineFeeds(keepLineEnds(stored, edited))).toBe(edited);
      expect(keepLineEnds(stored, withLineFeeds(stored))).toBe(stored);
    }),
    { seed: 1, numRuns: 1000 },
  );
});

test('an offset in the stored text leads to the same letter in the editor', () => {
  const stored = 'a\r\nb\rc\n\r\nd';
  const inEditor = editorOffsets(stored);
  const letters = [...'abcd'].map((letter) => withLineFeeds(stored)[inEditor(stored.indexOf(letter))]);
  expect(letters).toEqual([...'abcd']);
});
