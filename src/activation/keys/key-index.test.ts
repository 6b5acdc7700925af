import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { RULES } from '../apps/rules';
import { fullCaseFold, lowerCase, SearchText, simpleCaseFold, widestFold } from './folding';
import { patternKey } from './key';
import { KeyIndex } from './key-index';
import { requiredLiterals } from './required-literals';

const RUNS = { seed: 7, numRuns: 400 };

/** Few letters, so that keys overlap; and those whose case changes their length or depends on their neighbours. */
const PIECES = [
  ...'aabAB  _-\n',
  'ß',
  'SS',
  'ẞ',
  'İ',
  'i',
  'ı',
  'I',
  '\u0307',
  'Σ',
  'σ',
  'ς',
  'ſ',
  's',
  '\u212a',
  'k',
  'é',
  '𐐀',
  '𐐨',
  '🐉',
  '\ud801',
  '\udc00',
  '港',
  '{{//x}}',
];
const words = (minLength, maxLength) =>
  fc.array(fc.constantFrom(...PIECES), { minLength, maxLength }).map((pieces) => pieces.join(''));
const options = fc.record({ caseSensitive: fc.boolean(), wholeWords: fc.boolean() });

const { pattern } = fc.letrec((tie) => ({
  atom: fc.oneof(
    { maxDepth: 2 },
    words(1, 3).map((word) => word.replace(/[{}/]/g, '\\$&')),
    fc.constantFrom('.', '\\w', '[ab]', '[^a]', '\\x41', '\\n'),
    fc
      .tuple(fc.constantFrom('(', '(?:', '(?=', '(?!', '(?<=', '(?<!'), tie('pattern'))
      .map(([open, inner]) => `${open}${inner})`),
  ),
  term: fc
    .tuple(tie('atom'), fc.constantFrom('', '', '', '?', '*', '+', '{2}', '{0,1}', '\\b'))
    .map((parts) => parts.join('')),
  pattern: fc
    .array(
      fc.array(tie('term'), { maxLength: 3 }).map((terms) => terms.join('')),
      { minLength: 1, maxLength: 2 },
    )
    .map((alternatives) => alternatives.join('|')),
}));

const owner = (key) => ({ keys: [key] });

function indexOf(owners, cut?) {
  const index = new KeyIndex(cut);
  index.update(owners, new Set());
  return index;
}

function throughIndex(index, owners, raw) {
  const { text, postings } = index.search(raw);
  const offered = new Set([...postings.map((posting) => posting.owner), ...index.unanchored.values()]);
  expect([...offered].filter((one) => !owners.includes(one))).toEqual([]);
  return owners.filter((one) => offered.has(one) && one.keys[0].indexIn(text, {}) >= 0);
}

const escaped = (text) => text.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');

/** Each app's rule for a plain key, written the slow and obvious way. */
const OBVIOUS = {
  sillytavern(key, text, { caseSensitive, wholeWords }) {
    const [needle, hay] = [key.trim(), text].map((side) => (caseSensitive ? side : side.toLowerCase()));
    return wholeWords && !/\s/.test(needle)
      ? new RegExp(`(?<!\\w)${escaped(needle)}(?!\\w)`).test(hay)
      : hay.includes(needle);
  },
  card: (key, text, { caseSensitive }) =>
    caseSensitive ? text.includes(key) : text.toLowerCase().includes(key.toLowerCase()),
  risuai(key, text, { wholeWords }) {
    const [needle, hay] = [key.trim().toLowerCase(), text.toLowerCase().replaceAll('{{//x}}', '')];
    return wholeWords
      ? hay.split(' ').includes(needle)
      : hay.replaceAll(' ', '').includes(needle.replaceAll(' ', ''));
  },
  agnai: (key, text) => new RegExp(`\\b${escaped(key.trim().replace(/[{}_]/g, ''))}\\b`, 'iu').test(text),
};

