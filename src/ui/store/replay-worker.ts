import type { ReplayCalls } from '../../workers/replay-worker';
import { mirroredWorker } from './workers';

/** For work on whole chats and on several apps, which would hold up the live test if it shared that one's worker. */
export const replayWorker = mirroredWorker<ReplayCalls>(
  () =>
    new Worker(new URL('../../workers/replay-worker.ts', import.meta.url), {
      type: 'module',
      name: 'replay',
    }),
);
