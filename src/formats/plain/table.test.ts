import fc from 'fast-check';
import Papa from 'papaparse';
import { describe, expect, it } from 'vitest';
import { POSITIONS } from '../../model/entry';
import { countingIds } from '../../model/ids';
import { DELIMITERS } from '../containers/csv';
import { readTable } from './table';
import { writeTable } from './write-table';
import { guessMapping } from './table-layout';
import { awkwardBooks, awkwardText, entriesWithPaths } from './testing/plain-books';

const FILE = { name: 'Lore', source: { container: 'text', fileName: 'Lore.csv' } };
const read = (text, mapping = guessMapping(text, true).mapping) =>
  readTable(text, mapping, FILE, countingIds());
const lore = (text) => read(text).contents.entries.map(({ title, keys, content }) => [title, keys, content]);

const CLEAN =
  'Title,Keys,Content\nHarbour,"harbour, docks","It freezes.\nEvery year."\nFerry,ferry,Leaves at dusk.\n';
const LORE = [
  ['Harbour', ['harbour', 'docks'], 'It freezes.\nEvery year.'],
  ['Ferry', ['ferry'], 'Leaves at dusk.'],
];

describe('reading a table', () => {
  it.each(['My lore', 'My lore;;'])('passes over the title %j above a header of unknown words', (title) => {
    expect(lore(`${title}\n\nWho;Cues;Blurb\nEel;eel, elver;A long fish`)).toEqual([
      ['Eel', ['eel', 'elver'], 'A long fish'],
    ]);
  });

  it('keeps bars and quotations in the cells of a Markdown table', () => {
    const text = '| Title | Keys | Content |\n|---|:---|---|\n| Eel | /eel\\|elver/ | "Long", they say |';
    expect(lore(text)).toEqual([['Eel', ['/eel|elver/'], '"Long", they say']]);
  });

  it('warns when the text stops before the last row has all its cells', () => {
    expect(read(CLEAN.slice(0, CLEAN.indexOf('rry,L'))).warnings).toMatchObject([{ code: 'maybe-cut-off' }]);
    expect(read(CLEAN.trimEnd()).warnings).toEqual([]);
  });

  it.each(
    Object.entries({
      clean: CLEAN,
      CRLF: CLEAN.replaceAll('\n', '\r\n'),
      'CR alone': CLEAN.replaceAll('\n', '\r'),
      'mixed line ends': CLEAN.replace('dusk.\n', 'dusk.\r\n'),
      semicolons:
        'Title;Keys;Content\nHarbour;harbour, docks;"It freezes.\nEvery year."\nFerry;ferry;Leaves at dusk.',
      tabs: 'Title\tKeys\tContent\nHarbour\tharbour; docks\t"It freezes.\nEvery year."\nFerry\tferry\tLeaves at dusk.',
      'a title above the header': `Lore of Saltmere,,\n\n${CLEAN}`,
      'Excel’s sep line': `sep=,\n${CLEAN}`,
      'empty rows': CLEAN.replace('Ferry', ',,\n\nFerry'),
      'a repeated header': CLEAN.replace('Ferry', 'Title,Keys,Content\nFerry'),
      'other names, in any case': CLEAN.replace(
        'Title,Keys,Content',
        'NAME,key_words (comma separated),description',
      ),
      '“Entry” as the title': CLEAN.replace('Title,Keys,Content', 'Entry,Triggers,Text'),
      'spaces after commas':
        'Title, Keys, Content\nHarbour, "harbour, docks", "It freezes.\nEvery year."\nFerry, ferry, Leaves at dusk.',
      'no header': CLEAN.replace('Title,Keys,Content\n', ''),
      'an unknown header': CLEAN.replace('Title,Keys,Content', 'Otsikko,Avaimet,Teksti'),
    }),
  )('takes %s', (_, text) => {
    expect(lore(text)).toEqual(LORE);
    expect(read(text).warnings).toEqual([]);
  });

  it.each(['1.200E+03', '1,200e3', '1.2E3'])('reads %s as twelve hundred', (order) => {
    expect(read(`Content;Order\nA;${order}`).contents.entries[0].order).toBe(1200);
  });

  it('reads values as people type them', () => {
    const { contents } = read(
      'Content;Order;Chance;Always active;Disable;Position;Folder;Secondary keys\nA;1.200;12,5%;TRUE;x;In the chat;Places > Coast;storm',
    );
    expect(entriesWithPaths(contents)).toMatchObject([
      {
        order: 1200,
        probability: 12.5,
        constant: true,
        enabled: false,
        position: 'depth',
        path: ['Places', 'Coast'],
        selective: true,
      },
    ]);
  });

  it('takes the title as the key when there is no column of keys, and says so', () => {
    const { contents, notes } = read('Term,Definition\nEel,A fish.');
    expect(contents.entries[0].keys).toEqual(['Eel']);
    expect(notes).toMatchObject([{ code: 'keys-from-titles', entryIds: [contents.entries[0].id] }]);
  });

  it('follows a corrected mapping', () => {
    const { contents } = read(CLEAN, { delimiter: ',', headerRow: 0, targets: ['keys', null, 'note'] });
    expect(contents.entries[1]).toMatchObject({ title: '', keys: ['Ferry'], note: 'Leaves at dusk.' });
  });

  it('warns of unquoted commas and of values that it cannot read', () => {
    const { contents, warnings } = read('Title,Order,Content\nEel,soon,Long, thin');
    expect(contents.entries[0].content).toBe('Long, thin');
    expect(warnings.map(({ code }) => code)).toEqual(['repaired', 'unreadable-value']);
  });

  it('keeps a quotation at the start of an unquoted tab-separated cell', () => {
    expect(lore('Title\tContent\nEel\t"Slippery" is the word\nCod\t"Dull" too')[1][2]).toBe('"Dull" too');
  });

  it('refuses a broken quoted cell with its line', () => {
    expect(() => read(CLEAN.slice(0, CLEAN.indexOf('year')))).toThrow(/cut off.*line 2/);
    expect(() => read('Title,Content\nA,b\nEel,"a "slippery" fish"\n')).toThrow(/line 3.*twice/);
  });

  it('does not take prose for a table', () => {
    expect(guessMapping('Well, it rained.\nThen, it stopped.', false)).toBeUndefined();
  });
});

