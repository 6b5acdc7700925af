import { expect, test } from 'vitest';
import { duplicateBook, mergeBooks, removeBook, splitBook } from './book-changes';
import { addRecords, editRecords, invertChange, makeChange } from '../change';
import { countingIds } from '../ids';
import { apply, paths, withBook } from '../testing/books';
import { transplant } from './transplant';
import { applyChange, bookContents } from '../workspace';

let start = withBook(
  'one',
  { Places: undefined, Coast: 'Places', Empty: undefined },
  { quay: 'Coast', fen: 'Places', tide: undefined },
);
start = withBook('two', { theirs: undefined }, { gull: 'theirs' }, start);
start = apply(start, [
  editRecords('folders', start.folders.two, { name: 'Places' }),
  editRecords('entries', start.entries.one, (_, fileId) => ({ fileId, links: ['fen'] })),
  editRecords('entries', start.entries.two, { fileId: '0' }),
  addRecords('worlds', [{ id: 'world', name: 'World', primaryBookId: 'one' }]),
  addRecords('bindings', [{ id: 'bound', bookId: 'one', scope: 'world', targetId: 'world', enabled: true }]),
  addRecords('chats', [{ id: 'chat', name: 'Chat', bookId: 'one' }]),
  addRecords('messages', [{ id: 'hello', chatId: 'chat', place: 0, role: 'user', content: 'Hello' }]),
]);
const [one, two] = ['one', 'two'].map((id) => bookContents(start, id));

test('a duplicate has the same shape, with links of its own and its bindings off', () => {
  const after = apply(
    start,
    duplicateBook(start, one, { id: 'copy', name: 'Copy', chatName: 'First chat' }, countingIds()),
  );
  expect(paths(after, 'copy')).toEqual(paths(start, 'one'));
  expect(after.entries.copy[0].links).toEqual([after.entries.copy[1].id]);
  expect(after.entries.copy[1].id).not.toBe('fen');
  expect(after.bindings.map(({ bookId, enabled }) => [bookId, enabled])).toEqual([
    ['one', true],
    ['copy', false],
  ]);
});

test('a merge joins folders of one name, keeps ids, and hands over chats, bindings and worlds', () => {
  const after = apply(start, mergeBooks(start, one, two, countingIds()));
  expect(after.books.map(({ id }) => id)).toEqual(['two']);
  expect(paths(after, 'two')).toEqual(['Places/gull', 'Places/Coast/quay', 'Places/fen', 'tide']);
  expect(after.folders.two.map(({ name }) => name)).toEqual(['Places', 'Coast', 'Empty']);
  expect(after.entries.two.map(({ id, fileId }) => [id, fileId])).toEqual([
    ['gull', '0'],
    ['quay', undefined],
    ['fen', 1],
    ['tide', 2],
  ]);
  expect([after.chats[0].bookId, after.bindings[0].bookId, after.worlds[0].primaryBookId]).toEqual([
    'two',
    'two',
    'two',
  ]);
});

test('a merge keeps a binding on if either book had it on', () => {
  const before = apply(start, [
    addRecords('bindings', [{ ...start.bindings[0], id: 'off', bookId: 'two', enabled: false }]),
  ]);
  const after = apply(before, mergeBooks(before, one, two, countingIds()));
  expect(after.bindings).toMatchObject([{ id: 'off', bookId: 'two', enabled: true }]);
});

test('a split takes whole folders and single entries to a book with the same bindings', () => {
  const split = { into: { id: 'part', name: 'Part' }, folderIds: ['Coast'], entryIds: new Set(['tide']) };
  const after = apply(start, splitBook(start, one, split, countingIds()));
  expect(paths(after, 'part')).toEqual(['Places/Coast/quay', 'tide']);
  expect(paths(after, 'one')).toEqual(['Places/fen']);
  expect(after.folders.one.map(({ name }) => name)).toEqual(['Places', 'Empty']);
  expect(after.bindings.at(-1)).toMatchObject({ bookId: 'part', targetId: 'world', enabled: true });
});

test('an entry of a folder that is off is not switched on by a move', () => {
  const from = { ...one, folders: one.folders.map((folder) => ({ ...folder, off: folder.id === 'Places' })) };
  const after = apply(
    start,
    transplant({ from, to: two, entries: [one.entries[1]], how: 'copy' }, countingIds()),
  );
  expect(after.folders.two.find(({ id }) => id === after.entries.two[1].folderId).off).toBe(true);
  expect(after.entries.one).toEqual(one.entries);
});

test('a deleted book takes its chats and bindings with it, and undo brings all back', () => {
  const change = makeChange('delete', removeBook(start, one));
  const after = applyChange(start, change);
  expect([after.chats, after.bindings, after.messages.chat]).toEqual([[], [], []]);
  const restored = applyChange(after, invertChange(change));
  expect({ ...restored, books: restored.books.toReversed() }).toEqual(start);
});
