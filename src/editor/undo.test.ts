import { beforeEach, expect, test } from 'vitest';
import { addBook } from '../library/testing/sessions';
import { addRecords, makeChange, removeRecords } from '../model/change';
import { commit, commitEdit } from './commit';
import { chooseLayout, navigationStore, openBook, openEntry, openView, showsEntry } from './navigation';
import { openEditor } from './testing/editors';
import { redo, undo } from './undo';
import { library, loadedBook, workspaceStore } from './workspace';

let editor;
const chats = () => workspaceStore(editor).getState().chats;
const storedChats = async () => (await library(editor).query('readOverview')).catalog.chats;
const chooseApp = (app) =>
  commitEdit(editor, 'set up the test', 'chats', chats()[0], { app }, { undoable: false });
const typeName = (name) => commitEdit(editor, 'rename', 'chats', chats()[0], { name }, { typing: true });

beforeEach(async () => {
  editor = await openEditor();
  commit(editor, makeChange('new chat', [addRecords('chats', [{ id: 'dusk', name: 'Dusk' }])]));
});

test('redoing a new chat brings back the test options that were set since', async () => {
  chooseApp('risuai');
  undo(editor);
  expect(chats()).toEqual([]);
  redo(editor);
  expect(chats()).toEqual([{ id: 'dusk', name: 'Dusk', app: 'risuai' }]);
  expect(await storedChats()).toEqual(chats());
});

test('a chat keeps its test options when its deletion is redone and undone again', () => {
  commit(editor, makeChange('delete', [removeRecords('chats', chats())]));
  undo(editor);
  chooseApp('agnai');
  redo(editor);
  undo(editor);
  expect(chats()).toEqual([{ id: 'dusk', name: 'Dusk', app: 'agnai' }]);
});

test('a burst of typing is one step, which an undo ends', () => {
  for (const name of ['D', 'Da', 'Dawn']) typeName(name);
  undo(editor);
  expect(chats()[0].name).toBe('Dusk');
  redo(editor);
  typeName('Dawn chorus');
  undo(editor);
  expect(chats()[0].name).toBe('Dawn');
});

test('an undo and a redo each show their change, wherever the author has gone since', async () => {
  const place = () => ['bookId', 'entryId'].map((field) => navigationStore(editor).getState()[field]);
  const wander = () => openEntry(editor, { id: 'realm0', bookId: 'realm' });
  commit(editor, addBook('realm', ['King']));
  commit(editor, addBook('coast', ['Ferry']));
  openBook(editor, 'coast');
  await Promise.resolve();
  openEntry(editor, { id: 'coast0', bookId: 'coast' });
  commitEdit(editor, 'edit', 'entries', loadedBook(editor, 'coast').entries[0], { content: 'Late ferry' });
  await Promise.resolve();
  for (const step of [undo, redo, undo]) {
    wander();
    step(editor);
    expect(place()).toEqual(['coast', 'coast0']);
  }
  undo(editor);
  wander();
  redo(editor);
  expect(place()).toEqual(['coast', undefined]);
});

test('an entry that a view has covered is shown when its edit is undone', () => {
  const isShown = () => showsEntry(navigationStore(editor).getState(), false);
  commit(editor, addBook('coast', ['Ferry']));
  chooseLayout(editor, 'write');
  openEntry(editor, { id: 'coast0', bookId: 'coast' });
  commitEdit(editor, 'edit', 'entries', loadedBook(editor, 'coast').entries[0], { content: 'Late ferry' });
  openView(editor, 'settings');
  expect(isShown()).toBe(false);
  undo(editor);
  expect(isShown()).toBe(true);
});
