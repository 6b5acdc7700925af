export interface Progress<T> {
  /** From 0 to 1. */
  share: number;
  /** What is known so far, for work that has something to show before its end. */
  soFar?: () => T;
}

/** Long work that pauses after every scan, so that its host can show progress, or drop it. */
export type Job<T> = Generator<Progress<T>, T>;

export function finish<T>(job: Job<T>): T {
  for (;;) {
    const step = job.next();
    if (step.done) return step.value;
  }
}

/** Part of a job, with nothing to show before its end. */
export type Stage<T> = Generator<{ share: number }, T>;

/** Runs a job as one of the `count` equal stages of a longer one, counted from 0. */
export function* stage<T>(job: Job<T>, place: number, count: number): Stage<T> {
  for (;;) {
    const step = job.next();
    if (step.done) return step.value;
    yield { share: (place + step.value.share) / count };
  }
}

/** Runs a job as the opening of a longer one, whose length is not known yet. */
export function unmeasured<T>(job: Job<T>): Stage<T> {
  return stage(job, 0, Infinity);
}
