/** What an entry did on a turn. `stopped` is any other reason why one that matched stayed out, and a `silent` one was active with no text. */
export const MARKS = ['hit', 'sticky', 'cooldown', 'delay', 'cut', 'stopped', 'silent'] as const;
export type Mark = (typeof MARKS)[number];

/** The turns from `start` up to, but not including, `end`, counted from 0. */
export interface Run {
  mark: Mark;
  start: number;
  end: number;
}

/** One entry's runs in order, three numbers to a run. Objects would take far longer to cross from a worker. */
export type Track = number[];

/** Marks the turns up to `end`, leaving those that have a mark already. Turns are marked in order. */
export function markTurns(track: Track, mark: Mark, start: number, end: number): void {
  const lastEnd = track[track.length - 1] ?? 0;
  if (end <= lastEnd) return;
  const code = MARKS.indexOf(mark);
  if (start <= lastEnd && track[track.length - 3] === code) track[track.length - 1] = end;
  else track.push(code, Math.max(start, lastEnd), end);
}

/** The runs that touch the turns from `from` up to `to`. */
export function runsOf(track: Track, from = 0, to = Infinity): Run[] {
  const runs: Run[] = [];
  for (let at = 0; at < track.length; at += 3) {
    const [mark, start = 0, end = 0] = [MARKS[track[at] ?? 0], track[at + 1], track[at + 2]];
    if (start >= to) break;
    if (mark && end > from) runs.push({ mark, start, end });
  }
  return runs;
}

export function markAt(track: Track, turn: number): Mark | undefined {
  return runsOf(track, turn, turn + 1)[0]?.mark;
}

/** The nearest turn after this one, or before it, on which a run starts. */
export function nextRunStart(track: Track, turn: number, way: 1 | -1): number | undefined {
  const starts = runsOf(track).map(({ start }) => start);
  return way > 0 ? starts.find((start) => start > turn) : starts.findLast((start) => start < turn);
}
