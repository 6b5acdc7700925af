import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { booksOf } from '../../formats/card-lore';
import { utf8 } from '../../formats/containers/bytes';
import { exportBook } from '../../formats/export-book';
import { readFile } from '../../formats/read-file';
import { addRecords, invertChange, makeChange } from '../../model/change';
import { addBooks } from '../../model/edits/book-changes';
import { newEntry } from '../../model/entry';
import { countingIds } from '../../model/ids';
import { applyChange, bookContents, EMPTY_WORKSPACE } from '../../model/workspace';
import { mergeWork } from './merge';

const newId = countingIds();

/** Entries name their folder, which is made for them. No id is shared with another side. */
function side(rows, settings = {}) {
  const id = newId();
  const names = [...new Set(rows.flatMap(({ folder }) => folder ?? []))].sort();
  const folders = names.map((name, index) => ({ id: `${id}/${name}`, bookId: id, name, place: index - 9 }));
  const entries = rows.map(({ folder, ...fields }, place) =>
    newEntry({ id: newId(), bookId: id, place, ...(folder && { folderId: `${id}/${folder}` }), ...fields }),
  );
  return { contents: { book: { id, name: 'Fish', revision: 0, ...settings }, folders, entries } };
}

function file(data, name = 'fish.json') {
  const draft = readFile(
    { name, bytes: utf8(typeof data === 'string' ? data : JSON.stringify(data)) },
    { newId },
  );
  return { contents: booksOf(draft)[0], card: draft.characters[0] };
}

/** `choose` gives the choice for a change, or nothing for the default. Every merge is checked to undo exactly. */
function merged(base, mine, theirs, choose = () => undefined) {
  const { changes, steps } = mergeWork({ base, mine, theirs });
  const stored = [...addBooks([mine.contents]), addRecords('characters', mine.card ? [mine.card] : [])];
  const before = applyChange(EMPTY_WORKSPACE, { steps: stored });
  const change = makeChange('merge', steps(new Map(changes.map((each) => [each.id, choose(each)]))));
  const after = applyChange(before, change);
  expect(applyChange(after, invertChange(change))).toEqual(before);
  const [contents, [card]] = [bookContents(after, mine.contents.book.id), after.characters];
  return { ...contents, contents, card, changes, conflicts: changes.filter(({ conflict }) => conflict) };
}

const written = ({ contents, card }) =>
  JSON.parse(
    new TextDecoder().decode(
      exportBook({ contents, character: card, blobs: new Map(), format: 'same' }).bytes,
    ),
  );

const said = ({ contents: { entries, folders } }) =>
  entries.map(({ title, content, keys, order, folderId }) => [
    title,
    content,
    keys.toSorted(),
    order,
    folders.find(({ id }) => id === folderId)?.name,
  ]);

