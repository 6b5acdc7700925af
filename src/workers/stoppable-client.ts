import type { Remote } from 'comlink';
import { Refusal } from '../model/refusal';
import { EMPTY_WORKSPACE } from '../model/workspace';
import { MirrorClient } from './mirror-client';

/** The worker passes `name` to `unlessRunaway`, and answers with what that returns. */
type Job<Calls, T> = (remote: Remote<Calls>, name: string) => Promise<T | undefined>;

/**
 * For patterns that an author is still typing or trying. The worker holds no books, and one that runs away fails only
 * its own call, with a `Refusal`: it is not held against the book's keys.
 */
export function stoppableWorker<Calls>(
  start: () => Worker,
): <T>(job: Job<Calls, T>, signal?: AbortSignal) => Promise<T> {
  let runaways: string[] = [];
  let calls = 0;
  const client = new MirrorClient<Calls>(start, {
    workspace: () => EMPTY_WORKSPACE,
    runaways: () => runaways,
    addRunaways: (names) => (runaways = [...runaways, ...names]),
  });
  return async (job, signal) => {
    const name = String(++calls);
    const answer = await client.call({}, async (remote) => {
      // After a runaway, the calls that queued behind it are seldom still wanted.
      signal?.throwIfAborted();
      return job(remote, name);
    });
    if (answer !== undefined) return answer;
    throw new Refusal(
      'The pattern took too long, and was stopped. A repeat inside a repeat, as in (a+)+, is the usual cause.',
    );
  };
}
