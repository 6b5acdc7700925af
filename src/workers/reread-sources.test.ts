// Beside the worker, because this is where the library and the formats meet.
import fs from 'node:fs';
import { describe, expect, test, vi } from 'vitest';
import { bookChecksums, isAsRead } from '../formats/book-checksums';
import { sourceReader } from '../formats/source-reader';
import { jsonOf, open, save } from '../formats/testing/round-trips';
import { SAMPLES } from '../formats/testing/samples';
import { MIGRATIONS } from '../library/migrations/migrations';
import { openStorage } from '../library/storage/storage';
import { fillStorage, storedValues } from '../library/testing/raw-data';
import { editFirst, newStorageName, openSession, reopen, snapshot } from '../library/testing/sessions';
import { addRecords, editRecords, invertChange, makeChange, removeRecords } from '../model/change';
import { binDeletion } from '../model/edits/history-changes';

// Or a session of the earlier format would try to store a snapshot once it is idle.
vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });

const FORMAT_3 = MIGRATIONS.slice(0, 3);
const loadReader = async () => sourceReader;
const fixture = (name) => fs.readFileSync(new URL(`../library/fixtures/format-3/${name}`, import.meta.url));

async function storedFixture() {
  const name = newStorageName();
  await fillStorage([name, storedValues(fixture('raw-data.zip'))]);
  return name;
}

async function storedBook(session, id) {
  const book = (await session.query('readOverview')).catalog.books.find((each) => each.id === id);
  return { book, folders: await session.read('folders', id), entries: await session.read('entries', id) };
}

const isUnedited = (contents) => isAsRead(contents.book, bookChecksums(contents));

/** The fixture's card, exported as it came, beside the same export of a new import of its file. */
async function exportsOfCard(session) {
  const character = (await session.query('readOverview')).catalog.characters.find(({ source }) => source);
  const picture = await session.readBlob(character.pictureId);
  const blobs = new Map([[character.pictureId, picture]]);
  const stored = { contents: await storedBook(session, 'id40'), character, blobs };
  return [stored, open(picture)].map((card) => jsonOf(save(card, 'same', { container: 'json' })));
}

describe('the fixture of format 3', () => {
  test('exports its unedited card as it came, from the library and from the backup', async () => {
    const restored = await openSession(newStorageName(), { loadReader });
    const backup = await restored.backups.read(new Blob([fixture('backup.zip')]));
    restored.commit(await restored.backups.prepare(backup));
    for (const session of [await openSession(await storedFixture(), { loadReader }), restored]) {
      const [stored, fresh] = await exportsOfCard(session);
      expect(stored).toEqual(fresh);
    }
  });

  test('keeps the members that its sources have and its records lack, once those are filled', async () => {
    const neverRead = `
      UPDATE entries SET record = json_remove(record, '$.fileId');
      UPDATE bases SET record = json_remove(record, '$.fileId');
      UPDATE characters SET record = json_remove(record, '$.firstMessage')`;
    const exportsAfter = async (newlyMapped) => {
      const migrations = [...FORMAT_3, neverRead, { newlyMapped }];
      return exportsOfCard(await openSession(await storedFixture(), { migrations, loadReader }));
    };
    expect((await exportsAfter([]))[0].data.first_mes).toBe('');
    const [stored, fresh] = await exportsAfter([
      { table: 'entries', fields: ['fileId'], layouts: ['card_v3'] },
      { table: 'characters', fields: ['firstMessage'], layouts: ['card_v3'] },
    ]);
    expect(stored).toEqual(fresh);
  });

  test('needs the reader only until a snapshot has stored the migration', async () => {
    const [name, counted] = [await storedFixture(), vi.fn(loadReader)];
    await snapshot(await openSession(name, { loadReader: counted }));
    expect(isUnedited(await storedBook(await openSession(name, { loadReader: counted }), 'id40'))).toBe(true);
    expect(counted).toHaveBeenCalledOnce();
  });

  test('is not called damaged when the reader cannot be fetched', async () => {
    const name = await storedFixture();
    const offline = () => Promise.reject(new Error('Failed to fetch'));
    await expect(openSession(name, { loadReader: offline })).rejects.toThrow('Failed to fetch');
    expect(isUnedited(await storedBook(await openSession(name, { loadReader }), 'id40'))).toBe(true);
  });
});

