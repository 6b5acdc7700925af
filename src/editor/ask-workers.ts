import type { Remote } from 'comlink';
import { testedBookIds } from '../analysis/bench/cast';
import type { TestRequest } from '../analysis/bench/chat-test';
import type { AnalysisCalls } from '../workers/analysis-calls';
import type { Needs } from '../workers/mirrored-worker';
import type { TestCalls } from '../workers/test-calls';
import { attemptsStore, currentRequest, isStoredChat } from './current-test';
import type { Editor } from './editor';
import { analysisWorker, firstTest, testWorker } from './workers';
import { loadBook, loadMessages, workspaceStore } from './workspace';

/** Loads the open book, and the books and the messages of a test, and names them for a worker's call. */
export async function loadTest(editor: Editor, { bookId, chat }: TestRequest): Promise<Needs> {
  const books = [...new Set([bookId, ...testedBookIds(workspaceStore(editor).getState(), chat)])];
  const chats = isStoredChat(chat) ? [chat.id] : [];
  await Promise.all([
    ...books.map((bookId) => loadBook(editor, bookId)),
    ...chats.map((chatId) => loadMessages(editor, chatId)),
  ]);
  return { books, chats };
}

export type TestQuestion<T> = (remote: Remote<TestCalls>, request: TestRequest) => Promise<T>;

export function askWorker<T>(editor: Editor, request: TestRequest, question: TestQuestion<T>): Promise<T> {
  const answer = loadTest(editor, request).then((needs) =>
    testWorker(editor).call(needs, (remote) => question(remote, request)),
  );
  firstTest(editor).settled ??= Promise.allSettled([answer]);
  return answer;
}

/** Reads the books of the test that was open last time, and starts its worker. Whatever then asks for them reports a failure. */
export function prepareLastTest(editor: Editor): void {
  const request = currentRequest(editor);
  if (!request) return;
  loadTest(editor, request).catch(() => undefined);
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

/** For slow work on the whole test. It is not begun if `signal` has aborted by the time that the books are read. */
export async function askAboutTest<T>(
  editor: Editor,
  request: TestRequest,
  signal: AbortSignal,
  question: AnalysisQuestion<T>,
): Promise<T> {
  const needs = await loadTest(editor, request);
  signal.throwIfAborted();
  return analysisWorker(editor).call(needs, (remote) => question(remote, request));
}

/** After a failure: asks every question again, of new workers. */
export function tryAgain(editor: Editor): void {
  for (const worker of [testWorker, analysisWorker]) worker(editor).restart();
  attemptsStore(editor).setState(({ count }) => ({ count: count + 1 }));
}
