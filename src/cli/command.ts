import { WordedError } from '../model/refusal';
import type { Message } from '../model/words/message';

/** One `lorebench` subcommand. It parses and prints; the work is done in the other layers. */
export interface Command {
  /** As it is typed. */
  usage: string;
  summary: Message;
  /** Resolves to the exit status: 0, or 1 for a failed test or a problem. */
  run(args: string[]): Promise<number>;
}

/** A wrong call, which exits with 2. */
export class UsageError extends WordedError {}
