import type { Remote } from 'comlink';
import { useCallback } from 'react';
import type { TestRequest } from '../../analysis/bench/chat-test';
import type { Editor } from '../../editor/editor';
import { mirroredWorker } from '../../editor/workers';
import { loadBook } from '../../editor/workspace';
import type { AnalysisCalls } from '../../workers/analysis-worker';
import { useEditor } from '../store/use-editor';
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

export async function askAnalyst<T>(
  editor: Editor,
  request: TestRequest,
  question: AnalysisQuestion<T>,
): Promise<T> {
  await loadBook(editor, request.bookId);
  return worker(editor).call({ books: [request.bookId] }, (remote) => question(remote, request));
}

/** Answers a question about the open book, now and after every change. Returns how to stop. */
export function followAnalysis<T>(
  editor: Editor,
  question: AnalysisQuestion<T>,
  onAnswer: (answer: LiveAnswer<T>) => void,
): () => void {
  return followTest(editor, (request) => askAnalyst(editor, request, question), onAnswer);
}

/** Keep `question` the same object, as `useCallback` does. */
export function useAnalysis<T>(question: AnalysisQuestion<T>): LiveAnswer<T> {
  const editor = useEditor();
  return useLiveAnswer(useCallback((request) => askAnalyst(editor, request, question), [editor, question]));
}

export function analyseAgain(editor: Editor): void {
  worker(editor).restart();
  refreshTest(editor);
}
