import { beforeEach, describe, expect, test } from 'vitest';
import { mergeBooks, removeBook } from '../../model/edits/book-changes';
import { addRecords, editRecords, invertChange, makeChange, removeRecords } from '../../model/change';
import { checkpointAddition } from '../../model/edits/history-changes';
import { countingIds } from '../../model/ids';
import { dissolveFolder, removeFolder } from '../../model/edits/organise';
import { paths, withBook } from '../../model/testing/books';
import { applyChange, bookContents, EMPTY_WORKSPACE } from '../../model/workspace';
import { collect } from '../backup/backup-file';
import { newStorageName, openSession, reopen } from '../testing/sessions';

const MAREN = { id: 'maren', name: 'Maren' };
const TIE = { id: 'tie', bookId: 'a', scope: 'character', targetId: 'maren', enabled: true };
let name, session, workspace;

function commit(change) {
  session.commit(change);
  workspace = applyChange(workspace, change);
  return change;
}
const act = (steps) => commit(makeChange('change', steps));
const undo = (change) => commit(invertChange(change));
const contents = (id = 'a') => bookContents(workspace, id);
const named = (table, id) => contents()[table].find((record) => record.id === id);
const listed = async () => (await session.query('listBin', '', 99)).items;
const restore = async (...items) =>
  act(await session.query('stepsFromBin', items, '~', 'Restored from the bin'));

function addBook(id, folders, entries) {
  const made = bookContents(withBook(id, folders, entries), id);
  act([
    addRecords('books', [made.book]),
    addRecords('folders', made.folders),
    addRecords('entries', made.entries),
  ]);
}

const reload = async () => (session = await reopen(session, name));

beforeEach(async () => {
  name = newStorageName();
  session = await openSession(name);
  workspace = EMPTY_WORKSPACE;
  addBook('a', { Places: undefined, Coast: 'Places' }, { inn: 'Places', quay: 'Coast', eel: undefined });
  act([addRecords('characters', [MAREN]), addRecords('bindings', [TIE])]);
});

describe('a folder', () => {
  test('comes back with all that was deleted with it, and not what went before', async () => {
    act([removeRecords('entries', [named('entries', 'inn')])]);
    const before = contents();
    act(removeFolder(contents(), 'Places'));
    await reload();
    expect((await listed())[0]).toMatchObject({ record: { id: 'Places' }, entries: 1 });
    await restore('Places');
    expect(contents()).toEqual(before);
    expect(await listed()).toMatchObject([{ record: { id: 'inn' } }]);
  });

  test('comes back round one entry that is restored, so that lore which was off stays off', async () => {
    act([editRecords('folders', [named('folders', 'Places')], { off: true })]);
    act(removeFolder(contents(), 'Places'));
    await restore('quay');
    expect(paths(workspace, 'a')).toEqual(['Places/Coast/quay', 'eel']);
    expect(named('folders', 'Places').off).toBe(true);
  });

  test('that is in a ring comes back', async () => {
    act([editRecords('folders', [named('folders', 'Places')], { parentId: 'Coast' })]);
    const before = contents();
    act([removeRecords('entries', before.entries.slice(0, 2)), removeRecords('folders', before.folders)]);
    await restore('Coast');
    expect(contents()).toEqual(before);
  });

  test('that was deleted alone takes its entries in again, also after an undo', async () => {
    act([editRecords('folders', [named('folders', 'Places')], { off: true })]);
    const before = contents();
    act(dissolveFolder(contents(), named('folders', 'Places')));
    await reload();
    undo(await restore('Places'));
    await restore('Places');
    expect(contents()).toEqual(before);
  });

  test('that was deleted alone does not return for an entry that went before it', async () => {
    act([removeRecords('entries', [named('entries', 'inn')])]);
    act(dissolveFolder(contents(), named('folders', 'Places')));
    await restore('inn');
    expect(paths(workspace, 'a')).toEqual(['inn', 'Coast/quay', 'eel']);
  });

  test('leaves an entry that has been moved since', async () => {
    act(dissolveFolder(contents(), named('folders', 'Places')));
    act([editRecords('entries', [named('entries', 'inn')], { folderId: 'Coast' })]);
    await restore('Places');
    expect(named('entries', 'inn').folderId).toBe('Coast');
  });
});

describe('a binding', () => {
  const remove = {
    a: () => act(removeBook(workspace, contents())),
    maren: () => act([removeRecords('bindings', workspace.bindings), removeRecords('characters', [MAREN])]),
  };
  const orders = [
    ['a', 'maren'],
    ['maren', 'a'],
  ];

  test.each(orders.flatMap((deleted) => orders.map((restored) => [deleted, restored])))(
    'returns when %j are deleted and %j restored',
    async (deleted, [first, second]) => {
      for (const id of deleted) remove[id]();
      await restore(first);
      expect(workspace.bindings).toEqual([]);
      await reload();
      remove[first]();
      await restore(first);
      undo(await restore(second));
      await restore(second);
      expect(workspace.bindings).toEqual([TIE]);
    },
  );

  test('that the author removed stays away', async () => {
    remove.a();
    await restore('a');
    act([removeRecords('bindings', [TIE])]);
    remove.a();
    await restore('a');
    expect(workspace.bindings).toEqual([]);
  });
});

test('a character is in her chats again, but for one that has another by now', async () => {
  act([
    addRecords(
      'chats',
      ['dusk', 'dawn'].map((id) => ({ id, name: id, characterId: 'maren' })),
    ),
  ]);
  act([
    editRecords('chats', workspace.chats, { characterId: undefined }),
    removeRecords('characters', [MAREN]),
  ]);
  act([editRecords('chats', workspace.chats.slice(1), { characterId: 'other' })]);
  await reload();
  await restore('maren');
  expect(workspace.chats.map(({ characterId }) => characterId)).toEqual(['maren', 'other']);
});

describe('a merged book', () => {
  const merge = () => act(mergeBooks(workspace, contents(), contents('b'), countingIds()));
  beforeEach(() => addBook('b', {}, { cod: undefined }));

  test('is listed with its entries, and comes back whole beside the one that took them', async () => {
    const before = paths(workspace, 'a');
    merge();
    const merged = contents('b');
    await reload();
    expect(await listed()).toMatchObject([{ record: { id: 'a' }, entries: 3, mergedInto: 'b' }]);
    await restore('a');
    expect(paths(workspace, 'a')).toEqual(before);
    expect(await session.read('entries', 'b')).toEqual(merged.entries);
  });

  test('does not come back for an entry that was deleted from it earlier', async () => {
    act([removeRecords('entries', [named('entries', 'quay')])]);
    merge();
    await restore('quay');
    expect(workspace.books.map(({ id }) => id)).toEqual(['b']);
    expect(paths(workspace, 'b')).toContain('Places/Coast/quay');
  });
});

test('undoing the restore of a backup takes its bin and history away, and redo brings them again', async () => {
  session.commit(checkpointAddition('mark', 'a', 'Draft'));
  act([removeRecords('entries', [named('entries', 'eel')])]);
  const file = await collect((sink) => session.backups.write(sink));
  session = await openSession(newStorageName());
  const backup = await session.backups.read(file);
  const restoring = commit(await session.backups.prepare(backup));

  undo(restoring);
  expect(await listed()).toEqual([]);
  expect((await session.backups.read(file)).renamed).toBe(false);
  commit({ ...restoring, kind: 'redo' });
  expect(await listed()).toMatchObject([{ record: { id: 'eel' } }]);
  expect(await session.query('differencesSince', 'mark')).toMatchObject([{ past: { id: 'eel' } }]);
});