describe.each([
  ['English', (n) => `word${n}`, ' '],
  ['Chinese', (n) => String.fromCodePoint(0x4e00 + n), ''],
])('the laws of the merge, in %s', (_, word, space) => {
  const some = (max) => fc.uniqueArray(fc.nat(9), { maxLength: max });
  const bases = fc.array(fc.record({ words: fc.array(fc.nat(9), { maxLength: 12 }), keys: some(3) }), {
    maxLength: 5,
  });
  const kinds = fc.constantFrom(
    'insert',
    'insert',
    'replace',
    'cut',
    'key',
    'unkey',
    'order',
    'move',
    'remove',
    'add',
    'swap',
  );
  const edits = fc.array(fc.record({ kind: kinds, row: fc.nat(4), at: fc.nat(12) }), { maxLength: 8 });

  /** The words that an edit brings are numbered from `fresh`, so each is one side's alone. */
  function edited(base, steps, fresh) {
    const rows = base.map(({ words, keys }, n) => ({
      title: `Entry ${n}`,
      words: [...words],
      keys: [...keys],
      order: 100,
      folder: 'Sea',
    }));
    for (const { kind, row: n, at } of steps) {
      const row = rows[n % rows.length];
      if (kind === 'add')
        rows.splice(n, 0, {
          title: `New ${fresh}`,
          words: [fresh],
          keys: [fresh++],
          order: 100,
          folder: 'Sea',
        });
      else if (!row) continue;
      else if (kind === 'insert' || kind === 'replace')
        row.words.splice(at, Number(kind === 'replace'), fresh++);
      else if (kind === 'cut') row.words.splice(at, 2);
      else if (kind === 'key') row.keys.push(fresh++);
      else if (kind === 'unkey') row.keys.shift();
      else if (kind === 'order') row.order = at;
      else if (kind === 'move') row.folder = `Pool ${at % 2}`;
      else if (kind === 'swap') rows.push(...rows.splice(rows.indexOf(row), 1));
      else rows.splice(rows.indexOf(row), 1);
    }
    return side(
      rows.map(({ words, keys, ...row }) => ({
        ...row,
        content: words.map(word).join(space),
        keys: keys.map(word),
      })),
    );
  }
  const holds = (law) => fc.assert(fc.property(bases, edits, edits, law), { seed: 18, numRuns: 200 });

  it('one side unchanged gives the other', () =>
    holds((base, steps) => {
      const [first, same, other] = [edited(base, [], 0), edited(base, [], 0), edited(base, steps, 100)];
      for (const result of [merged(first, same, other), merged(first, other, same)]) {
        expect(result.conflicts).toEqual([]);
        expect(said(result)).toEqual(said(other));
      }
    }));

  it('the same edit on both sides is no conflict, and no change', () =>
    holds((base, steps) => {
      expect(merged(edited(base, [], 0), edited(base, steps, 100), edited(base, steps, 100)).changes).toEqual(
        [],
      );
    }));

  it('no word of either side vanishes without a conflict', () =>
    holds((base, myEdits, theirEdits) => {
      const sides = [edited(base, [], 0), edited(base, myEdits, 100), edited(base, theirEdits, 200)];
      const textOf = ({ contents }) =>
        contents.entries.map(({ content, keys }) => `${content} ${keys}`).join();
      const newWords = (work) =>
        Array.from({ length: 120 }, (_, n) => word(100 + n)).filter((each) => textOf(work).includes(each));
      const result = merged(...sides);
      const offered = JSON.stringify(
        result.conflicts.map(({ theirs, kind, record }) => (kind === 'added' ? record : theirs)),
      );
      for (const each of newWords(sides[1])) expect(textOf(result)).toContain(each);
      for (const each of newWords(sides[2])) expect(textOf(result) + offered).toContain(each);
      for (const each of newWords(sides[2])) expect(textOf(merged(...sides, () => 'theirs'))).toContain(each);
    }));

  it('skipping everything changes nothing', () =>
    holds((base, myEdits, theirEdits) => {
      const mine = edited(base, myEdits, 100);
      expect(merged(edited(base, [], 0), mine, edited(base, theirEdits, 200), () => 'mine').contents).toEqual(
        mine.contents,
      );
    }));
});

const EEL = { title: 'Eel', keys: ['eel'], content: 'Long.', fileId: 1 };
const COD = { title: 'Cod', keys: ['cod'], content: 'Dull.', fileId: 2 };
const eel = (content) => side([{ ...EEL, content }]);
const summary = ({ changes }) =>
  changes.map(({ kind, field, conflict = '' }) => `${kind} ${field} ${conflict}`.trim());

describe('text', () => {
  it('joins two edits to one Chinese sentence', () => {
    const { entries, conflicts } = merged(
      eel('港口在冬天结冰'),
      eel('旧港口在冬天结冰'),
      eel('港口在春天结冰'),
    );
    expect([entries[0].content, conflicts]).toEqual(['旧港口在春天结冰', []]);
  });

  it.each([
    [undefined, 'It freezes early. Eels wake.'],
    ['theirs', 'It freezes late. Eels wake.'],
    [{ text: 'often' }, 'It freezes often. Eels wake.'],
  ])('settles a conflict as %j, and takes the rest', (choice, expected) => {
    const sides = [
      'It freezes yearly. Eels sleep.',
      'It freezes early. Eels sleep.',
      'It freezes late. Eels wake.',
    ];
    expect(merged(...sides.map(eel), ({ conflict }) => conflict && choice).entries[0].content).toBe(expected);
  });
});

