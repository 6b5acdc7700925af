import { beforeEach, expect, test } from 'vitest';
import { splitBook } from '../../model/edits/book-changes';
import { addRecords, invertChange, makeChange, removeRecords } from '../../model/change';
import { newEntry } from '../../model/entry';
import { binDeletion, checkpointAddition } from '../../model/edits/history-changes';
import { countingIds } from '../../model/ids';
import { apply, paths, withBook } from '../../model/testing/books';
import { bookContents } from '../../model/workspace';
import { collect, openBackupFile } from '../backup/backup-file';
import { restoreCheckpoint, restoreVersion } from './restore-changes';
import { addBook, contentsOf, editFirst, newStorageName, openSession, snapshot } from '../testing/sessions';

let name, session;

beforeEach(async () => {
  name = newStorageName();
  session = await openSession(name);
  session.commit(addBook('a', ['first', 'other']));
});

async function reload() {
  await session.saveNow();
  session = await openSession(name);
  await snapshot(session);
}

function commit(steps) {
  const change = makeChange('change', steps);
  session.commit(change);
  return change;
}

const versions = async () =>
  (await session.query('recordVersions', 'entries', 'a0')).map(({ record }) => record.content);
const binned = async (text = '') => (await session.query('listBin', text, 9)).all.map(({ id }) => id);
const restore = async (...items) =>
  commit(await session.query('stepsFromBin', items, '~', 'Restored from the bin'));
const restoreMark = async () =>
  session.commit(
    restoreCheckpoint(
      await session.query('differencesSince', 'mark'),
      await session.read('entries', 'a'),
      countingIds('copy'),
    ),
  );
const deleteFirst = async () =>
  commit([removeRecords('entries', (await session.read('entries', 'a')).slice(0, 1))]);
const deleteBook = async () =>
  commit([
    removeRecords('entries', await session.read('entries', 'a')),
    removeRecords('books', [{ id: 'a' }]),
  ]);

test('a burst of typing is one version, even when it is saved in parts', async () => {
  for (const content of ['s', 'se', 'second']) await editFirst(session, 'a', { content }, { burst: 'one' });
  for (const content of ['t', 'third']) await editFirst(session, 'a', { content }, { burst: 'two' });
  await editFirst(session, 'a', { place: -1 });
  await reload();
  expect(await versions()).toEqual(['second', 'first']);
});

test('restoring a version brings back unset fields, and leaves the entry where it is', async () => {
  await editFirst(session, 'a', { content: 'second', order: 5, place: -3 });
  const [{ record: earlier }] = await session.query('recordVersions', 'entries', 'a0');
  session.commit(restoreVersion('entries', (await session.read('entries', 'a'))[0], earlier));
  expect((await session.read('entries', 'a'))[0]).toStrictEqual({ ...earlier, place: -3 });
  expect(await versions()).toEqual(['second', 'first']);
});

test('a moved entry keeps its versions, and is not in the bin', async () => {
  await editFirst(session, 'a', { content: 'second' });
  session.commit(addBook('b', []));
  const [entry] = await session.read('entries', 'a');
  commit([removeRecords('entries', [entry]), addRecords('entries', [{ ...entry, bookId: 'b' }])]);
  await reload();
  expect([await versions(), await binned()]).toEqual([['first'], []]);
});

test('after a checkpoint is restored, links and folders name the copies of what had moved away', async () => {
  const folder = { id: 'coast', bookId: 'a', name: 'Coast', place: 0 };
  const add = (id, place, more) => newEntry({ id, bookId: 'a', place, title: id, ...more });
  const leaving = [
    add('quay', 2, { folderId: 'coast', links: ['ferry', 'a0'] }),
    add('ferry', 3, { links: ['quay'] }),
  ];
  commit([
    addRecords('folders', [folder]),
    addRecords('entries', [...leaving, add('inn', 4, { links: ['quay'] })]),
  ]);
  await editFirst(session, 'a', { links: ['ferry'] });
  session.commit(checkpointAddition('mark', 'a', 'Draft'));
  await editFirst(session, 'a', { links: undefined });
  session.commit(addBook('b', []));
  const inOther = (record) => ({ ...record, bookId: 'b' });
  commit([
    removeRecords('entries', leaving),
    removeRecords('folders', [folder]),
    addRecords('folders', [inOther(folder)]),
    addRecords('entries', leaving.map(inOther)),
  ]);

  await restoreMark();
  const [first, , quay, ferry, inn] = await session.read('entries', 'a');
  const [coast] = await session.read('folders', 'a');
  expect([first.links, quay.links, ferry.links, inn.links]).toEqual([
    [ferry.id],
    [ferry.id, 'a0'],
    [quay.id],
    [quay.id],
  ]);
  expect(quay.folderId).toBe(coast.id);
  expect(await session.read('entries', 'b')).toEqual(leaving.map(inOther));
});