describe('the index agrees with the obvious search', () => {
  test.each(Object.keys(OBVIOUS))('on plain keys, under the rules of %s', (app) => {
    // A pattern with the flag u never matches half of a pair, which no author can type.
    const usable = (text) => app !== 'agnai' || text.isWellFormed();
    const keyLists = fc.array(fc.tuple(words(1, 3).filter(usable), options), { maxLength: 40, size: 'max' });
    fc.assert(
      fc.property(keyLists, words(8, 30), (list, text) => {
        const owners = list.map(([written, how]) => ({
          ...owner(RULES[app].key(written, how)),
          written,
          how,
        }));
        const found = throughIndex(indexOf(owners, RULES[app].cut), owners, text);
        expect(found).toEqual(owners.filter(({ written, how }) => OBVIOUS[app](written, text, how)));
      }),
      RUNS,
    );
  });

  test.each(['diceframe', 'novelai'])('on plain keys, with each of the keys of %s tried in turn', (app) => {
    fc.assert(
      fc.property(
        fc.array(fc.tuple(words(1, 3), options), { maxLength: 40, size: 'max' }),
        words(8, 30),
        (list, text) => {
          const owners = list.map(([written, how]) => owner(RULES[app].key(written, how)));
          const expected = owners.filter(({ keys }) => keys[0].indexIn(new SearchText(text), {}) >= 0);
          expect(throughIndex(indexOf(owners), owners, text)).toEqual(expected);
        },
      ),
      RUNS,
    );
  });

  test('on patterns', () => {
    const patterns = fc.array(fc.tuple(pattern, fc.constantFrom('', 'i', 'iu', 'u', 'is', 'y')), {
      maxLength: 20,
      size: 'max',
    });
    fc.assert(
      fc.property(patterns, words(4, 12), (list, text) => {
        const owners = list
          .map(([body, flags]) => owner(patternKey(body, body, flags)))
          .filter(({ keys }) => keys[0].pattern);
        const expected = owners.filter(({ keys }) => new RegExp(keys[0].pattern).test(text));
        expect(throughIndex(indexOf(owners), owners, text)).toEqual(expected);
      }),
      RUNS,
    );
  });

  test('on keys longer than an anchor, and on more keys than the first table holds', () => {
    const stem = 'the long and winding name of a place far away over the hills, number';
    const owners = Array.from({ length: 3000 }, (_, n) =>
      owner(RULES.card.key(n % 100 ? `name${n}.` : `${stem} ${n}.`, {})),
    );
    const found = throughIndex(indexOf(owners), owners, `NAME17. ${stem} 200. name2999.`);
    expect(found).toEqual([owners[17], owners[200], owners[2999]]);
  });
});

test('a patched index equals a rebuilt one', () => {
  const edits = fc.array(fc.tuple(fc.array(words(0, 4), { maxLength: 12 }), fc.array(fc.nat())), {
    minLength: 1,
  });
  fc.assert(
    fc.property(edits, words(8, 30), (steps, text) => {
      const index = new KeyIndex();
      let owners = [];
      for (const [written, places] of steps) {
        const added = written.map((key) => owner(RULES.card.key(key, {})));
        const removed = new Set(places.flatMap((place) => owners[place % owners.length] ?? []));
        owners = [...owners.filter((one) => !removed.has(one)), ...added];
        index.update(added, removed);
        const offered = (from) =>
          new Set([...from.search(text).postings.map(({ key }) => key), ...from.unanchored.keys()]);
        const [patched, rebuilt] = [offered(index), offered(indexOf(owners))];
        expect(owners.map(({ keys }) => patched.has(keys[0]))).toEqual(
          owners.map(({ keys }) => rebuilt.has(keys[0])),
        );
        expect(patched.size).toBe(rebuilt.size);
      }
    }),
    RUNS,
  );
});

test('the index offers a text only the keys that are in it', () => {
  const owners = Array.from({ length: 5000 }, (_, n) =>
    owner(patternKey('', `\\bname${n}(?:s|ish)?\\b!|!name${n}!`, 'i')),
  );
  const index = indexOf(owners);
  expect(index.unanchored.size).toBe(0);
  expect(
    index.search('Nothing here but name7.').postings.map((posting) => owners.indexOf(posting.owner)),
  ).toEqual([7]);
});

test('the index’s fold covers every other, for every character that has a case', () => {
  const uncovered = [];
  for (let code = 0; code < 0x1f000; code++) {
    const letter = String.fromCodePoint(code);
    if (!/\p{Cased}/u.test(letter)) continue;
    const forms = [lowerCase, simpleCaseFold, fullCaseFold, (text) => text.toUpperCase()].map((fold) =>
      fold(letter),
    );
    if (forms.some((form) => widestFold(form) !== widestFold(letter))) uncovered.push(letter);
  }
  expect(uncovered).toEqual([]);
});

test.each([
  [/\bMarenport(?:s|ian)?\b/i, ['Marenport']],
  [/(?:lord|lady) Maren/, [' Maren']],
  [/wolf|bear/, ['wolf', 'bear']],
  [/wolf|\d/, ['']],
  [/(?!wolf)a*/, ['']],
])('%s needs one of %j', (regex, literals) => {
  expect(requiredLiterals(regex)).toEqual(literals);
});