describe('pairing', () => {
  it('follows an entry through a new title, new text and a new id', () => {
    const theirs = side([
      { ...EEL, content: 'Longer.', fileId: 7 },
      { ...COD, title: 'Codfish' },
    ]);
    expect(summary(merged(side([EEL, COD]), side([EEL, COD]), theirs))).toEqual([
      'text content',
      'text title',
      'arrangement fileId',
    ]);
  });

  it('does not take a reused id for the same entry', () => {
    expect(summary(merged(side([EEL]), side([EEL]), side([{ ...COD, fileId: 1 }])))).toEqual([
      'added',
      'removed',
    ]);
  });

  it('gives a new entry a free number if its own is taken or missing', () => {
    const theirs = side([EEL, { title: 'Ray', fileId: 2 }, { title: 'Gar' }]);
    expect(merged(side([EEL]), side([EEL, COD]), theirs).entries.map(({ fileId }) => fileId)).toEqual([
      1, 2, 3, 4,
    ]);
  });

  it('takes a renamed folder as one change, and my new entry stays in it', () => {
    const inFolder = (folder, ...rows) => side(rows.map((row) => ({ ...row, folder })));
    const result = merged(inFolder('Fish', EEL), inFolder('Fish', EEL, COD), inFolder('Food', EEL));
    expect([summary(result), said(result).map((row) => row.at(-1))]).toEqual([
      ['value name'],
      ['Food', 'Food'],
    ]);
  });

  it('compares links by the entries that they lead to', () => {
    const [mine, theirs] = [side([EEL, COD]), side([EEL, COD])];
    for (const { contents } of [mine, theirs]) contents.entries[0].links = [contents.entries[1].id];
    expect(merged(undefined, mine, theirs).changes).toEqual([]);
  });
});

describe('what a file cannot say is left alone', () => {
  const mine = side([
    { ...EEL, enabled: false, order: 7, secondaryKeys: ['sea'], sticky: 2, folder: 'Fish' },
  ]);
  const world = (row) => ({ entries: { 1: { uid: 1, comment: 'Eel', key: ['eel'], ...row } } });
  it.each([
    ['a.csv', 'Title,Content,Tags\nEel,Long.,', []],
    ['a.md', '# Fish\n\n## Eel\n\nLonger.', ['text content']],
    ['a.json', world({ content: 'Longer.' }), ['text content']],
    ['a.json', world({ content: 'Long.', sticky: null, disable: false }), ['value enabled', 'value sticky']],
  ])('%s %j', (name, data, expected) => {
    expect(summary(merged(mine, mine, file(data, name)))).toEqual(expected);
  });

  it('as is what an export fills in, such as the entries of a folder that is off', () => {
    const off = side([{ ...EEL, folder: 'Fish' }]);
    off.contents.folders[0].off = true;
    const exported = side([{ ...EEL, enabled: false, fileId: '1', mode: 'normal', selective: true }]);
    expect(merged(off, off, exported).changes).toEqual([]);
  });
});

it('with no base, asks about each difference and keeps mine', () => {
  const mine = side([EEL, COD]);
  const result = merged(undefined, mine, side([{ ...EEL, content: 'Longer.' }, { title: 'Ray' }]));
  expect(summary(result)).toEqual(['value content unknown', 'added  unknown', 'removed  unknown']);
  expect(result.contents).toEqual(mine.contents);
});

it('merges a card’s own fields, its book’s settings, and members that we only keep', () => {
  const card = (data, book, row) =>
    file({
      spec: 'chara_card_v2',
      spec_version: '2.0',
      data: {
        ...{
          name: 'Maren',
          description: 'She rows. She sings.',
          alternate_greetings: ['Hello.'],
          extensions: { old: 1 },
        },
        ...data,
        character_book: {
          ...book,
          entries: [{ keys: ['eel'], content: 'Long.', extensions: { depth: 2, ...row } }],
        },
      },
    });
  const result = merged(
    card(),
    card({ description: 'She sails. She sings.', alternate_greetings: ['Hi.'] }, {}, { mine: true }),
    card(
      {
        description: 'She rows. She hums.',
        alternate_greetings: ['Hello.', 'Aboard!'],
        extensions: { fav: true },
      },
      { scan_depth: 9, author: 'Osk' },
      JSON.parse('{"chub": {"stars": 3}, "__proto__": {"kept": 1}}'),
    ),
  );
  const { data } = written(result);
  expect(result.conflicts).toEqual([]);
  expect(data).toMatchObject({
    description: 'She sails. She hums.',
    alternate_greetings: ['Hi.', 'Aboard!'],
    character_book: { scan_depth: 9, author: 'Osk' },
  });
  expect(data.extensions).toEqual({ fav: true, world: 'Maren' });
  expect(JSON.stringify(data.character_book.entries[0].extensions)).toBe(
    '{"depth":2,"mine":true,"chub":{"stars":3},"__proto__":{"kept":1}}',
  );
});