test('a split puts nothing in the bin, and its checkpoint brings the folders back', async () => {
  const workspace = withBook(
    'b',
    { Places: undefined, Coast: 'Places', Coves: 'Coast' },
    { quay: 'Coves', inn: 'Places' },
  );
  const contents = bookContents(workspace, 'b');
  commit([
    addRecords('books', [contents.book]),
    addRecords('folders', contents.folders),
    addRecords('entries', contents.entries),
  ]);
  const split = { into: { id: 'c', name: 'c' }, folderIds: ['Coast'], entryIds: new Set() };
  const steps = splitBook(workspace, contents, split, countingIds());
  session.commit(makeChange('split', steps, 'bulk'));
  expect(await binned()).toEqual([]);

  const [{ id }] = await session.query('bookCheckpoints', 'b');
  const after = apply(workspace, steps);
  const back = restoreCheckpoint(
    await session.query('differencesSince', id),
    after.entries.b,
    countingIds('copy'),
  );
  const restored = apply(after, back.steps);
  expect(paths(restored, 'b')).toEqual(['Places/Coast/Coves/quay', 'Places/inn']);
  expect(paths(restored, 'c')).toEqual(['Places/Coast/Coves/quay']);
});

test('pruning keeps 100 versions, 20 automatic checkpoints, and all that a named one needs', async () => {
  await editFirst(session, 'a', { content: 'marked' });
  session.commit(checkpointAddition('mark', 'a', 'Draft'));
  for (let count = 1; count <= 130; count++)
    await editFirst(session, 'a', { content: `${count}` }, { kind: 'bulk' });
  await reload();
  expect(await versions()).toEqual(Array.from({ length: 100 }, (_, age) => `${129 - age}`));
  const checkpoints = await session.query('bookCheckpoints', 'a');
  expect(checkpoints.map(({ automatic }) => automatic)).toEqual([...Array(20).fill(true), false]);
  expect(await session.query('differencesSince', checkpoints[19].id)).toMatchObject([
    { past: { content: '110' } },
  ]);

  const { history } = await session.backups.read(await collect((sink) => session.backups.write(sink)));
  expect(history.find(({ table }) => table === 'past').records).toHaveLength(101);
  await restoreMark();
  expect(await contentsOf(session, 'a')).toEqual(['marked', 'other']);
});

test('undo takes a deletion out of the bin, puts a restore back in, and does not bin an import', async () => {
  session.commit(invertChange(await deleteFirst()));
  expect(await binned()).toEqual([]);
  await deleteFirst();
  await reload();
  const restoring = await restore('a0');
  expect([await binned(), await contentsOf(session, 'a')]).toEqual([[], ['first', 'other']]);
  await snapshot(session);
  session.commit(invertChange(restoring));
  session.commit(addBook('b', ['imported']));
  session.commit(invertChange(addBook('b', ['imported'])));
  expect(await binned()).toEqual(['a0']);
});

test('undoing the making of a book bins it if it has a named checkpoint, which then outlasts a reload', async () => {
  const made = addBook('b', ['']);
  session.commit(made);
  const typed = await editFirst(session, 'b', { content: 'golden words' });
  session.commit(checkpointAddition('mark', 'b', 'Draft'));
  for (const change of [typed, made]) session.commit(invertChange(change));
  expect(await binned()).toEqual(['b']);
  session.commit({ ...made, kind: 'redo' });
  expect(await binned()).toEqual([]);
  session.commit(invertChange(made));
  await reload();

  await restore('b');
  const differences = await session.query('differencesSince', 'mark');
  session.commit(restoreCheckpoint(differences, await session.read('entries', 'b'), countingIds('copy')));
  expect(await contentsOf(session, 'b')).toEqual(['golden words']);
});

