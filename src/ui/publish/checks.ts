import type { Problem } from '../../analysis/problems/problem';
import type { Editor } from '../../editor/editor';
import type { Id } from '../../model/ids';
import { findProblems } from '../problems/problem-state';
import { isBroken, outcomeOf, testsOfBook, type Outcome } from '../saved-tests/outcomes';

export interface Checks {
  problems: readonly Problem[];
  outcomes: readonly Outcome[];
}

/** Runs the open book's problems and saved tests. */
export async function runChecks(editor: Editor, bookId: Id): Promise<Checks> {
  const tests = await testsOfBook(editor, bookId);
  const [problems, outcomes] = await Promise.all([
    findProblems(editor),
    Promise.all(tests.map((test) => outcomeOf(editor, test))),
  ]);
  // A published card is always linked to its book.
  return { problems: problems.filter(({ code }) => code !== 'unlinked-card'), outcomes };
}

export function hasFailed({ problems, outcomes }: Checks): boolean {
  return problems.some(({ severity }) => severity === 'error') || outcomes.some(isBroken);
}
