/** One `lorebench` subcommand. It parses and prints; the work is done in the other layers. */
export interface Command {
  usage: string;
  summary: string;
  /** Resolves to the exit status: 0, or 1 for a failed test or a problem. */
  run(args: string[]): Promise<number>;
}

/** A wrong call, which exits with 2. */
export class UsageError extends Error {}
