import type { Remote } from 'comlink';
import { Refusal } from '../model/refusal';
import { taskQueue } from '../model/support/task-queue';
import { m } from '../model/words/message';
import type { AnalysisCalls } from '../workers/analysis-calls';
import { MirroredWorker } from '../workers/mirrored-worker';
import type { PatternCalls } from '../workers/pattern-calls';
import { PATIENCE_MS, Supervisor, type WorkerName } from '../workers/supervisor';
import type { TestCalls } from '../workers/test-calls';
import { editorPart, editorStore, type Editor, type EditorPart } from './editor';
import { inUseStore } from './unload';
import { library, workspaceStore } from './workspace';

/** The patterns that ran past their deadline in any worker, as they are written. No worker runs them again. */
export const runawaysStore = editorStore<{ patterns: readonly string[] }>(() => ({ patterns: [] }));

function addRunaways(editor: Editor, found: readonly string[]): void {
  const { patterns } = runawaysStore(editor).getState();
  const fresh = found.filter((pattern) => !patterns.includes(pattern));
  if (fresh.length > 0) runawaysStore(editor).setState({ patterns: [...patterns, ...fresh] });
}

function mirroredWorker<Calls>(
  name: WorkerName,
  startsAfter: (editor: Editor) => Promise<unknown> | undefined,
): EditorPart<MirroredWorker<Calls>> {
  return editorPart((editor) => {
    const worker = new MirroredWorker<Calls>(() => editor.host.workers(name), {
      workspace: workspaceStore(editor).getState,
      runaways: () => runawaysStore(editor).getState().patterns,
      addRunaways: (found) => addRunaways(editor, found),
      startsAfter: () => startsAfter(editor),
    });
    runawaysStore(editor).subscribe(() => worker.restart());
    inUseStore(editor).subscribe(({ ids }) => worker.keepOnly(ids));
    return worker;
  });
}

const MOST_WAIT_FOR_SAVE_MS = 3000;

/** A book that was just imported has the processor for its save before this worker starts, unless storage hangs. */
export const testWorker = mirroredWorker<TestCalls>('test', (editor) =>
  Promise.race([library(editor).saveNow(), editor.host.clock.wait(MOST_WAIT_FOR_SAVE_MS)]),
);
/** Set by the first question to the test's worker. The author is waiting for that one, so slower analysis starts after it. */
export const firstTest = editorPart((): { settled?: Promise<unknown> } => ({}));
export const analysisWorker = mirroredWorker<AnalysisCalls>(
  'analysis',
  (editor) => firstTest(editor).settled,
);

const patternsWorker = editorPart((editor) => ({
  // One call at a time, so that a runaway is known to belong to the call under way.
  inTurn: taskQueue(),
  supervisor: new Supervisor<PatternCalls>(() => editor.host.workers('patterns'), {
    patienceMs: () => PATIENCE_MS,
    onRunaways() {
      throw new Refusal(
        m(
          'The pattern took too long, and was stopped. A repeat inside a repeat, as in (a+)+, is the usual cause.',
        ),
      );
    },
  }),
}));

/**
 * For patterns that an author is still typing or trying. The worker holds no books, and a pattern that runs away fails only
 * its own call, with a `Refusal`. A call whose `signal` aborts before its turn is not made.
 */
export function tryPattern<T>(
  editor: Editor,
  job: (remote: Remote<PatternCalls>) => Promise<T>,
  signal?: AbortSignal,
): Promise<T> {
  const { inTurn, supervisor } = patternsWorker(editor);
  return inTurn(() => {
    signal?.throwIfAborted();
    return supervisor.call(job);
  });
}
