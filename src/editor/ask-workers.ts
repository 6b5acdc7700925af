import { proxy, type Remote } from 'comlink';
import { testedBookIds } from '../analysis/bench/cast';
import type { TestRequest } from '../analysis/bench/chat-test';
import type { AnalysisCalls } from '../workers/analysis-calls';
import type { OnSlice } from '../workers/jobs';
import type { Needs } from '../workers/mirrored-worker';
import type { TestCalls } from '../workers/test-calls';
import type { Asking } from './answers';
import { attemptsStore, currentRequest, isStoredChat } from './current-test';
import type { Editor } from './editor';
import { analysisWorker, firstTest, testWorker } from './workers';
import { loadBook, loadMessages, workspaceStore } from './workspace';

/** Loads the open book, and the books and the messages of some tests, and names them for a worker's call. */
export async function loadTests(editor: Editor, requests: readonly TestRequest[]): Promise<Required<Needs>> {
  const workspace = workspaceStore(editor).getState();
  const books = [
    ...new Set(requests.flatMap(({ bookId, chat }) => [bookId, ...testedBookIds(workspace, chat)])),
  ];
  const chats = requests.flatMap(({ chat }) => (isStoredChat(chat) ? [chat.id] : []));
  await Promise.all([
    ...books.map((bookId) => loadBook(editor, bookId)),
    ...chats.map((chatId) => loadMessages(editor, chatId)),
  ]);
  return { books, chats };
}

export type TestQuestion<T> = (remote: Remote<TestCalls>, request: TestRequest) => Promise<T>;

export function askWorker<T>(editor: Editor, request: TestRequest, question: TestQuestion<T>): Promise<T> {
  const answer = loadTests(editor, [request]).then((needs) =>
    testWorker(editor).call(needs, (remote) => question(remote, request)),
  );
  firstTest(editor).settled ??= Promise.allSettled([answer]);
  return answer;
}

/** Reads the books of the test that was open last time, and starts its worker. Whatever then asks for them reports a failure. */
export function prepareLastTest(editor: Editor): void {
  const request = currentRequest(editor);
  if (!request) return;
  loadTests(editor, [request]).catch(() => undefined);
  testWorker(editor).start();
}

export type AnalysisQuestion<T> = (remote: Remote<AnalysisCalls>, request: TestRequest) => Promise<T>;

export async function askAnalyst<T>(
  editor: Editor,
  request: TestRequest,
  question: AnalysisQuestion<T>,
): Promise<T> {
  await loadBook(editor, request.bookId);
  return analysisWorker(editor).call({ books: [request.bookId] }, (remote) => question(remote, request));
}

/** Runs slow work on whole tests in the analysis worker. Once `signal` aborts, it is not begun, or ends with its slice. */
export async function runJob<T>(
  editor: Editor,
  requests: readonly TestRequest[],
  job: (remote: Remote<AnalysisCalls>, onSlice: OnSlice<T>) => Promise<T>,
  { signal, soFar }: Pick<Asking<T>, 'signal'> & Partial<Asking<T>>,
): Promise<T> {
  const needs = await loadTests(editor, requests);
  const onSlice = proxy<OnSlice<T>>((share, value) => {
    signal.throwIfAborted();
    if (share !== undefined && share < 1) soFar?.(value, share);
  });
  signal.throwIfAborted();
  return analysisWorker(editor).call(needs, (remote) => job(remote, onSlice));
}

/** After a failure: asks every question again, of new workers. */
export function tryAgain(editor: Editor): void {
  for (const worker of [testWorker, analysisWorker]) worker(editor).restart();
  attemptsStore(editor).setState(({ count }) => ({ count: count + 1 }));
}
