import type { StoryEntry } from './reading';

/** From the coarsest cut to the finest. Words stand in for NovelAI's tokens. */
const CUTS = [
  ['newline', /(?<=\n)/],
  ['sentence', /(?<=[.!?。！？]\s|\n)/],
  ['token', /(?<=\s)/],
] as const;
const LEAST_SHARE = 0.3;

/** As much of an entry's text as fits, without its prefix and suffix. `cost` counts a text with them. */
export function trimmed(entry: StoryEntry, allowance: number, cost: (text: string) => number): string {
  if (cost(entry.text) <= allowance) return entry.text;
  if (entry.trimDirection === 'doNotTrim') return '';
  let best = '';
  for (const [name, boundary] of CUTS) {
    const parts = entry.text.split(boundary);
    const keep = (count: number): string =>
      (entry.trimDirection === 'trimTop' ? parts.slice(parts.length - count) : parts.slice(0, count))
        .join('')
        .trim();
    let [fits, overflows] = [0, parts.length];
    while (overflows - fits > 1) {
      const middle = (fits + overflows) >> 1;
      if (cost(keep(middle)) <= allowance) fits = middle;
      else overflows = middle;
    }
    best = keep(fits);
    if (name === entry.finestTrim || (best !== '' && cost(best) >= LEAST_SHARE * allowance)) break;
  }
  return best;
}
