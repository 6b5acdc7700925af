import type { StartWorker, WorkerName } from './supervisor';

/** The bundler finds a worker's script only in an expression of exactly this form. */
const WORKERS: Record<WorkerName, () => Worker> = {
  library: () => new Worker(new URL('./library-worker.ts', import.meta.url), { type: 'module' }),
  test: () => new Worker(new URL('./test-worker.ts', import.meta.url), { type: 'module' }),
  analysis: () => new Worker(new URL('./analysis-worker.ts', import.meta.url), { type: 'module' }),
  patterns: () => new Worker(new URL('./patterns-worker.ts', import.meta.url), { type: 'module' }),
  transfer: () => new Worker(new URL('./transfer-worker.ts', import.meta.url), { type: 'module' }),
};

export const startBrowserWorker: StartWorker = (name) => WORKERS[name]();