const additionOf = ({ book, folders, entries }) =>
  makeChange(
    'import',
    [addRecords('books', [book]), addRecords('folders', folders), addRecords('entries', entries)],
    'import',
  );

/** A library of format 3 that holds the book, which then had no checksums. */
async function oldLibrary({ book, ...rest }) {
  const name = newStorageName();
  const session = await openSession(name, { migrations: FORMAT_3 });
  const { checksums, ...source } = book.source;
  const addition = additionOf({ book: { ...book, source }, ...rest });
  session.commit(addition);
  const upgraded = async (migrations = MIGRATIONS) => {
    await session.saveNow();
    return openSession(name, { migrations, loadReader });
  };
  return { name, session, addition, upgraded, id: book.id };
}

describe('a book that was stored without checksums', () => {
  const ROWS = {
    0: { uid: 0, key: ['quay'], content: 'Wet.' },
    1: { uid: 1, key: ['eel'], content: 'Secret.' },
  };
  const world = (more = {}) => open({ entries: ROWS, ...more }).contents;

  test.each(Object.keys(SAMPLES))('gets those of a new import: %s', async (sample) => {
    const { contents } = open(SAMPLES[sample]);
    const { upgraded, id } = await oldLibrary(contents);
    const stored = await storedBook(await upgraded(), id);
    expect(stored.book.source).toEqual(contents.book.source);
    expect(isUnedited(stored)).toBe(true);
  });

  test('is edited until its edits are taken back, before the migration or after it', async () => {
    const { session, upgraded, id } = await oldLibrary(world());
    session.commit(invertChange(await editFirst(session, id, { title: 'Undone' })));
    const standing = await editFirst(session, id, { content: 'Dry.' });
    const now = await upgraded();
    expect(isUnedited(await storedBook(now, id))).toBe(false);
    now.commit(invertChange(standing));
    expect(isUnedited(await storedBook(now, id))).toBe(true);
  });

  test('is unedited when it comes back from the bin', async () => {
    const { session, addition, upgraded, id } = await oldLibrary(world());
    session.commit({ ...invertChange(addition), kind: 'edit' });
    const now = await upgraded();
    now.commit(makeChange('restore', await now.query('stepsFromBin', [id], '~', 'Restored from the bin')));
    expect(isUnedited(await storedBook(now, id))).toBe(true);
  });

  test.each([
    ['the first', 0, {}],
    [
      'the last, which the file’s stale copy still has',
      1,
      { originalData: { entries: Object.values(ROWS) } },
    ],
  ])('is edited if an entry has gone from history too: %s', async (_, place, more) => {
    const contents = world(more);
    const { name, session, id } = await oldLibrary(contents);
    session.commit(makeChange('delete', [removeRecords('entries', [contents.entries[place]])]));
    session.commit(binDeletion([contents.entries[place].id]));
    await reopen(session, name, { migrations: FORMAT_3 });
    expect(isUnedited(await storedBook(await openSession(name, { loadReader }), id))).toBe(false);
  });

  test('is recovered from a library that holds a damaged entry too', async () => {
    const { name, session } = await oldLibrary(world());
    const { book, ...rest } = world({ name: 'Damaged' });
    session.commit(
      additionOf({ ...rest, book: { ...book, source: { ...book.source, checksums: undefined } } }),
    );
    await session.saveNow();
    const storage = await openStorage(name);
    const page = await storage.get('journal', [2, 0]);
    await storage.put(
      'journal',
      { ...page, text: page.text.replace('"content":"Secret."', '"links":5') },
      [2, 0],
    );
    const stopped = await openSession(name, { loadReader });
    expect(await stopped.backups.salvage()).toMatchObject({ books: 2, entries: 3, whole: false });
  });

  test('is edited if it is a duplicate, whatever it is called now', async () => {
    const { book, folders, entries } = world({ name: 'Saltmere' });
    const copy = { ...book, name: 'Saltmere copy' };
    const { session, upgraded, id } = await oldLibrary({ book: copy, folders, entries });
    session.commit(makeChange('rename', [editRecords('books', [copy], { name: book.name })]));
    expect(isUnedited(await storedBook(await upgraded(), id))).toBe(false);
  });
});

