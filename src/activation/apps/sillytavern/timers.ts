import type { Id } from '../../../model/ids';
import type { Countdown, Timers } from '../../timers';
import type { WorldEntry } from './reading';

/** SillyTavern's sticky and cooldown timers over one scan, at `now` messages. */
export class ScanTimers {
  readonly sticky = new Map<Id, Countdown>();
  readonly cooldown: Map<Id, Countdown>;

  constructor(
    private readonly before: Timers,
    private readonly now: number,
    entryOf: (id: Id) => WorldEntry | undefined,
  ) {
    // A chat that has not grown since a timer began was swiped or cut back.
    const isUndone = (timer: Countdown): boolean => now <= timer.start && !timer.protected;
    this.cooldown = new Map(
      Array.from(before.cooldown).filter(([, timer]) => !isUndone(timer) && now < timer.end),
    );
    for (const [id, timer] of before.sticky) {
      if (isUndone(timer)) continue;
      const cooldown = entryOf(id)?.world.cooldown;
      if (now < timer.end) this.sticky.set(id, timer);
      else if (cooldown) this.cooldown.set(id, { start: now, end: now + Number(cooldown), protected: true });
    }
  }

  /** In messages, or nothing if the timer is not running. */
  left(kind: 'sticky' | 'cooldown', entry: WorldEntry): number | undefined {
    const timer = this[kind].get(entry.id);
    return timer && timer.end - this.now;
  }

  /** A timer that is running is not renewed. */
  after(active: Iterable<WorldEntry>): Timers {
    for (const { id, world } of active) {
      for (const kind of ['sticky', 'cooldown'] as const) {
        const length = Number(world[kind]);
        if (length && !this[kind].has(id)) this[kind].set(id, { start: this.now, end: this.now + length });
      }
    }
    return { ...this.before, clock: this.now, sticky: this.sticky, cooldown: this.cooldown };
  }
}
