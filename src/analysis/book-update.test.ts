import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { utf8 } from '../formats/containers/bytes';
import { readFile } from '../formats/read-file';
import { addRecords, invertChange, makeChange } from '../model/change';
import { newEntry } from '../model/entry';
import { countingIds } from '../model/ids';
import { NO_OWN_WORK } from '../model/own-work';
import { applyChange, bookContents, EMPTY_WORKSPACE } from '../model/workspace';
import { compareBooks } from './book-update';
import { additionSteps, updateSteps } from './book-update-steps';

/** Entries name their folder, which is made for them. */
function book(id, rows, settings = {}) {
  const names = [...new Set(rows.flatMap(({ folder }) => folder ?? []))];
  return {
    book: { id, name: id, revision: 0, ...settings },
    folders: names.map((name, place) => ({ id: `${id}/${name}`, bookId: id, name, place })),
    entries: rows.map(({ folder, ...fields }, index) =>
      newEntry({
        id: `${id}${index}`,
        bookId: id,
        place: 10 + index,
        ...(folder && { folderId: `${id}/${folder}` }),
        ...fields,
      }),
    ),
  };
}

function applied(current, steps) {
  const stored = [
    addRecords('books', [current.book]),
    addRecords('folders', current.folders),
    addRecords('entries', current.entries),
  ];
  const before = applyChange(EMPTY_WORKSPACE, makeChange('add', stored));
  const change = makeChange('update', steps);
  const after = applyChange(before, change);
  expect(applyChange(after, invertChange(change))).toEqual(before);
  return bookContents(after, current.book.id);
}

const compare = (current, incoming) => compareBooks(current, incoming, NO_OWN_WORK);
const summary = ({ differences }) =>
  differences.map(({ kind, id, fields = [] }) => [kind, id, ...fields].join(' '));

const EEL = { title: 'Eel', keys: ['eel'], content: 'Long.', fileId: 1 };
const COD = { title: 'Cod', keys: ['cod'], content: 'Dull.', fileId: 2 };

describe('comparing a file with a book', () => {
  it('follows an entry through a new title, new text and a new id', () => {
    const incoming = book('b', [
      { ...COD, title: 'Codfish' },
      { ...EEL, content: 'Longer.', fileId: 7 },
    ]);
    expect(summary(compare(book('a', [EEL, COD]), incoming))).toEqual([
      'changed a1 title',
      'changed a0 content fileId',
    ]);
  });

  it('does not take a reused id for the same entry', () => {
    const comparison = compare(book('a', [EEL]), book('b', [{ ...COD, fileId: 1 }]));
    expect(summary(comparison)).toEqual(['added b0', 'removed a0']);
  });

  it('sees no change in an assumed value, or in what the file cannot say', () => {
    const current = book('a', [{ ...EEL, order: 100, tags: [], sticky: 3, folder: 'Fish' }]);
    const table = readFile(
      { name: 'b.csv', bytes: utf8('Title,Content,Order,Tags\nEel,Long.,,') },
      { newId: countingIds() },
    );
    expect(compare(current, table.books[0])).toEqual({ differences: [], unchanged: 1 });
  });

  describe('changes only the fields that a file has', () => {
    const current = book('a', [
      { ...EEL, enabled: false, order: 7, secondaryKeys: ['sea'], sticky: 2, folder: 'Fish' },
    ]);
    const world = (row) =>
      JSON.stringify({ entries: { 1: { uid: 1, comment: 'Eel', key: ['eel'], ...row } } });
    it.each([
      ['a.md', '# Book\n\n## Eel\n\nLonger.', ['changed a0 content']],
      ['a.md', '# Book\n\n## Eel\n- Keys: Eel\n- Enabled: yes', ['changed a0 enabled keys']],
      ['a.json', world({ content: 'Longer.' }), ['changed a0 content']],
      ['a.json', world({ content: 'Long.', sticky: null, disable: false }), ['changed a0 enabled sticky']],
    ])('%s %j', (name, text, expected) => {
      const comparison = compare(
        current,
        readFile({ name, bytes: utf8(text) }, { newId: countingIds() }).books[0],
      );
      expect(summary(comparison)).toEqual(expected);
      expect(comparison.differences[0].moved).toBeUndefined();
    });
  });

  it('leaves the folders alone if the file has none, as after an app that drops them', () => {
    expect(summary(compare(book('a', [{ ...EEL, folder: 'Fish' }]), book('b', [EEL])))).toEqual([]);
  });

  it('sees no edit in what an export fills in, such as the entries of a folder that is off', () => {
    const current = book('a', [{ ...EEL, folder: 'Fish' }]);
    current.folders[0].off = true;
    const exported = { ...EEL, folder: 'Fish', enabled: false, fileId: '1', mode: 'normal', selective: true };
    expect(summary(compare(current, book('b', [exported])))).toEqual([]);
  });

  it('compares links by the entries that they lead to', () => {
    const current = book('a', [{ ...EEL, links: ['a1'] }, COD]);
    expect(summary(compare(current, book('b', [COD, { ...EEL, links: ['b0'] }])))).toEqual([]);
  });
});

