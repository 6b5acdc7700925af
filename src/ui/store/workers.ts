import { create } from 'zustand';
import { MirrorClient } from '../../workers/mirror-client';
import { useLibrary, useWorkspace, watchChanges } from './workspace';

/** The patterns that ran past their deadline in any worker, as they are written. No worker runs them again. */
export const useRunaways = create<{ patterns: readonly string[] }>(() => ({ patterns: [] }));

function addRunaways(found: readonly string[]): void {
  const { patterns } = useRunaways.getState();
  const fresh = found.filter((pattern) => !patterns.includes(pattern));
  if (fresh.length > 0) useRunaways.setState({ patterns: [...patterns, ...fresh] });
}

/** A client, for the life of the page, of a worker that calls `serveMirrored`. */
export function mirroredWorker<Calls>(start: () => Worker): MirrorClient<Calls> {
  const client = new MirrorClient<Calls>(start, {
    workspace: useWorkspace.getState,
    runaways: () => useRunaways.getState().patterns,
    addRunaways,
  });
  watchChanges((change) => client.forward(change));
  useLibrary.subscribe(() => client.restart());
  useRunaways.subscribe(() => client.restart());
  return client;
}
