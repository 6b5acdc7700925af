import { Refusal } from '../../model/refusal';
import { m } from '../../model/words/message';

export const MAX_NESTING = 100;
const MAX_STEPS = 100_000;
const MAX_LENGTH = 2_000_000;
const CHARACTERS_PER_STEP = 200;

export class MacroLimit extends Refusal {}

/** What one text may spend, with all that it pulls in. Each check throws a `MacroLimit`. */
export class Limits {
  private depth = 0;
  private steps = 0;

  /** Counts macros run, rounds of a loop, or dice. Call it before doing the work. */
  step(count = 1): void {
    this.steps += count;
    if (this.steps > MAX_STEPS) {
      throw new MacroLimit(
        m('The test stopped these macros, because they take more than {most, number} steps.', {
          most: MAX_STEPS,
        }),
      );
    }
  }

  /** Counts a text that is read or made, or a few steps on a long one could take minutes. */
  handle(length: number): void {
    this.step(length / CHARACTERS_PER_STEP);
  }

  /** Runs something that lies inside a macro. */
  nested<Result>(run: () => Result): Result {
    if (this.depth >= MAX_NESTING) {
      throw new MacroLimit(
        m('The test stopped these macros, because they are nested more than {most, number} deep.', {
          most: MAX_NESTING,
        }),
      );
    }
    this.depth++;
    try {
      return run();
    } finally {
      this.depth--;
    }
  }

  /** Checks the length of a text or a value, where possible before it is made. */
  fit(length: number): void {
    if (length > MAX_LENGTH) {
      throw new MacroLimit(
        m('The test stopped these macros, because they make more than {most, number} characters.', {
          most: MAX_LENGTH,
        }),
      );
    }
  }
}