test('a home-made list of format 3 gains its notes, and still goes back as it came', async () => {
  const file = [{ title: 'Maren', keywords: 'maren', content: 'A captain.', notes: 'The traitor' }];
  const { contents } = open(file);
  const { upgraded, id } = await oldLibrary({
    ...contents,
    entries: contents.entries.map(({ note, ...entry }) => entry),
  });
  const stored = await storedBook(await upgraded(), id);
  expect(stored.entries[0].note).toBe('The traitor');
  expect(jsonOf(save({ contents: stored }))).toEqual(file);
});

describe('a newly mapped field', () => {
  const rows = [7, 8, 9].map((order, uid) => ({ uid, key: ['quay'], content: `Text ${uid}`, order }));
  const filling = (layout) => [
    ...MIGRATIONS,
    {
      newlyMapped: [
        { table: 'entries', fields: ['order'], layouts: [layout] },
        { table: 'books', fields: ['description'], layouts: [layout] },
      ],
    },
  ];

  async function libraryWithoutOrders() {
    const { book, folders, entries } = open({ description: 'A town.', entries: { ...rows } }).contents;
    const { description, ...lacking } = book;
    const old = { book: lacking, folders, entries: entries.map(({ order, ...entry }) => entry) };
    return { ...(await oldLibrary(old)), entries: old.entries };
  }

  test('is filled only in the layouts named, and leaves an unedited book unedited', async () => {
    const { upgraded, id } = await libraryWithoutOrders();
    const other = await storedBook(await upgraded(filling('agnai')), id);
    expect(other.entries.map(({ order }) => order)).toEqual([undefined, undefined, undefined]);
    const stored = await storedBook(await upgraded(filling('sillytavern')), id);
    expect(stored.entries.map(({ order }) => order)).toEqual([7, 8, 9]);
    expect(stored.book.description).toBe('A town.');
    expect(isUnedited(stored)).toBe(true);
  });

  test('is filled in earlier versions and in the bin, and never over the author’s own value', async () => {
    const { session, upgraded, id, entries } = await libraryWithoutOrders();
    const [own, updated, deleted] = entries;
    const source = { ...updated.source, record: { ...updated.source.record, order: 80 } };
    session.commit(makeChange('edit', [editRecords('entries', [own], { order: 1 })]));
    session.commit(makeChange('update', [editRecords('entries', [updated], { source, content: 'New' })]));
    session.commit(makeChange('edit', [editRecords('entries', [updated], { title: 'Later' })]));
    session.commit(makeChange('delete', [removeRecords('entries', [deleted])]));

    const now = await upgraded(filling('sillytavern'));
    now.commit(
      makeChange('restore', await now.query('stepsFromBin', [deleted.id], '~', 'Restored from the bin')),
    );
    const ordersOf = async (entry) =>
      (await now.query('recordVersions', 'entries', entry.id)).map((v) => v.record.order);
    expect((await now.read('entries', id)).map(({ order }) => order)).toEqual([1, 80, 9]);
    expect([await ordersOf(own), await ordersOf(updated), await ordersOf(deleted)]).toEqual([
      [7],
      [80, 8],
      [],
    ]);
  });
});
