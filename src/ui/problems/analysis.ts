import type { Remote } from 'comlink';
import { useCallback } from 'react';
import type { TestRequest } from '../../analysis/bench/chat-test';
import type { AnalysisCalls } from '../../workers/analysis-worker';
import { mirroredWorker } from '../store/workers';
import { loadBook } from '../store/workspace';
import { refreshTest } from '../tester/current-test';
import { followTest, useLiveAnswer, type LiveAnswer } from '../tester/follow-test';

const worker = mirroredWorker<AnalysisCalls>(
  () =>
    new Worker(new URL('../../workers/analysis-worker.ts', import.meta.url), {
      type: 'module',
      name: 'analysis',
    }),
);

export type AnalysisQuestion<T> = (remote: Remote<AnalysisCalls>, request: TestRequest) => Promise<T>;

export async function askAnalyst<T>(request: TestRequest, question: AnalysisQuestion<T>): Promise<T> {
  await loadBook(request.bookId);
  return worker.call({ books: [request.bookId] }, (remote) => question(remote, request));
}

/** Answers a question about the open book, now and after every change. Returns how to stop. */
export function followAnalysis<T>(
  question: AnalysisQuestion<T>,
  onAnswer: (answer: LiveAnswer<T>) => void,
): () => void {
  return followTest((request) => askAnalyst(request, question), onAnswer);
}

/** Keep `question` the same object, as `useCallback` does. */
export function useAnalysis<T>(question: AnalysisQuestion<T>): LiveAnswer<T> {
  return useLiveAnswer(useCallback((request) => askAnalyst(request, question), [question]));
}

export function analyseAgain(): void {
  worker.restart();
  refreshTest();
}
