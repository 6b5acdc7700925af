import type { Remote } from 'comlink';
import type { TestRequest } from '../analysis/bench/chat-test';
import { WordedError } from '../model/refusal';
import { taskQueue } from '../model/support/task-queue';
import { m, type Words } from '../model/words/message';
import type { AnalysisCalls } from '../workers/analysis-calls';
import type { JobState } from '../workers/jobs';
import type { Asking } from './answers';
import { loadTest } from './ask-workers';
import { editorPart, type Editor } from './editor';
import { analysisWorker } from './workers';
import { newId } from './workspace';

/** Long work as the screen shows it. */
export interface JobView<T> {
  /** The latest that there is. It stays while the next is worked out. */
  value?: T;
  /** The value is partial, or from before the last change. */
  stale?: boolean;
  /** Set once a run has proved long enough to show. */
  share?: number;
  cancelled?: boolean;
  cause?: Words;
  cancel: () => void;
  runAgain: () => void;
}

const inTurn = editorPart(taskQueue);

/** The worker holds one job, so the others wait here. Resolves to the way to let the next one in. */
function waitForTurn(editor: Editor): Promise<() => void> {
  return new Promise((begin) => void inTurn(editor)(() => new Promise<void>((end) => begin(() => end()))));
}

/** Runs a job that replays the tests, a slice at a time, until it ends or the signal aborts. */
export async function runJob<T>(
  editor: Editor,
  requests: readonly TestRequest[],
  start: (remote: Remote<AnalysisCalls>, name: string) => Promise<void>,
  { signal, soFar }: Asking<T>,
): Promise<T> {
  const name = newId();
  const loaded = await Promise.all(requests.map((request) => loadTest(editor, request)));
  const needs = {
    books: [...new Set(loaded.flatMap(({ books = [] }) => books))],
    chats: loaded.flatMap(({ chats = [] }) => chats),
  };
  const makeWay = await waitForTurn(editor);
  async function toItsEnd(remote: Remote<AnalysisCalls>): Promise<T> {
    signal.throwIfAborted();
    await start(remote, name);
    // Once it has started, the next job need not wait for the last slice of one that is cancelled.
    signal.addEventListener('abort', makeWay);
    for (;;) {
      const state = (await remote.advance(name)) as JobState<T> | undefined;
      signal.throwIfAborted();
      if (!state) throw new WordedError(m('Another job took its place.'));
      if (state.share === 1) return state.value as T;
      soFar(state.value, state.share);
    }
  }
  try {
    signal.throwIfAborted();
    return await analysisWorker(editor).call(needs, toItsEnd);
  } finally {
    makeWay();
  }
}