describe('updating a book', () => {
  const word = fc.constantFrom('', 'a', 'b', 'c');
  // A repeated id is given up on the way in, so the ids of one book differ here.
  const rows = fc.uniqueArray(
    fc.record({
      title: word,
      content: word,
      keys: fc.array(word, { maxLength: 2 }),
      fileId: fc.nat(7),
      folder: fc.constantFrom(undefined, 'X', 'Y'),
    }),
    { maxLength: 6, selector: ({ fileId }) => fileId },
  );

  it('leaves nothing to update when all is accepted, and can be undone', () => {
    const said = ({ entries, folders }) =>
      entries
        .map(({ title, content, keys, fileId, folderId }) =>
          JSON.stringify([title, content, keys, fileId, folders.find(({ id }) => id === folderId)?.name]),
        )
        .sort();
    fc.assert(
      fc.property(rows, rows, (ours, theirs) => {
        const [current, incoming] = [
          book('a', ours),
          book('b', [...theirs, { ...COD, fileId: 9, folder: 'X' }], { scanDepth: 3 }),
        ];
        const updated = applied(
          current,
          updateSteps(current, incoming, compare(current, incoming).differences, countingIds()),
        );
        expect(said(updated)).toEqual(said(incoming));
        expect(updated.book.scanDepth).toBe(3);
      }),
      { seed: 1, numRuns: 300 },
    );
  });

  it('leaves alone what was skipped', () => {
    const [current, incoming] = [
      book('a', [EEL, COD]),
      book('b', [
        { ...EEL, content: 'Longer.' },
        { title: 'Ray', folder: 'New' },
      ]),
    ];
    const accepted = compare(current, incoming).differences.filter(({ kind }) => kind === 'changed');
    const { entries, folders } = applied(current, updateSteps(current, incoming, accepted, countingIds()));
    expect(entries.map(({ id, content }) => `${id} ${content}`)).toEqual(['a0 Longer.', 'a1 Dull.']);
    expect(folders).toEqual([]);
  });
});

it('adds to a book without overwriting, sharing the folders that have one path', () => {
  const [current, incoming] = [
    book('a', [{ ...EEL, folder: 'Fish' }]),
    book('b', [
      { ...EEL, folder: 'Fish' },
      { ...COD, folder: 'Food' },
    ]),
  ];
  const { entries, folders } = applied(current, additionSteps(current, incoming, countingIds()));
  expect(entries.map(({ id, folderId }) => `${id} ${folderId}`)).toEqual([
    'a0 a/Fish',
    'b0 a/Fish',
    'b1 b/Food',
  ]);
  expect(folders.map(({ name }) => name)).toEqual(['Fish', 'Food']);
});
