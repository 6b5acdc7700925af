import fc from 'fast-check';
import { expect, test } from 'vitest';
import { addRecords, makeChange, removeRecords } from '../../model/change';
import { newEntry } from '../../model/entry';
import { binDeletion } from '../../model/edits/history-changes';
import { readBatch, unpackBatch } from './batches';
import { Migrator } from '../migrations/migrator';
import { RecordStore } from './record-store';
import { addBook, newStorageName, noReader, openDatabase, openSession, snapshot } from '../testing/sessions';

async function emptyLibrary() {
  const database = await openDatabase();
  await new Migrator(noReader).migrate(database);
  return database;
}

/** Few names and values, so that records often share a shape and differ in what it holds. */
const NAMES = fc.constantFrom('a', 'b', '7', '__proto__', 'constructor', 'title', '\ud800\0"');
const LEAVES = fc.constantFrom(null, undefined, true, false, 0, 1.5, 1e21, '', 'any', 'word', '\ufeff\udc00');
const { object: OBJECTS } = fc.letrec((tie) => ({
  value: fc.oneof({ maxDepth: 3 }, LEAVES, fc.array(tie('value'), { maxLength: 2 }), tie('object')),
  object: fc.array(fc.tuple(NAMES, tie('value')), { maxLength: 3 }).map(Object.fromEntries),
}));
const FIELDS = fc.record(
  {
    content: fc.constantFrom('', 'any', 'text'),
    order: fc.constantFrom(0, 100, undefined),
    position: fc.constantFrom('depth', 'outlet'),
    source: OBJECTS.map((record) => ({ format: 'csv', record })),
  },
  { requiredKeys: [] },
);

test('entries come back exactly, in the order of their members too, however they are read', async () => {
  const database = await emptyLibrary();
  let count = 0;
  fc.assert(
    fc.property(fc.array(FIELDS, { minLength: 1, maxLength: 12 }), (list) => {
      const bookId = `book${count++}`;
      const entries = list.map((fields, place) =>
        newEntry({ id: `${bookId}-${place}`, bookId, place, ...fields }),
      );
      const writing = new RecordStore(database);
      for (const entry of entries) writing.add('entries', entry);
      const reading = new RecordStore(database);
      const patched = database.parsed(
        `SELECT json_patch(bases.record, entries.record) FROM entries JOIN bases ON bases.id = base
         WHERE owner = ? ORDER BY n`,
        bookId,
      );
      for (const read of [
        entries.map(({ id }) => reading.find('entries', id)),
        unpackBatch(readBatch(database, 'entries', bookId, 0)),
        patched,
      ])
        expect(JSON.stringify(read)).toBe(JSON.stringify(entries));
    }),
    { seed: 6, numRuns: 400 },
  );
});

const settings = (record) => ({ order: 100, position: 'depth', source: { format: 'csv', record } });

test('a row holds its words, and only those settings that differ from the first entry of its shape', async () => {
  const database = await emptyLibrary();
  const store = new RecordStore(database);
  const second = newEntry({ id: '2', bookId: 'a', place: 0, content: 'two' });
  store.add('entries', { ...second, id: '1', content: 'one', ...settings({ uid: 1, sticky: null }) });
  store.add('entries', { ...second, ...settings({ uid: 2, sticky: null }) });
  expect(database.parsed(`SELECT record FROM entries WHERE id = '2'`)).toEqual([
    { ...second, source: { format: 'csv', record: { uid: 2 } } },
  ]);
});

test('an entry is stored whole if the base under its sum has another shape, and never read without its base', async () => {
  const database = await emptyLibrary();
  const [first, second] = ['1', '2'].map((id) => newEntry({ id, bookId: 'a', place: 0, order: 5 }));
  new RecordStore(database).add('entries', first);
  database.run(`UPDATE bases SET record = json_set(record, '$.stray', 1)`);
  new RecordStore(database).add('entries', second);
  expect(new RecordStore(database).find('entries', '2')).toEqual(second);
  database.run('DELETE FROM bases');
  expect(() => new RecordStore(database).find('entries', '1')).toThrow('are missing');
  expect(() => unpackBatch(readBatch(database, 'entries', 'a', 0))).toThrow('are missing');
});

test('nothing of an entry that is deleted for good lingers in a base', async () => {
  const name = newStorageName();
  const session = await openSession(name);
  const entry = (id, record) => newEntry({ id, bookId: 'a', place: 0, ...settings(record) });
  const deleted = [entry('x', { memo: 'SECRET', list: ['SECRET'] }), entry('y', { SECRET: 1 })];
  const book = addBook('a', []);
  const kept = entry('z', { memo: 'plain', list: [] });
  session.commit({ ...book, steps: [...book.steps, addRecords('entries', [...deleted, kept])] });
  session.commit(makeChange('delete', [removeRecords('entries', deleted)]));
  session.commit(binDeletion(['x', 'y']));
  await session.saveNow();
  const reopened = await openSession(name);
  await snapshot(reopened);
  const { bytes } = await reopened.backups.salvage();
  expect(['SECRET', 'plain'].map((word) => Buffer.from(bytes).includes(word))).toEqual([false, true]);
});

test('reading a book tells how many entries have arrived, batch by batch', async () => {
  const session = await openSession(newStorageName());
  session.commit(addBook('a', Array(1200).fill('text')));
  session.commit(addBook('b', ['other']));
  const counts = [];
  expect(await session.read('entries', 'a', (count) => counts.push(count))).toHaveLength(1200);
  expect(counts).toEqual([500, 1000, 1200]);
});
