import type { AppId } from '../model/chat';
import type { Id } from '../model/ids';
import { APPS } from './apps/descriptions';

/** Runs from `start` until the clock reaches `end`. */
export interface Countdown {
  start: number;
  end: number;
  /** SillyTavern: it outlasts a swipe. */
  protected?: boolean;
}

/** All that a scan hands to the next. It is plain data, and is never changed once a scan has returned it. */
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

export const NO_TIMERS: Timers = { clock: 0, sticky: new Map(), cooldown: new Map(), remembered: new Set() };

/** Timers for a chat's first turn: as if each entry had fired with these values just before the chat began. */
export function startingTimers(app: AppId, counters: Iterable<[Id, Partial<Counters>]>): Timers {
  const timers = { ...NO_TIMERS, sticky: new Map<Id, Countdown>(), cooldown: new Map<Id, Countdown>() };
  for (const [id, { sticky = 0, cooldown = 0 }] of counters) {
    const heldUntil = APPS[app].cooldownWaitsForSticky && sticky > 0 ? sticky : undefined;
    if (sticky > 0) timers.sticky.set(id, { start: -1, end: sticky });
    if (cooldown > 0) timers.cooldown.set(id, { start: heldUntil ?? -1, end: (heldUntil ?? 0) + cooldown });
  }
  return timers;
}
