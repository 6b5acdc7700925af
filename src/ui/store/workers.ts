import { create } from 'zustand';
import { MirrorClient } from '../../workers/mirror-client';
import { useLibrary, useWorkspace, watchChanges } from './workspace';

/** The patterns that ran past their deadline in any worker, as they are written. No worker runs them again. */
export const useRunaways = create<{ patterns: readonly string[] }>(() => ({ patterns: [] }));

function addRunaway(pattern: string): void {
  const { patterns } = useRunaways.getState();
  if (!patterns.includes(pattern)) useRunaways.setState({ patterns: [...patterns, pattern] });
}

/** A client, for the life of the page, of a worker that calls `serveMirrored`. */
export function mirroredWorker<Calls>(start: () => Worker): MirrorClient<Calls> {
  const client = new MirrorClient<Calls>(start, {
    workspace: useWorkspace.getState,
    runaways: () => useRunaways.getState().patterns,
    addRunaway,
  });
  watchChanges((change) => client.forward(change));
  useLibrary.subscribe(() => client.restart());
  useRunaways.subscribe(() => client.restart());
  return client;
}
