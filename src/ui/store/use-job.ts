import type { Remote } from 'comlink';
import { useMemo, useState } from 'react';
import type { TestRequest } from '../../analysis/bench/chat-test';
import type { JobView, Question } from '../../editor/answers';
import { runJob } from '../../editor/ask-workers';
import { aboutChat } from '../../editor/current-test';
import type { AnalysisCalls } from '../../workers/analysis-calls';
import type { OnSlice } from '../../workers/jobs';
import { useQuestion } from './use-answer';
import { useEditor } from './use-editor';

/** Follows a slow question until it is cancelled. Keep `question` the same object. */
export function useCancellable<T>(question: Question<T>): JobView<T> {
  const [run, setRun] = useState<{ cancelled?: Question<T>; isAgain?: boolean }>({});
  const asked = useMemo(() => (run.cancelled === question ? undefined : { ...question }), [question, run]);
  const { value, share, cause, stale } = useQuestion(asked);
  return {
    value,
    stale,
    ...(asked ? { share: share ?? (run.isAgain && stale ? 0 : undefined), cause } : { cancelled: true }),
    cancel: () => setRun({ cancelled: question }),
    runAgain: () => setRun({ isAgain: true }),
  };
}

export type ChatJob<T> = (
  remote: Remote<AnalysisCalls>,
  onSlice: OnSlice<T>,
  request: TestRequest,
) => Promise<T>;

/** Runs a job on the current test, and again after each edit, until it is cancelled. Keep `start` the same object. */
export function useJob<T>(start: ChatJob<T>): JobView<T> {
  const editor = useEditor();
  return useCancellable(
    useMemo(() => {
      const job = aboutChat<T>(editor, (request, asking) =>
        runJob(editor, [request], (remote, onSlice) => start(remote, onSlice, request), asking),
      );
      return { ...job, mostPauses: Infinity };
    }, [editor, start]),
  );
}
