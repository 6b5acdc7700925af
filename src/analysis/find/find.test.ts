import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { applyEdit } from '../../model/change';
import { newEntry } from '../../model/entry';
import { Finder } from './find';
import { replaceChange } from './replace';

const USUAL = {
  parts: ['titles', 'keys', 'content'],
  matchCase: false,
  wholeWords: true,
  isPattern: false,
  keepCapitals: true,
};

function replaceIn(fields, text, replacement, options = {}, ticked = (_hit, _index) => true) {
  const entry = newEntry({ id: 'e', bookId: 'b', place: 0, ...fields });
  const query = { ...USUAL, text, replacement, ...options };
  const hits = new Finder(query).findIn({ table: 'entries', record: entry }).hits.filter(ticked);
  const edit = replaceChange(query, [{ table: 'entries', record: entry, hits }]).steps[0]?.edits[0];
  return edit ? applyEdit(entry, edit) : entry;
}

const replaced = (content, ...rest) => replaceIn({ content }, ...rest).content;

describe('whole words', () => {
  test.each([
    ['Maren', 'Maren of Marenport, Tamaren, Maren2', '# of Marenport, Tamaren, Maren2'],
    ['Maren', "Maren's, Maren’s, 'Maren', Maren-born, d’Maren", "#'s, #’s, '#', #-born, d’#"],
    ['Maren', '_Maren_, __Maren__, Maren_Vale, Maren\u00adport', '_#_, __#__, Maren_Vale, Maren\u00adport'],
    ['Don', 'Don’t tell Don', 'Don’t tell #'],
    ['Neil', 'O’Neil met Neil', 'O’Neil met #'],
    ['Zo', 'Zoë, Zo\u0308e, Zo', 'Zoë, Zo\u0308e, #'],
    ['René', 'René, Rene\u0301, Rene\u0301e, Rene', '#, #, Rene\u0301e, Rene'],
    ['кот', 'Кот, который кот', '#, который #'],
    ['Άρης', 'ΆΡΗΣ και Άρης', '# και #'],
    ['राम', 'राम और रामायण, आराम', '# और रामायण, आराम'],
    ['نور', 'نور نورة', '# نورة'],
    ['Maren', 'Marenは来た。和Maren说。Maren이', '#は来た。和#说。#이'],
    ['マレン', 'マレンはマレンポートの灯台守マレン・ヴェイル', '#はマレンポートの灯台守#・ヴェイル'],
    ['京都', '東京都と京都に行く', '東京都と#に行く'],
    ['玛伦', '昨天玛伦说她是玛伦的朋友', '昨天#说她是#的朋友'],
    ['ตา', 'ตาของฉันอยู่ที่ตาราง', '#ของฉันอยู่ที่ตาราง'],
    ['마렌', '마렌은 마렌포트에서 마렌에게도 타마렌', '#은 마렌포트에서 #에게도 타마렌'],
    ['𠮷', '𠮷 𐐀a', '# 𐐀a'],
    ['a', '𐐀a a𐐀 😀a', '𐐀a a𐐀 😀#'],
    ['{{char}}', 'a{{char}}b', 'a#b'],
    ['a a', 'ba a a', 'ba #'],
  ])('%s in %s', (text, content, expected) => expect(replaced(content, text, '#')).toBe(expected));

  test('counts what it passes over', () => {
    const entry = newEntry({ content: 'Maren, Marenport and Tamaren' });
    expect(
      new Finder({ ...USUAL, text: 'maren', replacement: '' }).findIn({ table: 'entries', record: entry })
        .partials,
    ).toBe(2);
  });

  test('while off, still keeps a letter with its accent', () => {
    expect(replaced('here\u0301 ❤️', 'e', 'o', { wholeWords: false })).toBe('hore\u0301 ❤️');
    expect(replaced('❤️', '❤', '☀', { wholeWords: false })).toBe('☀️');
  });
});

