import { diffChars } from 'diff';

/** Letters taken out and put in. Two allow for one wrong letter, or a pair that changed places. */
const MOST_EDITS = 2;

const bare = (name: string): string => name.toLowerCase().replace(/[\s_-]/g, '');

/** The known name that `given` is a slip for, if any. */
export function meantName(given: string, known: readonly string[]): string | undefined {
  for (let maxEditLength = 0; maxEditLength <= MOST_EDITS; maxEditLength++) {
    const meant = known.find((name) => diffChars(bare(given), bare(name), { maxEditLength }));
    if (meant !== undefined) return meant;
  }
  return undefined;
}
