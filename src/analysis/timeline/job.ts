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

/** Runs a job as one of the `count` equal stages of a longer one, counted from 0. `soFar` is the longer one's. */
export function* stage<T, Whole>(
  job: Job<T>,
  place: number,
  count: number,
  soFar?: () => Whole,
): Generator<Progress<Whole>, T> {
  for (;;) {
    const step = job.next();
    if (step.done) return step.value;
    yield { share: (place + step.value.share) / count, soFar };
  }
}