describe('plain text', () => {
  test('follows the capitals that it finds, unless told not to', () => {
    expect(replaced('Maren maren MAREN', 'Maren', 'McKay')).toBe('McKay mckay MCKAY');
    expect(replaced('Eel eel', 'eel', 'pike')).toBe('Pike pike');
    expect(replaced('Maren maren', 'Maren', 'Ida', { keepCapitals: false })).toBe('Ida Ida');
    expect(replaced('Maren maren', 'Maren', 'Ida', { matchCase: true })).toBe('Ida maren');
  });

  test('gives no meaning to signs, and takes either apostrophe', () => {
    expect(replaced('a.b axb', 'a.b', '$& \\n')).toBe('$& \\n axb');
    expect(replaced("Pell's Pell’s", "Pell's", 'her')).toBe('her her');
  });

  test('agrees with replaceAll when nothing else is asked', () => {
    const text = (minLength) => fc.string({ unit: fc.constantFrom(...'ab .$\\\n😀'), minLength });
    const options = { wholeWords: false, matchCase: true };
    fc.assert(
      fc.property(
        text(0),
        text(1).map((sought) => [...sought].slice(0, 2).join('')),
        text(0),
        (content, sought, insert) => {
          expect(replaced(content, sought, insert, options)).toBe(content.replaceAll(sought, () => insert));
        },
      ),
      { seed: 1, numRuns: 500 },
    );
  });
});

describe('patterns', () => {
  const pattern = { isPattern: true, wholeWords: false };

  test.each(['$2 $1', '$<last>|$<none>', '$& $$1 $0 $3 $4', '$10 $01 $'])(
    'reads %s as JavaScript does',
    (template) => {
      const source = '(\\w+), (?<last>\\w+)(!)?';
      expect(replaced('Vale, Maren', source, template, pattern)).toBe(
        'Vale, Maren'.replace(new RegExp(source), template),
      );
    },
  );

  test.each([
    ['a\nb', '^', '- ', '- a\n- b'],
    ['ab\ncd', '.*', '[$&]', '[ab]\n[cd]'],
    ['a; b', '; ', '\\n', 'a\nb'],
    ['Маяк 1', '\\p{L}+', '#', '# 1'],
    ['{{char}} x', '{{(char)}}', '<$1>', '<char> x'],
    ['a\nb', '/a.b/s', '#', '#'],
    ['😀', '', '|', '|😀|'],
  ])('%j: %s', (content, source, template, expected) =>
    expect(replaced(content, source, template, pattern)).toBe(expected),
  );

  test('tries a longer choice to make a whole word', () => {
    expect(replaced('Mar Maren Marenport', 'Mar|Maren', '#', { isPattern: true })).toBe('# # Marenport');
  });

  test('refuses one that is not valid, with the cause', () => {
    expect(() => replaced('', '(a', '', pattern)).toThrow('The pattern is not valid: Unterminated group.');
  });
});

describe('an entry', () => {
  const fields = {
    title: 'Maren',
    name: 'Old Maren',
    keys: ['maren', 'Marenport', '/\\bMaren\\b/i'],
    secondaryKeys: ['Maren'],
    content: 'Maren, Maren',
    note: 'Maren',
  };

  test('changes in its titles, keys and content, and a pattern key stays a pattern', () => {
    expect(replaceIn(fields, 'Maren', 'St. Ida')).toMatchObject({
      title: 'St. Ida',
      name: 'Old St. Ida',
      keys: ['st. ida', 'Marenport', '/\\bSt\\. Ida\\b/i'],
      secondaryKeys: ['St. Ida'],
      content: 'St. Ida, St. Ida',
      note: 'Maren',
    });
    expect(replaceIn({ keys: ['/\\bi\\b/i'] }, 'i', 'we').keys).toEqual(['/\\bwe\\b/i']);
  });

  test('changes only in the chosen parts and the ticked hits', () => {
    expect(
      replaceIn(fields, 'Maren', 'Ida', { parts: ['content'] }, (_, index) => index === 1),
    ).toMatchObject({
      ...fields,
      content: 'Maren, Ida',
    });
  });

  test('is left with no blank or doubled key', () => {
    expect(replaceIn({ keys: ['Maren', 'Ida', 'x', 'x'] }, 'Maren', 'Ida').keys).toEqual(['Ida', 'x', 'x']);
    expect(replaceIn({ keys: ['Maren', 'Old Maren'] }, 'Maren', '').keys).toEqual(['Old']);
  });
});

test('replaces in a card’s name, texts, greetings and tags, and leaves its greetings in their places', () => {
  const query = { ...USUAL, text: 'Maren', replacement: 'Osk' };
  const record = {
    id: 'c',
    name: 'Maren',
    systemPrompt: 'Be Maren.',
    alternateGreetings: ['', 'Osk.', 'Maren.'],
    tags: ['maren', 'osk'],
  };
  const searched = { table: 'characters', record } as const;
  const [step] = replaceChange(query, [{ ...searched, ...new Finder(query).findIn(searched) }]).steps;
  expect([step.table, step.edits[0].after]).toEqual([
    'characters',
    { name: 'Osk', systemPrompt: 'Be Osk.', alternateGreetings: ['', 'Osk.', 'Osk.'], tags: ['osk'] },
  ]);
});
