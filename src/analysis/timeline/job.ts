interface Progress<T> {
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
