import { expect, test } from 'vitest';
import { commit } from '../../editor/commit';
import { navigationStore, openBook, select } from '../../editor/navigation';
import { openContents, treeOf } from '../../editor/open-book';
import { openEditor } from '../../editor/testing/editors';
import { undo } from '../../editor/undo';
import { addRecords, makeChange } from '../../model/change';
import { newEntry } from '../../model/entry';
import { m } from '../../model/words/message';
import { addEntry } from '../entries/entry-actions';
import { goTo, moveRow } from './outline-actions';
import { outlineRows } from './outline-rows';

async function openCoast() {
  const editor = await openEditor();
  const folders = [['places'], ['coast', 'places'], ['people']].map(([id, parentId], place) => ({
    id,
    bookId: 'b',
    name: id,
    parentId,
    place,
  }));
  const entries = [
    ['rules'],
    ['quay', 'coast'],
    ['mill', 'places'],
    ['well', 'places'],
    ['lost', 'gone'],
  ].map(([id, folderId], place) => newEntry({ id, bookId: 'b', folderId, place }));
  const book = { id: 'b', name: 'Coast', revision: 0 };
  commit(
    editor,
    makeChange(m('New book'), [
      addRecords('books', [book]),
      addRecords('folders', folders),
      addRecords('entries', entries),
    ]),
  );
  openBook(editor, 'b', 'write');
  return editor;
}

function rowsOf(editor, { collapsed = [], match = undefined } = {}) {
  const { entries, folders } = openContents(editor);
  const listed = entries.map(({ id }, index) => ({ id, index })).filter(({ id }) => !match || id === match);
  return outlineRows(treeOf(folders), entries, listed, match ? undefined : new Set(collapsed));
}

const drawn = (rows) => rows.map(({ id, level }) => '-'.repeat(level) + id).join(' ');
const rowOf = (editor, wanted) => rowsOf(editor).find(({ id }) => id === wanted);

test('folders come before entries, closed ones hide theirs, and a filter shows the way to each match', async () => {
  const editor = await openCoast();
  expect(drawn(rowsOf(editor))).toBe('places -coast --quay -mill -well people rules lost');
  expect(drawn(rowsOf(editor, { collapsed: ['places'] }))).toBe('places people rules lost');
  expect(drawn(rowsOf(editor, { match: 'quay' }))).toBe('places -coast --quay');
});

test('the chosen entries move between those of another folder in one step', async () => {
  const editor = await openCoast();
  const before = drawn(rowsOf(editor));
  select(editor, ['rules', 'quay']);
  moveRow(editor, rowOf(editor, 'rules'), { row: rowOf(editor, 'mill'), side: 'after' });
  expect(drawn(rowsOf(editor))).toBe('places -coast -mill -rules -quay -well people lost');
  undo(editor);
  expect(drawn(rowsOf(editor))).toBe(before);
});

test('a folder cannot be moved into itself', async () => {
  const editor = await openCoast();
  const { folders } = openContents(editor);
  moveRow(editor, rowOf(editor, 'places'), { row: rowOf(editor, 'coast'), side: 'inside' });
  expect(openContents(editor).folders).toEqual(folders);
});

test.each([
  ['quay', 'coast'],
  ['people', 'people'],
  ['lost', undefined],
])('with the cursor on %s, a new entry goes into %s', async (cursor, folderId) => {
  const editor = await openCoast();
  goTo(editor, rowsOf(editor), rowOf(editor, cursor));
  addEntry(editor);
  const added = openContents(editor).entries.at(-1);
  expect([added.id, added.folderId]).toEqual([navigationStore(editor).getState().entryId, folderId]);
});
