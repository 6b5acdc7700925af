import { beforeEach, expect, test } from 'vitest';
import { newStorageName, openSession } from '../../library/testing/sessions';
import { addRecords, makeChange, removeRecords } from '../../model/change';
import { commit, commitEdit } from './commit';
import { redo, undo } from './undo';
import { adoptLibrary, library, useWorkspace } from './workspace';

const chats = () => useWorkspace.getState().chats;
const storedChats = async () => (await library().query('readOverview')).catalog.chats;
const chooseApp = (app) => commitEdit('set up the test', 'chats', chats()[0], { app }, { undoable: false });
const typeName = (name) => commitEdit('rename', 'chats', chats()[0], { name }, { typing: true });

beforeEach(async () => {
  adoptLibrary(await openSession(newStorageName()));
  commit(makeChange('new chat', [addRecords('chats', [{ id: 'dusk', name: 'Dusk' }])]));
});

test('redoing a new chat brings back the test options that were set since', async () => {
  chooseApp('risuai');
  undo();
  expect(chats()).toEqual([]);
  redo();
  expect(chats()).toEqual([{ id: 'dusk', name: 'Dusk', app: 'risuai' }]);
  expect(await storedChats()).toEqual(chats());
});

test('a chat keeps its test options when its deletion is redone and undone again', () => {
  commit(makeChange('delete', [removeRecords('chats', chats())]));
  undo();
  chooseApp('agnai');
  redo();
  undo();
  expect(chats()).toEqual([{ id: 'dusk', name: 'Dusk', app: 'agnai' }]);
});

test('a burst of typing is one step, which an undo ends', () => {
  for (const name of ['D', 'Da', 'Dawn']) typeName(name);
  undo();
  expect(chats()[0].name).toBe('Dusk');
  redo();
  typeName('Dawn chorus');
  undo();
  expect(chats()[0].name).toBe('Dawn');
});
