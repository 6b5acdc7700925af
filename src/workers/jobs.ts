import type { Progress } from '../analysis/timeline/job';
import { taskQueue } from '../model/support/task-queue';
import type { Mirror } from './mirror';

/** A function of the page's, called as a job's turn comes and after each slice. To drop the job, it throws. */
export type OnSlice<T> = (share?: number, soFar?: T) => Promise<void> | void;

/** A job yields wherever it can pause, with its progress if it knows it. */
export type Pausing<T> = Generator<Progress<T> | undefined, T>;

/** How long a job runs before the worker's other jobs and calls get a turn. */
const SLICE_MS = 120;

/** Runs jobs that share a cache, one after another. They pause between slices, so two queues take turns. */
export function jobQueue(mirror: Mirror): <T>(job: Pausing<T>, onSlice?: OnSlice<T>) => Promise<T> {
  const inTurn = taskQueue();
  let sliceEnd = 0;

  async function pause<T>(onSlice: OnSlice<T> | undefined, progress?: Progress<T>): Promise<void> {
    if (onSlice) {
      await onSlice(progress?.share, progress?.soFar?.());
      // Such a job may rightly run for minutes, so the deadline for slow patterns is that of a slice.
      mirror.renewDeadline();
    } else await new Promise((resolve) => setTimeout(resolve));
    sliceEnd = performance.now() + SLICE_MS;
  }

  return (job, onSlice) =>
    inTurn(async () => {
      mirror.renewDeadline();
      if (onSlice || performance.now() > sliceEnd) await pause(onSlice);
      for (;;) {
        const step = job.next();
        if (step.done) return step.value;
        if (performance.now() > sliceEnd) await pause(onSlice, step.value);
      }
    });
}
