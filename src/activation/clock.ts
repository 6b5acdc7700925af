/** Where the time comes from. It is asked once for each turn. */
export interface Clock {
  /** In milliseconds since 1970. */
  now: () => number;
  /** It shows UTC, and not the local time. */
  utc?: boolean;
}

export interface Moment {
  time: number;
  /** In minutes ahead of UTC. */
  utcOffset: number;
}

export function stoppedClock(time: number): Clock {
  return { now: () => time, utc: true };
}

export function readClock({ now, utc }: Clock): Moment {
  const time = now();
  return { time, utcOffset: utc ? 0 : -new Date(time).getTimezoneOffset() };
}

/** A date whose UTC fields are what a wall clock shows at that moment. */
export function wallTime({ time, utcOffset }: Moment): Date {
  return new Date(time + utcOffset * 60_000);
}
