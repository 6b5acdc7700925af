import { unzipSync, zipSync } from 'fflate';
import { beforeAll, expect, test } from 'vitest';
import { addRecords, makeChange, removeRecords } from '../../model/change';
import { checkpointAddition } from '../../model/edits/history-changes';
import { collect } from './backup-file';
import {
  addBook,
  addCharacter,
  contentsOf,
  editFirst,
  newStorageName,
  openDatabase,
  openSession,
} from '../testing/sessions';

const DATABASE = 'lorebench-library.sqlite';
let original, file, members;

beforeAll(async () => {
  original = await openSession(newStorageName());
  original.commit(addBook('a', ['first', 'deleted']));
  original.commit(...addCharacter('c'));
  const binding = { id: 'tie', bookId: 'a', scope: 'character', targetId: 'c', enabled: true };
  original.commit(makeChange('bind', [addRecords('bindings', [binding])]));
  original.commit(checkpointAddition('mark', 'a', 'Draft'));
  await editFirst(original, 'a', { content: 'second', links: ['a0'] });
  original.commit(
    makeChange('delete', [removeRecords('entries', (await original.read('entries', 'a')).slice(1))]),
  );
  file = await collect((sink) => original.backups.write(sink));
  members = unzipSync(new Uint8Array(await file.arrayBuffer()));
});

async function restoreInto(session, from = file) {
  const backup = await session.backups.read(from);
  session.commit(await session.backups.prepare(backup));
  return backup;
}

async function withDatabase(script) {
  const database = await openDatabase(members[DATABASE]);
  database.runScript(script);
  return new Blob([zipSync({ ...members, [DATABASE]: database.export() })]);
}

test('a backup is a zip of an ordinary SQLite database and the blobs', async () => {
  expect(Object.keys(members)).toEqual([DATABASE, 'blobs/c-picture']);
  const database = await openDatabase(members[DATABASE]);
  expect(database.all('SELECT book, content FROM readable_entries')).toEqual([['a', 'second']]);
});

test('restored into an empty library it is the same library, history and all', async () => {
  const session = await openSession(newStorageName());
  expect((await restoreInto(session)).renamed).toBe(false);
  expect(await session.query('readOverview')).toEqual(await original.query('readOverview'));
  expect(await session.read('entries', 'a')).toEqual(await original.read('entries', 'a'));
  expect(await session.readBlob('c-picture')).toEqual(Uint8Array.of(1, 2, 3));
  expect(await session.query('differencesSince', 'mark')).toEqual(
    await original.query('differencesSince', 'mark'),
  );
  await editFirst(session, 'a', { content: 'third' });
  expect(
    (await session.query('recordVersions', 'entries', 'a0')).map(({ record }) => record.content),
  ).toEqual(['second', 'first']);
  expect((await session.query('listBin', '', 9)).items).toMatchObject([{ record: { content: 'deleted' } }]);
});

test('restored beside itself it is a copy that refers only to its own records', async () => {
  const session = await openSession(newStorageName());
  await restoreInto(session);
  await editFirst(session, 'a', { content: 'newer' });
  const { records, renamed } = await restoreInto(session);
  const copy = records.books[0].id;
  expect(renamed).toBe(true);
  expect([await contentsOf(session, 'a'), await contentsOf(session, copy)]).toEqual([['newer'], ['second']]);
  expect(records.bindings).toMatchObject([{ bookId: copy, targetId: records.characters[0].id }]);
  expect(records.entries[0].links).toEqual([records.entries[0].id]);
  const [checkpoint] = await session.query('bookCheckpoints', copy);
  expect(await session.query('differencesSince', checkpoint.id)).toMatchObject([
    { past: { bookId: copy, content: 'deleted' } },
    { past: { bookId: copy, content: 'first' } },
  ]);
});

test('a backup that was unpacked and zipped again in a folder is still one', async () => {
  const backup = await original.backups.read(new Blob([zipSync({ 'My backup': members })]));
  expect([...backup.blobs.keys()]).toEqual(['c-picture']);
});

test('other files are left to other readers', async () => {
  expect(await original.backups.read(new Blob(['{}']))).toBeUndefined();
  expect(await original.backups.read(new Blob([zipSync({ 'card.json': Uint8Array.of(1) })]))).toBeUndefined();
});

test.each([
  ['is cut off', async () => file.slice(0, file.size - 60)],
  ['in this backup is damaged', async () => new Blob([file.slice(0, 200), 'xx', file.slice(202)])],
  ['made by a newer version', () => withDatabase('PRAGMA user_version = 999')],
  ['“name” cannot be stored', () => withDatabase(`UPDATE books SET record = '{"id":"a"}'`)],
  [
    'database in this backup is damaged',
    async () => new Blob([zipSync({ [DATABASE]: new Uint8Array(5000).fill(7) })]),
  ],
])('a bad backup is refused: %s', async (words, make) => {
  await expect(original.backups.read(await make())).rejects.toMatchObject({
    name: 'Refusal',
    message: expect.stringContaining(words),
  });
});
