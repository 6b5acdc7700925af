import type { PatternWatch } from '../activation/keys/key';
import { PatternClock } from '../analysis/pattern-clock';

/** A pattern that runs for longer than this on one text is a runaway. */
const PATTERN_LIMIT_MS = 1000;

/** Not imported, so that a bundler for the browser never sees it. There it is missing. */
const vm = (globalThis as { process?: Partial<NodeJS.Process> }).process?.getBuiltinModule?.('node:vm');
let sandbox: Record<string, unknown> | undefined;

function runWithin(timeout: number, run: () => boolean): boolean {
  if (!vm) return run();
  sandbox ??= vm.createContext();
  sandbox.run = run;
  try {
    return vm.runInContext('run()', sandbox, { timeout }) as boolean;
  } finally {
    sandbox.run = undefined;
  }
}

/** Ends the work once slow patterns have together spent their deadline. */
class Overdue extends Error {
  constructor(readonly patterns: readonly string[]) {
    super('Patterns ran for too long.');
  }
}

function isTimeout(error: unknown): boolean {
  return (
    typeof error === 'object' &&
    error !== null &&
    'code' in error &&
    error.code === 'ERR_SCRIPT_EXECUTION_TIMEOUT'
  );
}

/**
 * Collects the steps of some work that runs authors' patterns. Only `vm`'s timeout can interrupt a pattern, and it
 * interrupts anything, so the work starts again after each: without the pattern, or with more time if none was at fault.
 * `stepMs` allows for steps that are known to be long. Without `vm`, only patterns that end are skipped.
 */
export function withoutRunaways<Step>(
  start: (watch: PatternWatch) => Iterator<Step, void>,
  stepMs = 0,
): {
  steps: Step[];
  skipped: ReadonlySet<string>;
} {
  const skipped = new Set<string>();
  let running: { key: string; since: number } | undefined;
  for (let timeout = 2 * PATTERN_LIMIT_MS + stepMs; ;) {
    const clock = new PatternClock(() => performance.now());
    const work = start({
      skip: skipped,
      before(key) {
        running = { key, since: performance.now() };
        clock.start();
      },
      after(key) {
        running = undefined;
        const overdue = clock.stop(key);
        if (overdue) throw new Overdue(overdue);
      },
    });
    const steps: Step[] = [];
    // A timeout costs a thread, so many steps share one.
    const runSome = (): boolean => {
      for (const until = performance.now() + PATTERN_LIMIT_MS / 4; performance.now() < until;) {
        const next = work.next();
        if (next.done) return true;
        steps.push(next.value);
      }
      return false;
    };
    try {
      while (!runWithin(timeout, runSome));
      return { steps, skipped };
    } catch (error) {
      if (error instanceof Overdue) for (const key of error.patterns) skipped.add(key);
      else if (!isTimeout(error)) throw error;
      else if (running && performance.now() - running.since >= PATTERN_LIMIT_MS) skipped.add(running.key);
      else timeout *= 4;
      running = undefined;
    }
  }
}
