import { testedBookIds } from '../../analysis/bench/cast';
import { testOfChat } from '../../analysis/saved-tests/from-chat';
import { chatOfTest } from '../../analysis/saved-tests/to-chat';
import { loadTests } from '../../editor/ask-workers';
import { commit, commitEdit } from '../../editor/commit';
import { chooseChat, chooseTurn, currentRequest } from '../../editor/current-test';
import { editorStore, type Editor } from '../../editor/editor';
import { navigationStore, showTest } from '../../editor/navigation';
import { analysisWorker } from '../../editor/workers';
import { loadMessages, newId, workspaceStore } from '../../editor/workspace';
import { makeChange, removeRecords } from '../../model/change';
import { chatMessageSchema, type AppId, type Chat } from '../../model/chat';
import type { Id } from '../../model/ids';
import { sameJson } from '../../model/json';
import { testTitle, type SavedTest } from '../../model/saved-test';
import { m } from '../../model/words/message';
import { showDialog } from '../kit/dialogs';
import { t } from '../kit/words';
import { testTabStore } from '../tester/chosen-tab';
import { loadBooksOf } from '../trial/run-saved-tests';

/** The test whose details are unfolded. */
export const unfoldedTestStore = editorStore<{ id?: Id }>(() => ({}));

export function showSavedTests(editor: Editor, id?: Id): void {
  unfoldedTestStore(editor).setState({ id });
  testTabStore(editor).setState({ id: 'saved' });
  showTest(editor);
}

function storedTest(editor: Editor, id: Id): SavedTest | undefined {
  return workspaceStore(editor)
    .getState()
    .tests.find((test) => test.id === id);
}

export async function editTest(editor: Editor, test: SavedTest): Promise<void> {
  const [{ TestDialog }] = await Promise.all([import('./TestDialog'), loadBooksOf(editor, [test])]);
  showDialog(editor, (close) => (
    <TestDialog initial={test} onSaved={() => showSavedTests(editor, test.id)} onClose={close} />
  ));
}

export async function saveAsTest(editor: Editor): Promise<void> {
  const request = currentRequest(editor);
  if (!request) return;
  const needs = await loadTests(editor, [request]);
  const test = testOfChat(workspaceStore(editor).getState(), request, newId());
  const expectations = await analysisWorker(editor).call(needs, (remote) => remote.suggestExpectations(test));
  await editTest(editor, { ...test, expectations });
}

export async function exportTests(editor: Editor, tests: readonly SavedTest[]): Promise<void> {
  const { ExportTestsDialog } = await import('./ExportTestsDialog');
  showDialog(editor, (close) => <ExportTestsDialog tests={tests} onClose={close} />);
}

export function deleteTest(editor: Editor, { id }: SavedTest): void {
  const test = storedTest(editor, id);
  if (!test) return;
  const name = testTitle(test);
  commit(editor, makeChange(m('Delete the test “{name}”', { name }), [removeRecords('tests', [test])]), {
    announce: m('Deleted the test “{name}”', { name }),
  });
}

export function dropExpectation(editor: Editor, { id }: SavedTest, entryId: Id): void {
  const test = storedTest(editor, id);
  const expectations = test?.expectations.filter((expectation) => expectation.entryId !== entryId);
  if (test) commitEdit(editor, m('Take an entry out of a test'), 'tests', test, { expectations });
}

/** A chat that was opened from the test before, and still plays as it does. */
async function untouchedCopy(editor: Editor, fresh: Chat, test: SavedTest): Promise<Chat | undefined> {
  const setupOf = ({
    id,
    app,
    characterId,
    personaId,
    addedBookIds,
    leftOutBookIds,
    ...setup
  }: Chat): object => setup;
  const workspace = workspaceStore(editor).getState();
  const bookIds = workspace.books.flatMap(({ id }) =>
    test.books.some(({ bookId }) => bookId === id) ? id : [],
  );
  const isAlike = (other: Chat): boolean =>
    sameJson(setupOf(other), setupOf(fresh)) && sameJson(testedBookIds(workspace, other), bookIds);
  for (const chat of workspace.chats.filter(isAlike)) {
    const messages = (await loadMessages(editor, chat.id)).map((message) => chatMessageSchema.parse(message));
    if (sameJson(messages, test.messages)) return chat;
  }
  return undefined;
}

/** Shows a copy of the test's chat in the tester, where its reasons and fixes are. */
export async function openAsChat(editor: Editor, test: SavedTest, app: AppId | undefined): Promise<void> {
  const { bookId = test.bookId } = navigationStore(editor).getState();
  const name = t('{name} (from the test)', { name: testTitle(test) });
  const { chat, steps } = chatOfTest(workspaceStore(editor).getState(), { ...test, name }, app, newId);
  const copy = await untouchedCopy(editor, chat, test);
  if (copy) commitEdit(editor, m('Set up the test'), 'chats', copy, { app }, { undoable: false });
  else if (!commit(editor, makeChange(m('Open a test as a chat'), steps))) return;
  chooseChat(editor, bookId, (copy ?? chat).id);
  chooseTurn(editor, undefined);
  testTabStore(editor).setState({ id: 'result' });
}
