import type { Id } from '../../model/ids';
import type { Countdown, Counters, Timers } from '../timers';

/** The counters of each entry that has any running. */
export function countersOf({ clock, sticky, cooldown }: Timers): Map<Id, Counters> {
  const left = (countdown: Countdown | undefined): number =>
    countdown ? Math.max(0, countdown.end - Math.max(clock, countdown.start)) : 0;
  return new Map(
    [...sticky.keys(), ...cooldown.keys()].map((id) => [
      id,
      { sticky: left(sticky.get(id)), cooldown: left(cooldown.get(id)) },
    ]),
  );
}
