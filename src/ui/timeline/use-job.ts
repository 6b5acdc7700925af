import type { Remote } from 'comlink';
import { useMemo, useState } from 'react';
import type { TestRequest } from '../../analysis/bench/chat-test';
import type { Asking } from '../../editor/answers';
import { askAboutTest } from '../../editor/ask-workers';
import { aboutChat } from '../../editor/current-test';
import type { Editor } from '../../editor/editor';
import { newId } from '../../editor/workspace';
import { WordedError } from '../../model/refusal';
import { m, type Words } from '../../model/words/message';
import type { AnalysisCalls } from '../../workers/analysis-calls';
import type { JobState } from '../../workers/jobs';
import { useQuestion } from '../store/use-answer';
import { useEditor } from '../store/use-editor';

export type StartJob = (remote: Remote<AnalysisCalls>, name: string, request: TestRequest) => Promise<void>;

export interface JobView<T> {
  /** The latest that there is. It stays while the next is worked out. */
  value?: T;
  /** Set once a run has proved long enough to show. */
  share?: number;
  cancelled?: boolean;
  cause?: Words;
}

export interface JobControls {
  cancel: () => void;
  runAgain: () => void;
}

function runJob<T>(
  editor: Editor,
  start: StartJob,
  request: TestRequest,
  { signal, soFar }: Asking<T>,
): Promise<T> {
  const name = newId();
  return askAboutTest(editor, request, signal, async (remote) => {
    signal.throwIfAborted();
    await start(remote, name, request);
    for (;;) {
      const state = (await remote.advance(name)) as JobState<T> | undefined;
      signal.throwIfAborted();
      if (!state) throw new WordedError(m('Another job took its place.'));
      if (state.share === 1) return state.value as T;
      soFar(state.value, state.share);
    }
  });
}

/** Runs a job on the current test, and again after each edit, until it is cancelled. Keep `start` the same object. */
export function useJob<T>(start: StartJob): JobView<T> & JobControls {
  const editor = useEditor();
  const [run, setRun] = useState<{ cancelled?: StartJob; isAgain?: boolean }>({});
  const question = useMemo(() => {
    const job = aboutChat<T>(editor, (request, asking) => runJob(editor, start, request, asking));
    return run.cancelled === start ? undefined : { ...job, mostPauses: Infinity };
  }, [editor, start, run]);
  const { value, share, cause, stale } = useQuestion(question);
  return {
    value,
    ...(question ? { share: share ?? (run.isAgain && stale ? 0 : undefined), cause } : { cancelled: true }),
    cancel: () => setRun({ cancelled: start }),
    runAgain: () => setRun({ isAgain: true }),
  };
}
