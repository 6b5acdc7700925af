import fs from 'node:fs';
import { beforeEach, describe, expect, test } from 'vitest';
import { SET_ASIDE_NOTE } from './backups';
import { MIGRATIONS } from '../migrations/migrations';
import { keysBetween, openStorage } from '../storage/storage';
import { fillStorage, rawDataOf, storedValues } from '../testing/raw-data';
import {
  addBook,
  contentsOf,
  editFirst,
  newStorageName,
  openSession,
  snapshot,
  stateOf,
} from '../testing/sessions';

const TEXTS = Array.from({ length: 1200 }, (_, index) => `${index} `.repeat(100));
let name, storage;

/** Record 1 is in both snapshots, record 2 in the newer (slot 0), and records 3 and 4 only in the journal. */
beforeEach(async () => {
  name = newStorageName();
  const session = await openSession(name);
  session.commit(addBook('a', TEXTS));
  await snapshot(session);
  session.commit(addBook('b', ['two']));
  await snapshot(session);
  session.commit(addBook('c', ['three', 'intact']));
  await editFirst(session, 'b', { content: 'four' });
  await session.saveNow();
  storage = await openStorage(name);
});

async function alter(store, key, change) {
  await storage.put(store, change(await storage.get(store, key)), key);
}

/** All that is stored, but for the head, which names the tab that last opened it. */
async function rawData() {
  return storedValues(await rawDataOf(name)).filter(({ store }) => store !== 'head');
}

/** Opens the library, sees that it stops and writes nothing, and carries on with what can be recovered. */
async function recover() {
  const stopped = await openSession(name);
  expect(stateOf(stopped)).toMatchObject({ status: 'stopped', fault: { kind: 'damaged' } });
  const before = await rawData();
  expect(() => stopped.commit(addBook('d', []))).toThrow('Nothing can be changed');
  await snapshot(stopped);
  const { whole, withLostSettings } = await stopped.backups.salvage();
  expect(await rawData()).toEqual(before);

  await stopped.backups.adoptSalvage();
  const session = await openSession(name);
  expect(stateOf(session)).toEqual({ status: 'saved' });
  expect((await session.readNote(SET_ASIDE_NOTE)).size).toBeGreaterThan(1000);
  return { session, whole, withLostSettings };
}

test.each([
  ['a flipped bit', () => alter('chunks', [0, 5], (chunk) => chunk.with(9, chunk[9] ^ 1))],
  ['a missing chunk', () => storage.delete('chunks', [0, 0])],
  ['an unreadable manifest', () => storage.put('manifests', 'rubbish', 0)],
  ['a lost head', () => storage.delete('head', 'head')],
])('%s costs nothing', async (_, damage) => {
  await damage();
  const { session, whole } = await recover();
  expect([whole, session.entryCounts]).toEqual([true, { a: 1200, b: 1, c: 2 }]);
  expect(await contentsOf(session, 'b')).toEqual(['four']);
});

test('a damaged journal record gives up its readable lines, and the records after it', async () => {
  await alter('journal', [3, 0], (page) => ({
    ...page,
    text: page.text.replace('"three"', '"thr').replace('"name":"c"', ''),
  }));
  const { session, whole } = await recover();
  expect(whole).toBe(false);
  expect([await contentsOf(session, 'c'), await contentsOf(session, 'b')]).toEqual([['intact'], ['four']]);
  expect(session.catalog.books.at(-1).name).toBe('Recovered entries');
});

test('the loss of the last journal record is noticed', async () => {
  await storage.delete('journal', [4, 0]);
  const { session, whole } = await recover();
  expect([whole, await contentsOf(session, 'b')]).toEqual([false, ['two']]);
});

test('two damaged snapshots make good each other’s holes', async () => {
  // Both are among the entries. The chunks before them hold the first page of each table.
  await storage.delete('chunks', [0, 12]);
  await storage.delete('chunks', [1, 16]);
  const { session, whole } = await recover();
  expect([whole, await contentsOf(session, 'a')]).toEqual([false, TEXTS]);
});

describe('with both snapshots damaged', () => {
  const source = { format: 'csv', record: { 'My column': 'My words', depth: 77123 } };

  beforeEach(async () => {
    const session = await openSession(name);
    await editFirst(session, 'c', { source, constant: true });
    await snapshot(session);
    await editFirst(session, 'b', { title: 'So that the snapshots differ' });
    await snapshot(session);
    await editFirst(session, 'c', { title: 'Edited' });
    await session.saveNow();
  });

  /** Puts `by` at the start of `text`, which only the base of that entry holds. */
  async function garbleBase(slot, text, by) {
    for (const key of await storage.getAllKeys('chunks', keysBetween(slot, slot))) {
      const at = Buffer.from(await storage.get('chunks', key)).indexOf(text);
      if (at >= 0) await alter('chunks', key, (chunk) => chunk.with(at, by.charCodeAt(0)));
    }
  }

  test.each([
    [0, ':77123', '{'],
    [1, ':77123', '{'],
    [0, 'depth":77123', 'x'],
    [1, 'depth":77123', 'x'],
  ])('a base that is garbled in slot %i at %s comes from the other', async (slot, text, by) => {
    await garbleBase(slot, text, by);
    await alter('manifests', 1 - slot, (manifest) => ({ ...manifest, sums: manifest.sums.with(0, '0') }));
    const { session, withLostSettings } = await recover();
    const [entry] = await session.read('entries', 'c');
    expect([withLostSettings, entry.source, entry.constant]).toEqual([0, source, true]);
  });

  test('an entry whose base is lost is counted, and keeps all its text and later edits', async () => {
    for (const slot of [0, 1]) await garbleBase(slot, ':77123', '{');
    const { session, whole, withLostSettings } = await recover();
    const [{ title, content, source }] = await session.read('entries', 'c');
    expect([whole, withLostSettings, title, content]).toEqual([false, 1, 'Edited', 'three']);
    expect(source).toEqual({ format: 'csv', record: { 'My column': 'My words' } });
    expect(await contentsOf(session, 'a')).toEqual(TEXTS);
  });
});

test('a library of a newer version is left exactly as it is, and can still be copied', async () => {
  const newer = await openSession(name, { migrations: [...MIGRATIONS, 'CREATE TABLE later (id)'] });
  await snapshot(newer);
  await snapshot(newer);
  const before = await rawData();
  const session = await openSession(name);
  expect(stateOf(session)).toMatchObject({ status: 'stopped', fault: { kind: 'newer' } });
  expect(await session.backups.salvage()).toMatchObject({ books: 3, entries: 1203 });
  await snapshot(session);
  expect(await rawData()).toEqual(before);
});

test('two damaged snapshots make good each other’s holes across a change of format', async () => {
  const rows = storedValues(fs.readFileSync(new URL('../fixtures/format-2/raw-data.zip', import.meta.url)));
  await fillStorage([(name = newStorageName()), rows]);
  // It knows no layout, so that this test needs none of the formats.
  const reader = { read: { books: () => undefined, characters: () => undefined }, rowsInStaleCopy: () => 0 };
  const session = await openSession(name, { loadReader: async () => reader });
  await snapshot(session);
  storage = await openStorage(name);
  const newer = (await storage.getAll('manifests')).findIndex(({ version }) => version === MIGRATIONS.length);
  // Without its first chunk the newer does not open at all. The older only fails its check.
  await storage.delete('chunks', [newer, 0]);
  await alter('manifests', 1 - newer, (manifest) => ({ ...manifest, sums: manifest.sums.with(0, '0') }));
  expect((await recover()).session.entryCounts).toEqual(session.entryCounts);
});
