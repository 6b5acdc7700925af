import { faultOf } from './fault';
import type { Keeper } from './keeper';

export type RemoteKeeper = {
  [Name in keyof Keeper]: (...values: Parameters<Keeper[Name]>) => Promise<Awaited<ReturnType<Keeper[Name]>>>;
};

export interface RunningKeeper {
  keeper: RemoteKeeper;
  /** Rejects when the worker dies, or stays silent for so long that it must be taken for dead. */
  watch<T>(job: Promise<T>, attempt: number): Promise<T>;
  stop(): void;
}

const ATTEMPTS = 3;

/** Runs jobs on the keeper one at a time. It is started when first needed, and again whenever a job fails. */
export class KeeperLine {
  private running?: RunningKeeper;
  private last: Promise<unknown> = Promise.resolve();

  constructor(private readonly start: () => RunningKeeper) {}

  /** `job` may be run again from its start, on a new keeper. */
  run<T>(job: (keeper: RemoteKeeper) => Promise<T>): Promise<T> {
    const result = this.last.then(() => this.attempt(job));
    this.last = result.catch(() => undefined);
    return result;
  }

  /** Once the jobs so far are done, forgets the keeper and all that it has loaded. */
  reset(): void {
    this.last = this.last.then(() => this.stop());
  }

  private stop(): void {
    this.running?.stop();
    this.running = undefined;
  }

  private async attempt<T>(job: (keeper: RemoteKeeper) => Promise<T>): Promise<T> {
    for (let attempt = 1; ; attempt++) {
      const running = (this.running ??= this.start());
      try {
        return await running.watch(job(running.keeper), attempt);
      } catch (error) {
        if (error instanceof Error && error.name === 'Refusal') throw error;
        this.stop();
        if (attempt === ATTEMPTS || faultOf(error)) throw error;
      }
    }
  }
}
