import { beforeEach, expect, test } from 'vitest';
import { commit, commitEdit } from '../../editor/commit';
import { openEditor } from '../../editor/testing/editors';
import { toastStore } from '../../editor/toasts';
import { undo } from '../../editor/undo';
import { library, workspaceStore } from '../../editor/workspace';
import { addRecords, makeChange } from '../../model/change';
import { english } from '../../model/testing/english';
import { m } from '../../model/words/message';
import { arrivalsStore, noteArrivals } from './arrivals';
import { bindToWorld, deleteWorks } from './work-actions';
import { listWorks, worksOf } from './works';

let editor;
const state = () => workspaceStore(editor).getState();
const works = () => worksOf(state(), () => undefined);
const ids = (records) => records.map(({ id }) => id).sort();
const listed = (more) =>
  listWorks(works(), { section: 'everything', text: '', order: 'name', ...more }, () => 0).map(
    ({ id }) => id,
  );
const notice = () => english(toastStore(editor).getState().toast.text);

beforeEach(async () => {
  editor = await openEditor();
  noteArrivals(editor);
  const bindings = [
    ['own', 'character', 'maren1'],
    ['shared', 'character', 'maren2'],
    ['shared', 'character', 'osk'],
    ['primary', 'world', 'sound'],
  ] as const;
  commit(
    editor,
    makeChange(m('New book'), [
      addRecords(
        'books',
        ['own', 'shared', 'primary'].map((id) => ({ id, name: id, revision: 0 })),
      ),
      addRecords('characters', [
        { id: 'maren1', name: 'Maren', creator: 'Zoë', tags: ['sea'] },
        { id: 'maren2', name: 'maren', creator: 'Ann' },
        { id: 'osk', name: 'Osk' },
        { id: 'abbot', name: 'Abbot' },
      ]),
      addRecords('worlds', [{ id: 'sound', name: 'The Sound', primaryBookId: 'primary' }]),
      addRecords(
        'bindings',
        bindings.map(([bookId, scope, targetId], at) => ({
          id: `b${at}`,
          bookId,
          scope,
          targetId,
          enabled: true,
        })),
      ),
      addRecords('chats', [{ id: 'chat', name: 'Chat', bookId: 'own', characterId: 'maren1' }]),
    ]),
  );
});

test('a card stands for its own book, and works are filtered and sorted', () => {
  expect(listed({ section: 'books' })).toEqual(['primary', 'shared']);
  expect(listed({ section: 'sound' })).toEqual(['primary']);
  expect(listed({ text: 'SEA zoe' })).toEqual(['maren1']);
  expect(listed({ section: 'cards', order: 'creator' })).toEqual(['maren2', 'maren1', 'abbot', 'osk']);
  expect(ids(works().filter(({ hasNamesake }) => hasNamesake))).toEqual(['maren1', 'maren2']);
});

test('the times of additions and of edits are known', async () => {
  expect(Object.keys(arrivalsStore(editor).getState())).toHaveLength(7);
  commitEdit(editor, m('Rename the book'), 'books', state().books[1], { name: 'Tides' });
  commitEdit(editor, m('Rename the book'), 'characters', state().characters[2], { name: 'Oskar' });
  expect(Object.keys(await library(editor).query('lastEdits')).sort()).toEqual(['osk', 'shared']);
});

test('many are deleted as one step, sparing a shared book and a primary one', async () => {
  const before = state();
  await deleteWorks(
    editor,
    works().filter(({ id }) => id !== 'shared' && id !== 'osk'),
  );
  expect(listed({})).toEqual(['osk', 'primary']);
  expect(ids(state().books)).toEqual(['primary', 'shared']);
  expect(notice()).toMatch(/^Deleted 3 items. 1 book is the primary book/);
  undo(editor);
  for (const table of ['books', 'characters', 'bindings', 'chats'] as const)
    expect(ids(state()[table])).toEqual(ids(before[table]));
  expect(state().chats).toEqual(before.chats);
  expect(
    ids(
      await library(editor)
        .query('listBin', '', 9)
        .then(({ all }) => all),
    ),
  ).toEqual([]);
});

test('many are bound to a world once, as one step', () => {
  bindToWorld(editor, works(), state().worlds[0]);
  expect(notice()).toBe('Bound 2 books to “The Sound”. 1 card has no lore to bind.');
  expect(listed({ section: 'sound' })).toHaveLength(5);
  bindToWorld(editor, works(), state().worlds[0]);
  undo(editor);
  expect(listed({ section: 'sound' })).toEqual(['primary']);
});
