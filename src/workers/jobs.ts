import type { ChatTest } from '../analysis/bench/chat-test';
import type { Job } from '../analysis/timeline/job';
import type { Id } from '../model/ids';
import { taskQueue } from '../model/support/task-queue';
import type { Mirror } from './mirror';

/** How far a job has got. It has ended when `share` is 1. */
export interface JobState<T> {
  share: number;
  value?: T;
}

/** How long a job runs before the worker's other jobs and calls get a turn. */
const SLICE_MS = 120;

/** Runs jobs that share a cache, one after another. They pause between slices, so two queues take turns. */
export function jobQueue(mirror: Mirror): <T>(job: Generator<unknown, T>) => Promise<T> {
  const inTurn = taskQueue();
  let sliceEnd = 0;
  return (job) =>
    inTurn(async () => {
      mirror.renewDeadline();
      for (;;) {
        if (performance.now() > sliceEnd) {
          await new Promise((resolve) => setTimeout(resolve));
          sliceEnd = performance.now() + SLICE_MS;
        }
        const step = job.next();
        if (step.done) return step.value;
      }
    });
}

/** Runs one job that shows its progress, a slice whenever the page asks. To cancel, the page stops asking. */
export class JobRunner {
  private current?: { name: string; job: Job<unknown>; bookIds: Id[] };

  /** Drops the job before. */
  start(name: string, tests: ChatTest | readonly ChatTest[], job: Job<unknown>): void {
    const books = [tests].flat().flatMap(({ setup }) => setup.books);
    this.current = { name, job, bookIds: books.map(({ contents }) => contents.book.id) };
  }

  /** A cancelled job would otherwise keep its books in memory. */
  forget(bookId: Id): void {
    if (this.current?.bookIds.includes(bookId)) this.current = undefined;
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