describe('writing a table', () => {
  const books = awkwardBooks({
    note: awkwardText,
    order: fc.oneof(
      fc.integer(),
      fc.integer({ min: -9999, max: 9999 }).map((n) => n / 1000),
    ),
    position: fc.constantFrom(...POSITIONS),
    constant: fc.boolean(),
  });
  const meaning = (contents) =>
    entriesWithPaths(contents).map((entry) => [
      [
        entry.title,
        entry.content,
        entry.keys,
        entry.secondaryKeys,
        entry.enabled,
        entry.path,
        entry.note ?? '',
      ],
      [
        entry.order ?? 100,
        entry.position ?? 'before_char',
        entry.constant ?? false,
        entry.secondaryKeys.length > 0 && entry.selective,
      ],
    ]);

  it('brings every cell back unchanged, and none can be a formula', () => {
    fc.assert(
      fc.property(books, fc.constantFrom(...DELIMITERS), (contents, delimiter) => {
        const { text } = writeTable(contents, delimiter);
        expect(meaning(read(text).contents)).toEqual(meaning(contents));
        const cells = Papa.parse(text, { delimiter, newline: '\n' }).data.flat();
        expect(cells.filter((cell) => /^([\t\r]|\s*[=+@-])/.test(cell) && !/^-[\d.]+$/.test(cell))).toEqual(
          [],
        );
      }),
      { seed: 1, numRuns: 400 },
    );
  });

  it('keeps a table’s own columns and spellings, and changes only what was edited', () => {
    const text =
      '"Lore"\n"Name";"Colour";"Text";"Active"\n"Eel";"green";"A fish.";"TRUE"\n"Cod";"";"Another.";"TRUE"\n';
    const { contents } = read(text);
    expect(writeTable(contents).text).toBe(text);
    const entries = contents.entries.with(1, { ...contents.entries[1], enabled: false });
    expect(writeTable({ ...contents, entries }).text).toBe(
      text.replace('"Another.";"TRUE"', '"Another.";"no"'),
    );
  });
});
