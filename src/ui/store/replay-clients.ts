import type { ReplayCalls } from '../../workers/replay-worker';
import { mirroredWorker } from './workers';

const start = (): Worker =>
  new Worker(new URL('../../workers/replay-worker.ts', import.meta.url), { type: 'module', name: 'replay' });

/** For the timeline and saved tests, which would hold up the live test if they shared its worker. */
export const replayWorker = mirroredWorker<ReplayCalls>(start);

/** Comparing a long chat replays it in every app, and neither a timeline nor a broken test should wait for that. */
export const compareWorker = mirroredWorker<ReplayCalls>(start);
