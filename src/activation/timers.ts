import type { StartingTimer } from '../model/chat';
import type { Id } from '../model/ids';
import type { AppDescription } from './app-description';

/** Runs from `start` until the clock reaches `end`. */
export interface Countdown {
  start: number;
  end: number;
  /** SillyTavern: it outlasts a swipe. */
  protected?: boolean;
}

/** What is running after a scan. It is plain data, and is never changed once a scan has returned it. */
export interface Timers {
  /** When the last scan ran: the number of messages, or DiceFrame's round. */
  clock: number;
  sticky: ReadonlyMap<Id, Countdown>;
  cooldown: ReadonlyMap<Id, Countdown>;
  /** What has fired, for the two `@@…_after_match` decorators, under whatever the app files it by. */
  remembered: ReadonlySet<string>;
}

/** An entry's two separate counters, the same for every app: what is left of each, in messages or in rounds. */
export interface Counters {
  sticky: number;
  cooldown: number;
}

/** Timers for a chat's first turn: as if each entry had fired with these values just before the chat began. */
export function startingTimers(given: readonly StartingTimer[], app: AppDescription): Timers {
  const timers = { sticky: new Map<Id, Countdown>(), cooldown: new Map<Id, Countdown>() };
  for (const { entryId, sticky, cooldown } of given) {
    const heldUntil = app.cooldownWaitsForSticky && sticky > 0 ? sticky : undefined;
    if (sticky > 0) timers.sticky.set(entryId, { start: -1, end: sticky });
    if (cooldown > 0)
      timers.cooldown.set(entryId, { start: heldUntil ?? -1, end: (heldUntil ?? 0) + cooldown });
  }
  return { ...timers, clock: 0, remembered: new Set() };
}
