import type { Remote } from 'comlink';
import { useCallback, useEffect, useState } from 'react';
import { booksOnOffer } from '../../analysis/bench/cast';
import type { TestRequest } from '../../analysis/bench/chat-test';
import { causeOf } from '../../model/wording';
import type { Needs } from '../../workers/mirror-line';
import type { TestCalls } from '../../workers/test-worker';
import { mirroredWorker } from '../store/workers';
import { loadBook, loadMessages, useWorkspace } from '../store/workspace';
import { isStored, refreshTest, useCurrentTest } from './current-test';

const worker = mirroredWorker<TestCalls>(
  () =>
    new Worker(new URL('../../workers/test-worker.ts', import.meta.url), { type: 'module', name: 'test' }),
);

/** Loads the books and the messages of a test, and names them for a worker's call. */
export async function loadTest({ bookId, chat }: TestRequest): Promise<Needs> {
  const books = booksOnOffer(useWorkspace.getState(), chat, bookId).flatMap(({ book, included }) =>
    included ? book.id : [],
  );
  const chats = isStored(chat) ? [chat.id] : [];
  await Promise.all([...books.map(loadBook), ...chats.map(loadMessages)]);
  return { books, chats };
}

export type Question<T> = (remote: Remote<TestCalls>, request: TestRequest) => Promise<T>;

export async function askWorker<T>(request: TestRequest, question: Question<T>): Promise<T> {
  return worker.call(await loadTest(request), (remote) => question(remote, request));
}

export function tryTestAgain(): void {
  worker.restart();
  refreshTest();
}

/** With neither a value nor a failure, it is still being worked out. */
export interface Answer<T> {
  value?: T;
  failure?: string;
  /** What it answers, which may no longer be the current test. */
  request?: TestRequest;
}

const isSameChat = (a?: TestRequest, b?: TestRequest): boolean =>
  a?.bookId === b?.bookId && a?.chat.id === b?.chat.id;

/**
 * Asks now, and again whenever the test changes, but never twice at once: key presses that come meanwhile share one
 * answer. Returns how to stop.
 */
export function followTest<T>(
  ask: (request: TestRequest) => Promise<T>,
  onAnswer: (answer: Answer<T>) => void,
): () => void {
  let asked: TestRequest | undefined;
  let busy = false;
  let stopped = false;
  async function catchUp(): Promise<void> {
    const { request } = useCurrentTest.getState();
    if (busy || stopped || !request || request === asked) return;
    busy = true;
    asked = request;
    const answer = await ask(request).then(
      (value): Answer<T> => ({ value, request }),
      (error): Answer<T> => ({ failure: causeOf(error), request }),
    );
    busy = false;
    const now = useCurrentTest.getState().request;
    if (!stopped && (answer.failure === undefined ? isSameChat(now, request) : now === request))
      onAnswer(answer);
    void catchUp();
  }
  const unsubscribe = useCurrentTest.subscribe(({ request }, before) => {
    if (!isSameChat(request, before.request)) onAnswer({});
    void catchUp();
  });
  void catchUp();
  return () => {
    stopped = true;
    unsubscribe();
  };
}

/** Follows the current test. The last answer stays until the next comes. Keep `ask` the same object. */
export function useLiveAnswer<T>(ask: (request: TestRequest) => Promise<T>): Answer<T> {
  const [answer, setAnswer] = useState<Answer<T>>({});
  useEffect(() => followTest(ask, setAnswer), [ask]);
  return answer;
}

/** The test worker's live answer. Keep `question` the same object, as `useCallback` does. */
export function useTestAnswer<T>(question: Question<T>): Answer<T> {
  return useLiveAnswer(useCallback((request) => askWorker(request, question), [question]));
}
