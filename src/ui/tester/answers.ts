import type { Remote } from 'comlink';
import { useCallback } from 'react';
import { testedBookIds } from '../../analysis/bench/cast';
import type { TestRequest } from '../../analysis/bench/chat-test';
import type { Needs } from '../../workers/mirror-line';
import type { TestCalls } from '../../workers/test-worker';
import { mirroredWorker } from '../store/workers';
import { loadBook, loadMessages, useWorkspace } from '../store/workspace';
import { isStoredChat, refreshTest } from './current-test';
import { useLiveAnswer, type LiveAnswer } from './follow-test';

const worker = mirroredWorker<TestCalls>(
  () =>
    new Worker(new URL('../../workers/test-worker.ts', import.meta.url), { type: 'module', name: 'test' }),
);

/** Loads the open book, and the books and the messages of a test, and names them for a worker's call. */
export async function loadTest({ bookId, chat }: TestRequest): Promise<Needs> {
  const books = [...new Set([bookId, ...testedBookIds(useWorkspace.getState(), chat)])];
  const chats = isStoredChat(chat) ? [chat.id] : [];
  await Promise.all([...books.map(loadBook), ...chats.map(loadMessages)]);
  return { books, chats };
}

export type TestQuestion<T> = (remote: Remote<TestCalls>, request: TestRequest) => Promise<T>;

export async function askWorker<T>(request: TestRequest, question: TestQuestion<T>): Promise<T> {
  return worker.call(await loadTest(request), (remote) => question(remote, request));
}

export function tryTestAgain(): void {
  worker.restart();
  refreshTest();
}

/** The test worker's live answer. Keep `question` the same object, as `useCallback` does. */
export function useTestAnswer<T>(question: TestQuestion<T>): LiveAnswer<T> {
  return useLiveAnswer(useCallback((request) => askWorker(request, question), [question]));
}
