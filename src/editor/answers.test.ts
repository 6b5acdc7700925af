import { expect, test, vi } from 'vitest';
import { addBook } from '../library/testing/sessions';
import { addRecords, makeChange } from '../model/change';
import { followAnswer } from './answers';
import { commit, commitEdit } from './commit';
import { aboutBook, aboutChat, aboutTest, chooseChat, chooseTurn, currentRequest } from './current-test';
import { editorStore } from './editor';
import { openBook } from './navigation';
import { openEditor } from './testing/editors';
import { workspaceStore } from './workspace';

const settled = () => new Promise((resolve) => setTimeout(resolve));
const inputStore = editorStore(() => ({ text: 'a', about: 1, unread: 0 }));

/** Follows a question whose askings the test ends itself. */
async function follow() {
  const editor = await openEditor();
  const input = inputStore(editor);
  const [askings, answers] = [[], []];
  const question = {
    reads: () => [input.getState().text],
    subject: () => input.getState().about,
    ask: (asking) => new Promise((resolve, reject) => askings.push({ ...asking, resolve, reject })),
  };
  const stop = followAnswer(editor, question, (answer) => answers.push(answer));
  const after = async (act) => {
    act();
    await settled();
    return answers.at(-1);
  };
  return { input, askings, answers, stop, after };
}

test('an answer is asked again only when what it read has changed, and is stale meanwhile', async () => {
  const { input, askings, after } = await follow();
  expect(await after(() => askings[0].resolve('A'))).toEqual({ value: 'A', stale: false });
  await after(() => input.setState({ unread: 1 }));
  expect(askings).toHaveLength(1);
  expect(await after(() => input.setState({ text: 'b' }))).toEqual({ value: 'A', stale: true });
  expect(await after(() => askings[1].resolve('B'))).toEqual({ value: 'B', stale: false });
});

test('changes during an asking abort it, and share the next', async () => {
  const { input, askings, after } = await follow();
  for (const text of ['b', 'c']) await after(() => input.setState({ text }));
  expect(askings.map(({ signal }) => signal.aborted)).toEqual([true]);
  expect(await after(() => askings[0].resolve('A'))).toEqual({ value: 'A', stale: true });
  expect(askings).toHaveLength(2);
});

test('an answer about something else is dropped, even if it comes late', async () => {
  const { input, askings, after } = await follow();
  expect(await after(() => askings[0].soFar('Part', 0.5))).toEqual({
    value: 'Part',
    share: 0.5,
    stale: true,
  });
  await after(() => input.setState({ about: 2 }));
  expect(await after(() => askings[0].resolve('A'))).toEqual({ stale: true });
});

test('only the failure of the present asking is shown', async () => {
  const { input, askings, answers, after } = await follow();
  await after(() => input.setState({ text: 'b' }));
  await after(() => askings[0].reject(new Error('Cancelled.')));
  expect(answers).toEqual([]);
  expect(await after(() => askings[1].reject(new Error('It broke.')))).toEqual({ cause: 'It broke.' });
});

test('nothing is asked or shown after stopping', async () => {
  const { input, askings, answers, stop, after } = await follow();
  await after(() => input.setState({ text: 'b' }));
  stop();
  await after(() => askings[0].resolve('A'));
  expect([askings.length, answers]).toEqual([1, []]);
});

async function editorWithChats() {
  const editor = await openEditor();
  for (const id of ['open', 'other']) commit(editor, addBook(id, ['Text']));
  const chats = ['dusk', 'dawn'].map((id) => ({ id, name: id, bookId: 'open' }));
  commit(editor, makeChange('add', [addRecords('chats', chats)]));
  openBook(editor, 'open');
  const edit = (bookId, content, options = {}) =>
    commitEdit(
      editor,
      'edit',
      'entries',
      workspaceStore(editor).getState().entries[bookId][0],
      { content },
      options,
    );
  return { editor, edit };
}

test('questions about the test follow just the records that they read', async () => {
  const { editor, edit } = await editorWithChats();
  const asks = [aboutBook, aboutChat, aboutTest].map((about) => {
    const ask = vi.fn(async () => 'answer');
    followAnswer(editor, about(editor, ask), () => {});
    return ask;
  });
  async function countsAfter(act) {
    act();
    await settled();
    return asks.map(({ mock }) => mock.calls.length);
  }
  expect(await countsAfter(() => edit('other', 'Unread'))).toEqual([1, 1, 1]);
  expect(await countsAfter(() => edit('open', 'Read'))).toEqual([2, 2, 2]);
  expect(await countsAfter(() => chooseTurn(editor, 1))).toEqual([2, 2, 3]);
  const message = { id: 'm', chatId: 'dusk', place: 0, role: 'user', content: 'Hi' };
  expect(
    await countsAfter(() => commit(editor, makeChange('say', [addRecords('messages', [message])]))),
  ).toEqual([2, 3, 4]);
});

test('a run of key presses shares one asking, after the pause', async () => {
  const { editor, edit } = await editorWithChats();
  const ask = vi.fn(async () => workspaceStore(editor).getState().entries.open[0].content);
  const answers = [];
  followAnswer(editor, aboutBook(editor, ask), (answer) => answers.push(answer));
  await settled();
  for (const content of ['F', 'Fo', 'Fog']) {
    edit('open', content, { typing: true });
    await Promise.resolve();
  }
  await vi.waitFor(() => expect(answers.at(-1)).toEqual({ value: 'Fog', stale: false }), 10_000);
  expect(ask).toHaveBeenCalledTimes(2);
});

test('another chat starts at its last turn', async () => {
  const { editor } = await editorWithChats();
  chooseTurn(editor, 1);
  expect(currentRequest(editor)).toMatchObject({ chat: { id: 'dusk' }, messageCount: 1 });
  chooseChat(editor, 'open', 'dawn');
  chooseChat(editor, 'open', 'dusk');
  expect(currentRequest(editor).messageCount).toBeUndefined();
});
