import { MirrorClient } from '../workers/mirror-client';
import type { ReplayCalls } from '../workers/replay-worker';
import { editorPart, editorStore, type Editor, type EditorPart } from './editor';
import { watchChanges, workspaceStore } from './workspace';

/** The patterns that ran past their deadline in any worker, as they are written. No worker runs them again. */
export const runawaysStore = editorStore<{ patterns: readonly string[] }>(() => ({ patterns: [] }));

function addRunaways(editor: Editor, found: readonly string[]): void {
  const { patterns } = runawaysStore(editor).getState();
  const fresh = found.filter((pattern) => !patterns.includes(pattern));
  if (fresh.length > 0) runawaysStore(editor).setState({ patterns: [...patterns, ...fresh] });
}

/** A client, for the life of the editor, of a worker that calls `serveMirrored`. */
export function mirroredWorker<Calls>(start: () => Worker): EditorPart<MirrorClient<Calls>> {
  return editorPart((editor) => {
    const client = new MirrorClient<Calls>(start, {
      workspace: workspaceStore(editor).getState,
      runaways: () => runawaysStore(editor).getState().patterns,
      addRunaways: (found) => addRunaways(editor, found),
    });
    watchChanges(editor, (change) => client.forward(change));
    runawaysStore(editor).subscribe(() => client.restart());
    return client;
  });
}

const start = (): Worker =>
  new Worker(new URL('../workers/replay-worker.ts', import.meta.url), { type: 'module', name: 'replay' });

/** For the timeline and saved tests, which would hold up the live test if they shared its worker. */
export const replayWorker = mirroredWorker<ReplayCalls>(start);

/** Comparing a long chat replays it in every app, and neither a timeline nor a broken test should wait for that. */
export const compareWorker = mirroredWorker<ReplayCalls>(start);
