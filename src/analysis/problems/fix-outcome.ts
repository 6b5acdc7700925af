import { firstFew, inQuotes, m, sentences, type Words } from '../../model/words/message';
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

/** "Fixed 2 of 3 problems. That raised 1 new problem: “Shared key”." */
export function outcomeText({ mended, raised }: FixOutcome, chosen: number): Words {
  const kinds = [...new Set(raised)].map((code) => inQuotes(PROBLEM_KINDS[code].title));
  return sentences(
    mended < chosen
      ? m('Fixed {mended, number} of {chosen, plural, one {# problem} other {# problems}}.', {
          mended,
          chosen,
        })
      : m('Fixed {mended, plural, one {# problem} other {# problems}}.', { mended }),
    raised.length > 0 &&
      m('That raised {count, plural, one {# new problem} other {# new problems}}: {kinds}.', {
        count: raised.length,
        kinds: firstFew(kinds, MOST_NAMED),
      }),
  );
}
