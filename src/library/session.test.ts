import { afterEach, expect, test, vi } from 'vitest';
import { addRecords, editRecords, invertChange, makeChange, removeRecords } from '../model/change';
import { m } from '../model/words/message';
import { collect } from './backup/backup-file';
import {
  addBook,
  addCharacter,
  contentsOf,
  editFirst,
  newStorageName,
  openSession,
  snapshot,
  stateOf,
} from './testing/sessions';

afterEach(() => vi.restoreAllMocks());

test('any text comes back unchanged, from the journal and from a snapshot', async () => {
  const texts = ['\ufeffmark', 'nul\0nul', 'lone \ud800', 'a\r\nb\u2028', '龍 🐉', 'x'.repeat(1_000_000), ''];
  const name = newStorageName();
  const first = await openSession(name);
  first.commit(addBook('a', texts));
  expect(stateOf(first)).toEqual({ status: 'saving' });
  await first.saveNow();
  expect(stateOf(first)).toEqual({ status: 'saved' });

  const second = await openSession(name);
  expect(await contentsOf(second, 'a')).toEqual(texts);
  await second.storeSnapshot();
  await second.storeSnapshot();

  const third = await openSession(name);
  expect(third.entryCounts).toEqual({ a: texts.length });
  expect(await contentsOf(third, 'a')).toEqual(texts);
});

test('a read has the changes before the call and none after it', async () => {
  const session = await openSession(newStorageName());
  session.commit(addBook('a', Array(4500).fill('old')));
  const entries = await session.read('entries', 'a');
  session.commit({
    ...makeChange('type', [editRecords('entries', [entries[0]], { content: 'typed' })]),
    burst: 'b',
  });
  const reading = contentsOf(session, 'a');
  session.commit(makeChange('edit', [editRecords('entries', entries, { content: 'later' })]));
  expect(await reading).toEqual(['typed', ...Array(4499).fill('old')]);
});

test('search folds case in any script, and takes the text literally', async () => {
  const session = await openSession(newStorageName());
  session.commit(addBook('a', ['The ДРАКОН sleeps', 'дракон', 'say "a.c"\n', 'abc', 'content']));
  const search = (text, limit) => session.query('searchEntries', text, limit);
  expect(await search('Дракон', 1)).toMatchObject([
    { entryId: 'a0', bookId: 'a', snippet: { before: 'The ', match: 'ДРАКОН', after: ' sleeps' } },
  ]);
  expect(await search('Дракон', 9)).toHaveLength(2);
  expect(await search('"A.C"\n', 9)).toMatchObject([{ entryId: 'a2' }]);
  expect(await search('content', 9)).toMatchObject([{ entryId: 'a4' }]);
});

test('a record that does not fit its table is refused, and nothing of its change is stored', async () => {
  const session = await openSession(newStorageName());
  session.commit(addBook('a', ['text']));
  const entries = await session.read('entries', 'a');
  const edit = (patch) => makeChange('edit', [editRecords('entries', entries, { content: 'new', ...patch })]);
  expect(() => session.commit(edit({ order: NaN }))).toThrow('“order” cannot be stored');
  expect(() => session.commit(edit({ keys: undefined }))).toThrow('“keys” cannot be stored');
  expect(() => session.commit(edit({ bookId: 'b' }))).toThrow('“bookId” cannot be edited');
  expect(() => session.commit(makeChange('add', [addRecords('books', [{ id: 'b' }])]))).toThrow('“name”');
  expect(await contentsOf(session, 'a')).toEqual(['text']);
});

test('a write that fails part of the way stores nothing, stays readable, and is stored later', async () => {
  const name = newStorageName();
  const session = await openSession(name);
  const { add } = IDBObjectStore.prototype;
  const full = vi.spyOn(IDBObjectStore.prototype, 'add').mockImplementation(function (page, key) {
    if (key[1] > 0) throw new DOMException('', 'QuotaExceededError');
    return add.call(this, page, key);
  });
  session.commit(addBook('a', ['x'.repeat(600_000), 'second page']));
  session.commit(...addCharacter('c'));
  expect((await contentsOf(session, 'a'))[1]).toBe('second page');
  expect(stateOf(session)).toEqual({
    status: 'failed',
    cause: m('The browser has no more room for this site.'),
    unsaved: true,
  });
  const backup = await session.backups.read(await collect((sink) => session.backups.write(sink)));
  expect([backup.records.entries.length, ...backup.blobs.keys()]).toEqual([2, 'c-picture']);
  const reader = await openSession(name, { lock: { acquire: async () => false } });
  expect(reader.catalog.books).toEqual([]);

  full.mockRestore();
  await session.saveNow();
  expect(stateOf(session)).toEqual({ status: 'saved' });
  expect((await openSession(name)).entryCounts).toEqual({ a: 2 });
});

test('changes made while storage would not open are added to the library that it turns out to hold', async () => {
  const name = newStorageName();
  const earlier = await openSession(name);
  earlier.commit(addBook('a', ['old']));
  await earlier.saveNow();

  const denied = vi.spyOn(indexedDB, 'open').mockImplementation(() => {
    throw new DOMException('Denied', 'SecurityError');
  });
  const session = await openSession(name);
  session.commit(addBook('b', ['new']));
  expect(await contentsOf(session, 'b')).toEqual(['new']);
  expect(stateOf(session).status).toBe('failed');
  denied.mockRestore();
  await session.saveNow();
  await session.storeSnapshot();
  expect((await openSession(name)).entryCounts).toEqual({ a: 1, b: 1 });
});

test('a tab that has lost the library unawares cannot overwrite it, and keeps its own words', async () => {
  const name = newStorageName();
  const first = await openSession(name);
  first.commit(addBook('a', ['start']));
  await first.saveNow();
  const second = await openSession(name);
  await editFirst(second, 'a', { content: 'second' });
  await snapshot(second);
  await snapshot(second);

  await first.storeSnapshot();
  await editFirst(first, 'a', { content: 'first' });
  expect(await contentsOf(first, 'a')).toEqual(['first']);
  expect(stateOf(first)).toEqual({ status: 'read-only', reason: 'taken-over', unsaved: true });
  expect(() => first.commit(addBook('b', []))).toThrow('This tab can only read');
  expect(await contentsOf(await openSession(name), 'a')).toEqual(['second']);
});

test('a blob is dropped only when no record names it and no undo could', async () => {
  const name = newStorageName();
  const first = await openSession(name);
  const added = ['kept', 'binned', 'undone'].map(addCharacter);
  for (const [change, blobs] of added) first.commit(change, blobs);
  first.commit(makeChange('delete', [removeRecords('characters', added[1][0].steps[0].records)]));
  first.commit(invertChange(added[2][0]));
  await snapshot(first);
  const stored = (session) =>
    Promise.all(
      ['kept', 'binned', 'undone'].map(async (id) => Boolean(await session.readBlob(`${id}-picture`))),
    );
  expect(await stored(first)).toEqual([true, true, true]);

  const second = await openSession(name);
  await snapshot(second);
  expect(await stored(second)).toEqual([true, true, false]);
});
