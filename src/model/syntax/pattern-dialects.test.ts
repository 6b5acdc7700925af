import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { english } from '../testing/english';
import {
  dialectDifference,
  keyError,
  keyMismatch,
  passesDiceFrameImport,
  patternError,
} from './pattern-dialects';

const patterns = (text) => text.raw[0].trim().split(/\s+/);

describe('a pattern in JavaScript and in Python', () => {
  it.each(patterns`
    (?=a)b (?<=ab|cd)e (a)\1 (a|b)+\1 (?:(a)\1)? [a-z-] a+?b{2,3}? \x41\u0041 \/ \\d [\b] a{} a{x \0\101 ^.$ 😀 [[a]
  `)('%s means the same in both', (body) => {
    expect(patternError(body, 'javascript')).toBeUndefined();
    expect(patternError(body, 'python')).toBeUndefined();
    expect(dialectDifference(body)).toBeUndefined();
  });

  it.each(patterns`
    (?<n>a)\k<n> (?<=a+) (?<=a|bc) [^] [] [\w-a] \cJ \e \1(a) (a\1) \p{L} \u{41} \x4 \8 \400 (?<=(a)\1)
  `)('%s compiles only in JavaScript', (body) => {
    expect(patternError(body, 'javascript')).toBeUndefined();
    expect(english(dialectDifference(body))).toMatch(/^Python rejects it/);
  });

  it.each(patterns`
    (?P<n>a)(?P=n) (?i)a (?i:a) (?#x) (a)?(?(1)b|c) a++ (?>a) (?<=a)* (?x)a#(
  `)('%s compiles only in Python', (body) => {
    expect(patternError(body, 'python')).toBeUndefined();
    expect(english(dialectDifference(body))).toMatch(/^JavaScript rejects it/);
  });

  it.each(patterns`(a a) [a * a** ^* a{3,2} [z-a] a(?i) (?P<1>a) (?P=n) (?(2)a)`)(
    '%s compiles in neither',
    (body) => {
      expect(patternError(body, 'javascript')).toBeTruthy();
      expect(patternError(body, 'python')).toBeTruthy();
      expect(dialectDifference(body)).toBeUndefined();
    },
  );

  it.each([
    ['gate \\d', '\\d covers every script'],
    ['[\\W]', '\\W covers every script'],
    ['a\\sb', 'same spaces'],
    ['\\beel', '\\b knows the letters'],
    ['door\\Z', '\\Z is an anchor'],
    ['\\N{DASH}', '\\N is an escape'],
    ['\\U00000041', '\\U is an escape'],
    ['a{,2}', '{,2} is a repeat'],
    ['[]a]', 'start of a class'],
    ['(a)?\\1b', 'was skipped'],
    ['(a)|b\\1', 'was skipped'],
    ['\\ud83d\\ude00', 'half of a character'],
  ])('%s compiles in both, with another meaning', (body, reason) => {
    expect(english(dialectDifference(body))).toContain(reason);
  });

  it('agrees with the JavaScript engine, and never throws', () => {
    const text = fc.string({ unit: fc.constantFrom(...'ab1,-^$.*+?|()[]{}\\<=!Pd'), maxLength: 10 });
    const compiles = (body) => {
      try {
        return Boolean(new RegExp(body));
      } catch {
        return false;
      }
    };
    fc.assert(
      fc.property(text, (body) => {
        dialectDifference(body);
        expect(patternError(body, 'javascript') === undefined).toBe(compiles(body));
      }),
      { seed: 1, numRuns: 3000 },
    );
    expect(english(patternError('('.repeat(50_000), 'python'))).toMatch(/too deeply/);
    expect(english(patternError('('.repeat(50_000), 'javascript'))).toMatch(/too deeply/);
  });
});

describe('a key', () => {
  it('is a pattern between slashes, or when the entry says so', () => {
    expect(keyError('(ferry', 'javascript')).toBeUndefined();
    expect(english(keyError('(ferry', 'javascript', true))).toBe('unterminated group');
    expect(english(keyError('/(ferry/i', 'javascript'))).toBe('unterminated group');
    expect(keyError('/(ferry/i', 'python')).toBeUndefined();
    expect(english(keyError('/\\e/u', 'javascript'))).toBe('invalid escape');
    expect(english(keyError('/a/ii', 'javascript'))).toMatch(/flag/);
  });

  it('loses its flags in DiceFrame', () => {
    expect(english(keyMismatch('/cat/i'))).toMatch(/no flags/);
    expect(keyMismatch('/cat/')).toBeUndefined();
    expect(keyMismatch('cat\\d')).toBeUndefined();
    expect(english(keyMismatch('cat\\d', true))).toMatch(/every script/);
  });

  it('passes DiceFrame’s import by a cruder check than ours', () => {
    expect(['\\\\d', '(?<n>a)', '\\Z', '(?P<n>a)'].map(passesDiceFrameImport)).toEqual([
      false,
      false,
      true,
      true,
    ]);
  });
});
