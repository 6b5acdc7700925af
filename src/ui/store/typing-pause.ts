import { watchChanges } from './workspace';

const PAUSE_MS = 200;
let lastKeyAt = -Infinity;

watchChanges(({ burst }) => (lastKeyAt = burst === undefined ? -Infinity : performance.now()));

/** Resolves once the author is not typing. Work in the background waits for it, so as not to compete for the processor. */
export async function typingPause({ pauseMs = PAUSE_MS, longestWaitMs = Infinity } = {}): Promise<void> {
  const deadline = performance.now() + longestWaitMs;
  // A store's listeners hear of a change just before `watchChanges` does.
  await Promise.resolve();
  for (let wait; (wait = Math.min(deadline, lastKeyAt + pauseMs) - performance.now()) > 0;)
    await new Promise((resolve) => setTimeout(resolve, wait));
}
