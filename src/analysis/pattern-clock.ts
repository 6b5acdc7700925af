/** How long slow patterns may run, all together. */
export const PATTERN_DEADLINE_MS = 1500;
/** Quicker runs are not counted, so that many harmless patterns never add up to the deadline. */
const SLOW_RUN_MS = 50;

/** Adds up the runs that are slow but do end. Only its host can stop one that does not. */
export class PatternClock {
  private readonly slow = new Set<string>();
  private spentMs = 0;
  private startedAt = 0;

  constructor(private readonly now: () => number) {}

  start(): void {
    this.startedAt = this.now();
  }

  /** Once the deadline is spent, gives the patterns that spent it. */
  stop(key: string): string[] | undefined {
    const ms = this.now() - this.startedAt;
    if (ms < SLOW_RUN_MS) return undefined;
    this.slow.add(key);
    this.spentMs += ms;
    return this.spentMs >= PATTERN_DEADLINE_MS ? [...this.slow] : undefined;
  }
}
