import type { Id } from '../model/ids';
import { editorPart, type Editor } from './editor';
import { openContents } from './open-book';
import { newId } from './workspace';

/** A pause this long ends a burst of typing. */
const BURST_PAUSE_MS = 1500;

const typing = editorPart<{ burst?: { id: Id; target: string; lastKeyAt: number } }>(() => ({}));

/** The burst that a key press in the box `target` belongs to. Any change that is not typed, and so has none, ends it. */
export function burstFor(editor: Editor, target: string | undefined): Id | undefined {
  const now = editor.host.clock.now();
  const { burst } = typing(editor);
  const going =
    burst && burst.target === target && now - burst.lastKeyAt < BURST_PAUSE_MS ? burst : undefined;
  typing(editor).burst =
    target === undefined ? undefined : { id: going?.id ?? newId(), target, lastKeyAt: now };
  return typing(editor).burst?.id;
}

const SHORTEST_PAUSE_MS = 200;
const LONGEST_PAUSE_MS = 1000;
/** About what checking a book again costs, which is not worth starting in a shorter pause. */
const PAUSE_MS_AN_ENTRY = 0.01;

/**
 * Resolves once the author is not typing, or after `mostPauses` times the length of a pause. Work in the background waits
 * for it, so as not to compete for the processor.
 */
export async function typingPause(editor: Editor, mostPauses = Infinity): Promise<void> {
  const { clock } = editor.host;
  const entryCount = openContents(editor)?.entries.length ?? 0;
  const pauseMs = Math.min(Math.max(entryCount * PAUSE_MS_AN_ENTRY, SHORTEST_PAUSE_MS), LONGEST_PAUSE_MS);
  const deadline = clock.now() + mostPauses * pauseMs;
  const pauseEnd = (): number => (typing(editor).burst?.lastKeyAt ?? -Infinity) + pauseMs;
  for (let wait; (wait = Math.min(deadline, pauseEnd()) - clock.now()) > 0;) await clock.wait(wait);
}
