import { create } from 'zustand';
import { testedBookIds } from '../../analysis/bench/cast';
import { testOfChat } from '../../analysis/saved-tests/from-chat';
import { chatOfTest } from '../../analysis/saved-tests/to-chat';
import { makeChange, removeRecords } from '../../model/change';
import { chatMessageSchema, type AppId, type Chat } from '../../model/chat';
import type { Id } from '../../model/ids';
import { sameJson } from '../../model/json';
import { testTitle, type SavedTest } from '../../model/saved-test';
import { quoted } from '../../model/wording';
import { showDialog } from '../kit/dialogs';
import { chooseChat } from '../store/chosen-chat';
import { commit, commitEdit } from '../store/commit';
import { useNavigation } from '../store/navigation';
import { replayWorker } from '../store/replay-clients';
import { loadMessages, newId, useWorkspace } from '../store/workspace';
import { loadTest } from '../tester/answers';
import { useTestTab } from '../tester/chosen-tab';
import { chooseTurn, useCurrentTest } from '../tester/current-test';
import { loadBooksOf } from './outcomes';

/** The test whose details are unfolded. */
export const useUnfoldedTest = create<{ id?: Id }>(() => ({}));

export function showSavedTests(id?: Id): void {
  useUnfoldedTest.setState({ id });
  useTestTab.setState({ id: 'saved' });
  useNavigation.setState({ pane: 'test', writing: false });
}

function storedTest(id: Id): SavedTest | undefined {
  return useWorkspace.getState().tests.find((test) => test.id === id);
}

export async function editTest(test: SavedTest): Promise<void> {
  const [{ TestDialog }] = await Promise.all([import('./TestDialog'), loadBooksOf([test])]);
  showDialog((close) => (
    <TestDialog initial={test} onSaved={() => showSavedTests(test.id)} onClose={close} />
  ));
}

export async function saveAsTest(): Promise<void> {
  const { request } = useCurrentTest.getState();
  if (!request) return;
  const needs = await loadTest(request);
  const test = testOfChat(useWorkspace.getState(), request, newId());
  const expectations = await replayWorker.call(needs, (remote) => remote.suggestExpectations(test));
  await editTest({ ...test, expectations });
}

export async function exportTests(tests: readonly SavedTest[]): Promise<void> {
  const { ExportTestsDialog } = await import('./ExportTestsDialog');
  showDialog((close) => <ExportTestsDialog tests={tests} onClose={close} />);
}

export function deleteTest({ id }: SavedTest): void {
  const test = storedTest(id);
  if (!test) return;
  const what = `the test ${quoted(testTitle(test))}`;
  commit(makeChange(`delete ${what}`, [removeRecords('tests', [test])]), { announce: `Deleted ${what}` });
}

export function dropExpectation({ id }: SavedTest, entryId: Id): void {
  const test = storedTest(id);
  const expectations = test?.expectations.filter((expectation) => expectation.entryId !== entryId);
  if (test) commitEdit('take an entry out of a test', 'tests', test, { expectations });
}

/** A chat that was opened from the test before, and still plays as it does. */
async function untouchedCopy(fresh: Chat, test: SavedTest): Promise<Chat | undefined> {
  const setupOf = ({
    id,
    app,
    characterId,
    personaId,
    addedBookIds,
    leftOutBookIds,
    ...setup
  }: Chat): object => setup;
  const workspace = useWorkspace.getState();
  const bookIds = workspace.books.flatMap(({ id }) =>
    test.books.some(({ bookId }) => bookId === id) ? id : [],
  );
  const isAlike = (other: Chat): boolean =>
    sameJson(setupOf(other), setupOf(fresh)) && sameJson(testedBookIds(workspace, other), bookIds);
  for (const chat of workspace.chats.filter(isAlike)) {
    const messages = (await loadMessages(chat.id)).map((message) => chatMessageSchema.parse(message));
    if (sameJson(messages, test.messages)) return chat;
  }
  return undefined;
}

/** Shows a copy of the test's chat in the tester, where its reasons and fixes are. */
export async function openAsChat(test: SavedTest, app: AppId | undefined): Promise<void> {
  const { bookId = test.bookId } = useNavigation.getState();
  const name = `${testTitle(test)} (from the test)`;
  const { chat, steps } = chatOfTest(useWorkspace.getState(), { ...test, name }, app, newId);
  const copy = await untouchedCopy(chat, test);
  if (copy) commitEdit('set up the test', 'chats', copy, { app }, { undoable: false });
  else if (!commit(makeChange('open a test as a chat', steps))) return;
  chooseChat(bookId, (copy ?? chat).id);
  chooseTurn(undefined);
  useTestTab.setState({ id: 'result' });
}
