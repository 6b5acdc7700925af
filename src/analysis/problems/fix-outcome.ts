import { counted, formatCount, quoted, someOf } from '../../model/wording';
import { PROBLEM_KINDS, type Problem, type ProblemCode } from './problem';
import { MarkIndex, marksOf } from './problem-marks';

/** What fixes do to a book's problems. */
export interface FixOutcome {
  /** Of the problems that they are for, how many are gone. */
  mended: number;
  /** The code of each problem that the book did not have before. */
  raised: ProblemCode[];
}

export function outcomeOf(
  chosen: readonly Problem[],
  before: readonly Problem[],
  after: readonly Problem[],
): FixOutcome {
  const had = new MarkIndex(before.flatMap(marksOf));
  const left = new MarkIndex(after.flatMap(marksOf));
  return {
    mended: chosen.filter((problem) => had.has(problem) && !left.has(problem)).length,
    raised: after.filter((problem) => !had.has(problem)).map(({ code }) => code),
  };
}

const MOST_NAMED = 3;

/** "Fixed 2 of 3 problems, and raised 1 new one: “Shared key”." */
export function outcomeText({ mended, raised }: FixOutcome, chosenCount: number): string {
  const fixed = `Fixed ${mended < chosenCount ? `${formatCount(mended)} of ` : ''}${counted(chosenCount, 'problem')}`;
  if (raised.length === 0) return `${fixed}.`;
  const kinds = [...new Set(raised)].map((code) => quoted(PROBLEM_KINDS[code].title));
  return `${fixed}, and raised ${counted(raised.length, 'new one')}: ${someOf(kinds, MOST_NAMED)}.`;
}
