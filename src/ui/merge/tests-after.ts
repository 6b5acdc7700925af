import type { Editor } from '../../editor/editor';
import { analysisWorker } from '../../editor/workers';
import { workspaceStore } from '../../editor/workspace';
import type { Step } from '../../model/change';
import type { WorkIds } from '../../model/release';
import type { SavedTest } from '../../model/saved-test';
import { followed } from '../saved-tests/followed';
import { loadBooksOf } from '../saved-tests/outcomes';

export interface TestsAfter {
  count: number;
  /** Those that pass now, and would not. */
  broken: SavedTest[];
  /** How many fail either way. */
  failing: number;
}

/** Runs the saved tests of a book and its card as they would be after some steps, which are not committed. */
export async function testsAfter(
  editor: Editor,
  { bookId, characterId }: WorkIds,
  steps: readonly Step[],
  signal?: AbortSignal,
): Promise<TestsAfter> {
  const tests = (await followed(editor, workspaceStore(editor).getState().tests)).filter(
    (test) =>
      [test, ...test.books].some((held) => held.bookId === bookId) ||
      (characterId !== undefined && test.characterId === characterId),
  );
  if (tests.length === 0) return { count: 0, broken: [], failing: 0 };
  const needs = await loadBooksOf(editor, tests);
  async function failingOf(some: readonly SavedTest[], after: readonly Step[]): Promise<SavedTest[]> {
    signal?.throwIfAborted();
    const passes = await analysisWorker(editor).call(needs, (remote) => remote.passesAfter(some, after));
    return some.filter((_, index) => !passes[index]);
  }
  const failing = await failingOf(tests, steps);
  const already = await failingOf(failing, []);
  return {
    count: tests.length,
    broken: failing.filter((test) => !already.includes(test)),
    failing: already.length,
  };
}
