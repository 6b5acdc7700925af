import type { Remote } from 'comlink';
import type { Change } from '../model/change';
import type { Workspace } from '../model/workspace';
import { MirrorLine, WorkerEnded, type Needs } from './mirror-line';

interface MirrorSource {
  workspace(): Workspace;
  /** The patterns that are not to be run. */
  runaways(): readonly string[];
  addRunaways(patterns: readonly string[]): void;
}

/** A worker in one long step is as silent as a dead one, so each attempt at a call is given longer. */
const PATIENCE_MS = [10_000, 60_000, 180_000];
const RESTARTED = new WorkerEnded('Its worker was restarted.');

/**
 * Drives a disposable worker that holds a copy of the workspace. The worker starts at the first call. If it dies, or a
 * pattern runs away in it, the call is made again in a new one, so a call must be safe to repeat. Every call settles.
 */
export class MirrorClient<Calls> {
  private line?: MirrorLine<Calls>;

  constructor(
    private readonly start: () => Worker,
    private readonly source: MirrorSource,
  ) {}

  /** To be told of every change, once the workspace has it. */
  forward(change: Change): void {
    if (!this.line?.ended) this.line?.forward(change);
  }

  /** Ends the worker. Calls that are under way start again in a new one. */
  restart(): void {
    this.line?.end(RESTARTED);
  }

  async call<T>(needs: Needs, job: (remote: Remote<Calls>) => Promise<T>): Promise<T> {
    // A call made in answer to a change waits until that change has been forwarded.
    await Promise.resolve();
    for (let failures = 0; ;) {
      const line = this.open(failures);
      try {
        return await line.call(this.source.workspace(), needs, job);
      } catch (error) {
        if (!(error instanceof WorkerEnded)) throw error;
        if (error.patterns.length > 0) this.source.addRunaways(error.patterns);
        else if (error !== RESTARTED && ++failures === PATIENCE_MS.length) throw error;
      }
    }
  }

  private open(failures: number): MirrorLine<Calls> {
    if (this.line && !this.line.ended) return this.line;
    const { source } = this;
    return (this.line = new MirrorLine(this.start(), source.workspace(), {
      skip: source.runaways(),
      careful: failures > 0,
      patienceMs: PATIENCE_MS[failures] ?? 0,
    }));
  }
}
