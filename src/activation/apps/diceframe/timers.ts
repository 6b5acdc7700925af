import type { Id } from '../../../model/ids';
import type { Countdown, Timers } from '../../timers';
import type { StoredEntry } from './reading';

/** DiceFrame's timers over one round. A cooldown that is pending is one that starts when sticky ends. */
export class RoundTimers {
  readonly tick: number;
  readonly sticky: Map<Id, Countdown>;
  private readonly cooldown: Map<Id, Countdown>;

  /** Only the game master's view runs the timers; any other leaves them as they stand. */
  constructor(
    private readonly before: Timers,
    private readonly runs: boolean,
  ) {
    this.tick = before.clock + 1;
    const held = runs ? 0 : 1;
    const advance = (timers: Timers['sticky']): Map<Id, Countdown> =>
      new Map(
        Array.from(
          timers,
          ([id, { start, end }]) => [id, { start: start + held, end: end + held }] as const,
        ).filter(([, { end }]) => this.tick < end),
      );
    this.sticky = advance(before.sticky);
    this.cooldown = advance(before.cooldown);
  }

  /** In rounds, or nothing if the timer is not running. */
  left(kind: 'sticky' | 'cooldown', entry: StoredEntry): number | undefined {
    const timer = this[kind].get(entry.id);
    return timer && timer.start <= this.tick ? timer.end - this.tick : undefined;
  }

  after(direct: readonly StoredEntry[]): Timers {
    const { tick } = this;
    for (const { id, sticky, cooldown } of this.runs ? direct : []) {
      if (this.sticky.has(id) || this.cooldown.has(id)) continue;
      const start = tick + Math.max(0, sticky);
      if (sticky > 0) this.sticky.set(id, { start: tick, end: start });
      if (cooldown > 0) this.cooldown.set(id, { start, end: start + cooldown });
    }
    return { ...this.before, clock: tick, sticky: this.sticky, cooldown: this.cooldown };
  }
}
