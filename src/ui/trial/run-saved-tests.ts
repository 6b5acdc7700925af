import type { Versions } from '../../analysis/improve/before-and-after';
import type { Editor } from '../../editor/editor';
import { findEntry } from '../../editor/open-book';
import { analysisWorker } from '../../editor/workers';
import { library, loadBook, workspaceStore } from '../../editor/workspace';
import type { Step } from '../../model/change';
import { entryTitle } from '../../model/entry';
import type { Id } from '../../model/ids';
import type { WorkIds } from '../../model/release';
import { followEntries, type EntryHome, type SavedTest } from '../../model/saved-test';
import type { Needs } from '../../workers/mirrored-worker';

/** The tests with their entries followed to where they are now. */
export async function followed(editor: Editor, tests: readonly SavedTest[]): Promise<SavedTest[]> {
  const { entries } = workspaceStore(editor).getState();
  const homes = new Map<Id, EntryHome>();
  const elsewhere = new Set<Id>();
  for (const { bookId, expectations } of tests) {
    for (const { entryId } of expectations) {
      const entry = findEntry(entries[bookId], entryId);
      if (entry) homes.set(entryId, { bookId, title: editor.host.say(entryTitle(entry)) });
      else elsewhere.add(entryId);
    }
  }
  const found = elsewhere.size > 0 ? await library(editor).query('entryHomes', [...elsewhere]) : [];
  for (const [id, home] of found) homes.set(id, home);
  return tests.map((test) => followEntries(test, homes));
}

/** Loads those of the tests' books that still exist, and names them for a worker's call. */
export async function loadBooksOf(editor: Editor, tests: readonly SavedTest[]): Promise<Needs> {
  const wanted = new Set(tests.flatMap(({ books }) => books.map(({ bookId }) => bookId)));
  const books = workspaceStore(editor)
    .getState()
    .books.flatMap(({ id }) => (wanted.has(id) ? id : []));
  await Promise.all(books.map((bookId) => loadBook(editor, bookId)));
  return { books };
}

export interface TestsAcross {
  count: number;
  /** Those that pass on the older version alone. */
  broken: SavedTest[];
  /** How many pass on the newer alone, and how many on neither. */
  mended: number;
  failing: number;
}

/** Runs the saved tests of a book and its card on two versions. */
export async function testsAcross(
  editor: Editor,
  { bookId, characterId }: WorkIds,
  versions: Versions,
  signal?: AbortSignal,
): Promise<TestsAcross> {
  const tests = (await followed(editor, workspaceStore(editor).getState().tests)).filter(
    (test) =>
      [test, ...test.books].some((held) => held.bookId === bookId) ||
      (characterId !== undefined && test.characterId === characterId),
  );
  if (tests.length === 0) return { count: 0, broken: [], mended: 0, failing: 0 };
  const needs = await loadBooksOf(editor, tests);
  function passesAfter(steps: readonly Step[]): Promise<boolean[]> {
    signal?.throwIfAborted();
    return analysisWorker(editor).call(needs, (remote) => remote.passesAfter(tests, steps));
  }
  const [passed, passes] = [await passesAfter(versions.old), await passesAfter(versions.new)];
  const those = (before: boolean, after: boolean): SavedTest[] =>
    tests.filter((_, index) => passed[index] === before && passes[index] === after);
  return {
    count: tests.length,
    broken: those(true, false),
    mended: those(false, true).length,
    failing: those(false, false).length,
  };
}
