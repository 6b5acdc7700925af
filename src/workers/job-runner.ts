import type { Job } from '../analysis/timeline/job';

/** How far a job has got. It has ended when `share` is 1. */
export interface JobState<T> {
  share: number;
  value?: T;
}

const SLICE_MS = 120;

/** Runs one job at a time, a slice whenever the page asks. To cancel, the page stops asking. */
export class JobRunner {
  private current?: { name: string; job: Job<unknown> };

  /** Drops the job before. */
  start(name: string, job: Job<unknown>): void {
    this.current = { name, job };
  }

  /** Gives nothing if another job has taken this one's place. */
  advance(name: string): JobState<unknown> | undefined {
    if (this.current?.name !== name) return undefined;
    const deadline = performance.now() + SLICE_MS;
    for (;;) {
      const step = this.current.job.next();
      if (step.done) {
        this.current = undefined;
        return { share: 1, value: step.value };
      }
      const { share, soFar } = step.value;
      if (share < 1 && performance.now() > deadline) return { share, value: soFar?.() };
    }
  }
}
