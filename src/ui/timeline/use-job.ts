import type { Remote } from 'comlink';
import { useEffect, useRef, useState } from 'react';
import type { TestRequest } from '../../analysis/bench/chat-test';
import type { Editor } from '../../editor/editor';
import { typingPause } from '../../editor/typing';
import { replayWorker, runawaysStore } from '../../editor/workers';
import { newId, workspaceStore } from '../../editor/workspace';
import { causeOf } from '../../model/wording';
import type { JobState } from '../../workers/job-runner';
import type { ReplayCalls } from '../../workers/replay-worker';
import { useEditor } from '../store/use-editor';
import { loadTest } from '../tester/answers';
import { currentTestStore } from '../tester/current-test';

export type StartJob = (remote: Remote<ReplayCalls>, name: string, request: TestRequest) => Promise<void>;

export interface JobView<T> {
  /** The latest that there is. It stays while the next is worked out. */
  value?: T;
  /** Set once a run has proved long enough to show. */
  share?: number;
  cancelled?: boolean;
  cause?: string;
}

export interface JobControls {
  cancel: () => void;
  runAgain: () => void;
}

async function runJob<T>(
  editor: Editor,
  start: StartJob,
  signal: AbortSignal,
  show: (state: JobState<T>) => void,
): Promise<void> {
  await typingPause(editor);
  const { request } = currentTestStore(editor).getState();
  if (!request || signal.aborted) return;
  const name = newId();
  await replayWorker(editor).call(await loadTest(editor, request), async (remote) => {
    if (!signal.aborted) await start(remote, name, request);
    while (!signal.aborted) {
      const state = (await remote.advance(name)) as JobState<T> | undefined;
      if (!state || signal.aborted) return;
      show(state);
      if (state.share === 1) return;
    }
  });
}

/** Runs a job on the current test, and again after each edit, until it is cancelled. Keep `start` the same object. */
export function useJob<T>(start: StartJob): JobView<T> & JobControls {
  const editor = useEditor();
  const [view, setView] = useState<JobView<T>>({});
  const [attempt, setAttempt] = useState(0);
  const stop = useRef<() => void>(undefined);

  useEffect(() => {
    let running = new AbortController();
    function restart(): void {
      running.abort();
      const { signal } = (running = new AbortController());
      runJob<T>(editor, start, signal, ({ share, value }) =>
        setView((last) => ({ value: value ?? last.value, share: share < 1 ? share : undefined })),
      ).catch((error) => signal.aborted || setView({ cause: causeOf(error) }));
    }
    const subscriptions = [workspaceStore(editor), runawaysStore(editor)].map((store) =>
      store.subscribe(restart),
    );
    restart();
    return (stop.current = () => {
      running.abort();
      for (const unsubscribe of subscriptions) unsubscribe();
    });
  }, [editor, start, attempt]);

  return {
    ...view,
    cancel() {
      stop.current?.();
      setView(({ value }) => ({ value, cancelled: true }));
    },
    runAgain() {
      setView(({ value }) => ({ value, share: 0 }));
      setAttempt(attempt + 1);
    },
  };
}