test('an entry that came back and then went with its book is listed only while the book is back', async () => {
  await deleteFirst();
  const restoring = await restore('a0');
  const deletion = commit([
    removeRecords('entries', await session.read('entries', 'a')),
    removeRecords('books', [{ id: 'a', name: 'a', revision: 0 }]),
  ]);
  expect(await binned()).toEqual(['a']);
  expect((await session.query('listBin', '', 9)).repeats).toEqual(new Map([['a', ['a0']]]));
  session.commit(invertChange(deletion));
  session.commit(invertChange(restoring));
  expect(await binned()).toEqual(['a0']);
});

test('a message is listed when the only item that holds it again is not', async () => {
  const chat = { id: 'c', name: 'Chat', bookId: 'a' };
  const message = { id: 'm', chatId: 'c', place: 0, role: 'user', content: 'Hello' };
  commit([addRecords('chats', [chat]), addRecords('messages', [message])]);
  commit([removeRecords('messages', [message])]);
  const restoring = await restore('m');
  const deletion = commit([removeRecords('messages', [message]), removeRecords('chats', [chat])]);
  session.commit(invertChange(deletion));
  session.commit(invertChange(restoring));
  commit([
    removeRecords('chats', [chat]),
    removeRecords('entries', await session.read('entries', 'a')),
    removeRecords('books', [{ id: 'a' }]),
  ]);
  expect(await binned()).toEqual(['a', 'm']);
});

test('a book is one item, found by what it holds, and comes back with its history', async () => {
  await editFirst(session, 'a', { content: 'second' });
  await deleteBook();
  await reload();
  expect((await session.query('listBin', '', 9)).items).toMatchObject([{ table: 'books', entries: 2 }]);
  expect([await binned('OTHER'), await binned('bookId')]).toEqual([['a'], []]);
  await restore('a');
  expect([await contentsOf(session, 'a'), await versions()]).toEqual([['second', 'other'], ['first']]);
});

test.each([
  ['in the bin', [], ['first', 'other']],
  ['gone for good', ['a'], ['first']],
])('an entry comes back though its book is %s', async (_, emptied, contents) => {
  await deleteFirst();
  await deleteBook();
  session.commit(binDeletion(emptied));
  await restore('a0');
  await reload();
  expect(session.catalog.books.map(({ id }) => id)).toEqual(['a']);
  expect(await contentsOf(session, 'a')).toEqual(contents);
});

test.each([
  ['still there', undefined, [], ['Dusk', 'kept', 'deleted']],
  ['in the bin', 'chat', [], ['Dusk', 'kept', 'deleted']],
  ['in the bin with its book', 'book', [], ['Dusk', 'kept', 'deleted']],
  ['gone for good', 'chat', ['dusk'], ['Restored from the bin', 'deleted']],
])('a deleted message comes back when its chat is %s', async (_, alsoDeleted, emptied, expected) => {
  const chat = { id: 'dusk', name: 'Dusk', bookId: 'a' };
  const [kept, deleted] = ['kept', 'deleted'].map((id, place) => ({
    id,
    chatId: 'dusk',
    place,
    role: 'user',
    content: id,
  }));
  commit([addRecords('chats', [chat]), addRecords('messages', [kept, deleted])]);
  commit([removeRecords('messages', [deleted])]);
  const chatSteps = [removeRecords('messages', [kept]), removeRecords('chats', [chat])];
  if (alsoDeleted === 'chat') commit(chatSteps);
  if (alsoDeleted === 'book')
    commit([
      ...chatSteps,
      removeRecords('entries', await session.read('entries', 'a')),
      removeRecords('books', [{ id: 'a' }]),
    ]);
  session.commit(binDeletion(emptied));
  await reload();
  expect(await binned('deleted')).toEqual(['deleted']);

  await restore('deleted');
  await reload();
  const messages = await session.read('messages', 'dusk');
  expect([
    ...session.catalog.chats.map(({ name }) => name),
    ...messages.map(({ content }) => content),
  ]).toEqual(expected);
  expect([await binned(), await contentsOf(session, 'a')]).toEqual([[], ['first', 'other']]);
});

test('what is deleted from the bin leaves no trace in the database', async () => {
  await editFirst(session, 'a', { content: 'a secret' });
  await editFirst(session, 'a', { content: 'another secret' });
  await deleteFirst();
  const stored = async () =>
    Buffer.from(
      await (await openBackupFile(await collect((sink) => session.backups.write(sink)))).readDatabase(),
    );
  expect((await stored()).includes('secret')).toBe(true);
  session.commit(binDeletion(['a0']));
  await reload();
  expect((await stored()).includes('secret')).toBe(false);
});
