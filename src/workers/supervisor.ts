import { wrap, type Endpoint, type Remote } from 'comlink';
import { PATTERN_DEADLINE_MS } from '../analysis/pattern-clock';
import { WordedError } from '../model/refusal';
import { m, type Words } from '../model/words/message';
import { HEARTBEAT_MS, type Heartbeat } from './heartbeat';

export type WorkerName = 'library' | 'test' | 'analysis' | 'patterns' | 'transfer';
/** A `Worker`, or in a test one end of a `MessageChannel`. */
export type WorkerPort = Endpoint & { terminate(): void };
export type StartWorker = (name: WorkerName) => WorkerPort;

export const PATIENCE_MS = [10_000, 60_000, 180_000];

interface Policy {
  /** What the author is told if the worker cannot be run. */
  failure?: Words;
  /** How long it may be silent, for each attempt at a call. One long step is as silent as death, so each is longer. */
  patienceMs: () => readonly number[];
  /** Whether a call that threw this is worth making again in a new worker. Unset, none is. */
  retries?: (error: unknown) => boolean;
  /** Told of the patterns that ran past their short deadline. The call is then made again, unless this throws. */
  onRunaways?: (patterns: readonly string[]) => void;
}

/** Why a worker was ended. `patterns` are those that held it up. */
class WorkerEnded extends WordedError {
  constructor(
    words: Words,
    readonly patterns?: readonly string[],
  ) {
    super(words);
  }
}

const STOPPED = new WorkerEnded(m('Its worker was stopped.'));

interface Running<Calls> {
  port: WorkerPort;
  remote: Remote<Calls>;
  /** How to fail each call that is under way, and which attempt at it this is. */
  calls: Map<(cause: WorkerEnded) => void, number>;
  silentMs: number;
  /** The pattern that it last said it was about to run. */
  pattern?: string;
}

/**
 * Runs one worker, which starts at the first call. If it dies, falls silent or is held up by a pattern, the calls under way
 * are made again in a new one, so a call must be safe to repeat. Every call settles.
 */
export class Supervisor<Calls> {
  private running?: Running<Calls>;
  private timer?: ReturnType<typeof setInterval>;

  constructor(
    private readonly startWorker: () => WorkerPort,
    private readonly policy: Policy,
  ) {}

  /** Call it only to have the worker load before it is needed. */
  start(): Running<Calls> {
    if (this.running) return this.running;
    const port = this.startWorker();
    const running: Running<Calls> = { port, remote: wrap(port), calls: new Map(), silentMs: 0 };
    port.addEventListener('error', () =>
      this.end(running, new WorkerEnded(this.policy.failure ?? m('Its worker failed.'))),
    );
    port.addEventListener('message', (event) => {
      const { pattern, overdue } = (event as MessageEvent<Heartbeat>).data;
      Object.assign(running, { silentMs: 0, pattern });
      if (overdue) this.end(running, new WorkerEnded(m('Its patterns ran for too long.'), overdue));
    });
    return (this.running = running);
  }

  /** Ends the worker, and frees all that it holds. Calls that are under way start again in a new one. */
  stop(): void {
    if (this.running) this.end(this.running, STOPPED);
  }

  /** `job` is told how often it has failed. Aborting `signal` ends the worker, which is the only way to interrupt it. */
  async call<T>(
    job: (remote: Remote<Calls>, failures: number) => Promise<T>,
    signal?: AbortSignal,
  ): Promise<T> {
    const stop = (): void => this.stop();
    signal?.addEventListener('abort', stop);
    try {
      for (let failures = 0; ;) {
        signal?.throwIfAborted();
        try {
          return await this.attempt(job, failures);
        } catch (error) {
          if (!(error instanceof WorkerEnded)) {
            if (!this.policy.retries?.(error)) throw error;
            this.stop();
          }
          if (error instanceof WorkerEnded && error.patterns) this.policy.onRunaways?.(error.patterns);
          else if (error !== STOPPED && ++failures === this.policy.patienceMs().length) throw error;
        }
      }
    } finally {
      signal?.removeEventListener('abort', stop);
    }
  }

  private attempt<T>(
    job: (remote: Remote<Calls>, failures: number) => Promise<T>,
    failures: number,
  ): Promise<T> {
    const running = this.start();
    // Ticks are counted, not time, so that a sleeping computer or a busy page is not taken for a silent worker.
    this.timer ??= setInterval(() => this.tick(), HEARTBEAT_MS);
    return new Promise<T>((resolve, reject) => {
      running.calls.set(reject, failures);
      void (async () => job(running.remote, failures))()
        .then(resolve, reject)
        .finally(() => running.calls.delete(reject));
    });
  }

  private tick(): void {
    const { running } = this;
    if (!running?.calls.size) {
      clearInterval(this.timer);
      this.timer = undefined;
      return;
    }
    const { pattern, calls } = running;
    const patienceMs = this.policy.patienceMs()[Math.max(...calls.values())] ?? 0;
    running.silentMs += HEARTBEAT_MS;
    if (running.silentMs <= (pattern === undefined ? patienceMs : PATTERN_DEADLINE_MS)) return;
    const patterns = pattern === undefined ? undefined : [pattern];
    this.end(running, new WorkerEnded(m('Its worker stopped answering.'), patterns));
  }

  private end(running: Running<Calls>, cause: WorkerEnded): void {
    if (this.running === running) this.running = undefined;
    running.port.terminate();
    for (const reject of running.calls.keys()) reject(cause);
  }
}
