import type { Remote } from 'comlink';
import { useEffect, useState } from 'react';
import type { TestRequest } from '../../analysis/bench/chat-test';
import type { AnalysisCalls } from '../../workers/analysis-worker';
import { mirroredWorker } from '../store/workers';
import { loadBook } from '../store/workspace';
import { followTest, type Answer } from '../tester/answers';
import { refreshTest } from '../tester/current-test';

const worker = mirroredWorker<AnalysisCalls>(
  () =>
    new Worker(new URL('../../workers/analysis-worker.ts', import.meta.url), {
      type: 'module',
      name: 'analysis',
    }),
);

export type Question<T> = (remote: Remote<AnalysisCalls>, request: TestRequest) => Promise<T>;

/** Answers a question about the open book, now and after every change. Returns how to stop. */
export function followAnalysis<T>(question: Question<T>, onAnswer: (answer: Answer<T>) => void): () => void {
  return followTest(async (request) => {
    await loadBook(request.bookId);
    return worker.call({ books: [request.bookId] }, (remote) => question(remote, request));
  }, onAnswer);
}

/** Keep `question` the same object, as `useCallback` does. The last answer stays until the next one comes. */
export function useAnalysis<T>(question: Question<T>): Answer<T> {
  const [answer, setAnswer] = useState<Answer<T>>({});
  useEffect(() => followAnalysis(question, setAnswer), [question]);
  return answer;
}

export function analyseAgain(): void {
  worker.restart();
  refreshTest();
}
