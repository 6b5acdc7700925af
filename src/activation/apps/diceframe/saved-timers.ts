import { isJsonObject, type Json } from '../../../model/json';
import { Refusal } from '../../../model/refusal';
import { m } from '../../../model/words/message';
import { numberOf } from '../../row-values';
import type { Counters } from '../../timers';

export interface SavedTimers {
  /** By the entry's id in DiceFrame. */
  counters: Map<string, Counters>;
  /** The ids whose old "delayed" timer was dropped: their entries' `delay` now gates on the round. */
  delayed: string[];
}

/** Reads the timers of a DiceFrame save, an object by entry id, in the current form or the old `{status, remaining}`. */
export function readSavedTimers(saved: Json): SavedTimers {
  if (!isJsonObject(saved))
    throw new Refusal(m('DiceFrame’s saved timers are an object, with a timer for each entry id.'));
  const read: SavedTimers = { counters: new Map(), delayed: [] };
  for (const [id, timer] of Object.entries(saved)) {
    if (!isJsonObject(timer)) throw new Refusal(m('The timer of “{id}” is not an object.', { id }));
    const count = (name: string): number => Math.max(0, Math.trunc(numberOf(timer[name]) ?? 0));
    if (timer.status === 'delayed' || timer.status === 'delay') read.delayed.push(id);
    const sticky = count(timer.status === 'active' ? 'remaining' : 'sticky_remaining');
    const running = count(timer.status === 'cooldown' ? 'remaining' : 'cooldown_remaining');
    const cooldown = sticky > 0 ? Math.max(running, count('pending_cooldown')) : running;
    if (sticky > 0 || cooldown > 0) read.counters.set(id, { sticky, cooldown });
  }
  return read;
}
