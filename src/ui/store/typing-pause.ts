import { openContents } from './open-book';
import { watchChanges } from './workspace';

const SHORTEST_PAUSE_MS = 200;
const LONGEST_PAUSE_MS = 1000;
/** About what checking a book again costs, which is not worth starting in a shorter pause. */
const PAUSE_MS_AN_ENTRY = 0.01;

let lastKeyAt = -Infinity;

watchChanges(({ burst }) => (lastKeyAt = burst === undefined ? -Infinity : performance.now()));

/**
 * Resolves once the author is not typing, or after `mostPauses` times the length of a pause. Work in the background waits
 * for it, so as not to compete for the processor.
 */
export async function typingPause(mostPauses = Infinity): Promise<void> {
  const entryCount = openContents()?.entries.length ?? 0;
  const pauseMs = Math.min(Math.max(entryCount * PAUSE_MS_AN_ENTRY, SHORTEST_PAUSE_MS), LONGEST_PAUSE_MS);
  const deadline = performance.now() + mostPauses * pauseMs;
  // A store's listeners hear of a change just before `watchChanges` does.
  await Promise.resolve();
  for (let wait; (wait = Math.min(deadline, lastKeyAt + pauseMs) - performance.now()) > 0;)
    await new Promise((resolve) => setTimeout(resolve, wait));
}
