import { sameJson } from '../../model/json';
import { PROBLEM_CODES, type Problem, type ProblemCode } from './problem';

export type ProblemsByCode = Partial<Record<ProblemCode, readonly Problem[]>>;

export interface ProblemUpdate {
  /** Names the list that the reader has once it has taken this in. */
  edition: string;
  /** These replace the reader's lists. The other codes' are as they were. */
  changed: ProblemsByCode;
}

/** Tells a reader only of the codes whose problems changed, so that a key press does not copy thousands to the page. */
export class ProblemUpdates {
  private told: ProblemsByCode = {};
  private edition?: string;

  /** `known` is the edition that the reader has. Any other than the last one told gets everything. */
  since(problems: readonly Problem[], known: string | undefined, edition: string): ProblemUpdate {
    const before = known === this.edition ? this.told : {};
    this.told = Object.fromEntries(
      PROBLEM_CODES.map((code) => [code, problems.filter((problem) => problem.code === code)]),
    );
    this.edition = edition;
    const changed = PROBLEM_CODES.filter((code) => !sameJson(before[code], this.told[code]));
    return { edition, changed: Object.fromEntries(changed.map((code) => [code, this.told[code]])) };
  }
}
