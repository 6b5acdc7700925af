import type { Failure } from '../../analysis/saved-tests/run';
import { followAnswer, type Asking } from '../../editor/answers';
import { editorStore, type Editor } from '../../editor/editor';
import { replayWorker, runawaysStore } from '../../editor/workers';
import { loadBook, workspaceStore } from '../../editor/workspace';
import type { Id } from '../../model/ids';
import { sameItems } from '../../model/lists';
import type { SavedTest } from '../../model/saved-test';
import { causeOf } from '../../model/wording';
import type { Needs } from '../../workers/mirror-line';
import { appNames } from '../compare/compared';
import { followed } from './followed';

/** With neither `failures` nor `cause`, the test has not run yet. */
export interface Outcome {
  /** With its entries followed to where they are now. */
  test: SavedTest;
  failures?: Failure[];
  /** Why it could not be run. */
  cause?: string;
}

/** The tests that the open book takes part in, or keeps. */
export const outcomesStore = editorStore<{ outcomes: readonly Outcome[] }>(() => ({ outcomes: [] }));

export function isBroken({ failures, cause }: Omit<Outcome, 'test'>): boolean {
  return cause !== undefined || Boolean(failures?.length);
}

/** What follows the entry's title: "did not fire in RisuAI". */
export function failureText({ bookId, fires, apps }: Failure): string {
  if (bookId === undefined) return 'has been deleted';
  return `${fires ? 'did not fire' : 'fired'} in ${appNames(apps)}`;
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

export async function runTest(editor: Editor, test: SavedTest): Promise<Failure[]> {
  return replayWorker(editor).call(await loadBooksOf(editor, [test]), (remote) => remote.runSavedTest(test));
}

/** All that an outcome depends on, as objects that are replaced when they change. A book's record changes with its entries. */
function inputsOf(editor: Editor, { id, books, characterId, personaId }: SavedTest): unknown[] {
  const { tests, characters, personas, books: stored } = workspaceStore(editor).getState();
  const find = (records: readonly { id: Id }[], wanted?: Id): unknown =>
    records.find((record) => record.id === wanted);
  return [
    runawaysStore(editor).getState(),
    find(tests, id),
    find(characters, characterId),
    find(personas, personaId),
    ...books.map(({ bookId }) => find(stored, bookId)),
  ];
}

/** Keeps `outcomesStore` up to date, running again only the tests that an edit can affect. Returns how to stop. */
export function feedOutcomes(editor: Editor, bookId: Id): () => void {
  const known = new Map<Id, Omit<Outcome, 'test'> & { inputs: unknown[] }>();
  const allTests = (): readonly SavedTest[] => workspaceStore(editor).getState().tests;

  async function ask({ signal, soFar }: Asking<Outcome[]>): Promise<Outcome[]> {
    const all = await followed(editor, allTests());
    const tests = all.filter((test) => [test, ...test.books].some((held) => held.bookId === bookId));
    const outcomes = (): Outcome[] => tests.map((test) => ({ test, ...known.get(test.id) }));
    for (const test of tests) {
      const inputs = inputsOf(editor, test);
      const last = known.get(test.id);
      if (signal.aborted || (last?.failures && sameItems(inputs, last.inputs))) continue;
      soFar(outcomes());
      const outcome = await runTest(editor, test).then(
        (failures) => ({ failures }),
        (error) => ({ cause: causeOf(error) }),
      );
      known.set(test.id, { ...outcome, inputs });
    }
    return outcomes();
  }

  function reads(): unknown[] {
    const { tests, books, characters, personas } = workspaceStore(editor).getState();
    return tests.length > 0 ? [tests, books, characters, personas, runawaysStore(editor).getState()] : [];
  }

  const stop = followAnswer(editor, { reads, ask, mostPauses: Infinity }, ({ value, cause }) => {
    const outcomes = value ?? allTests().flatMap((test) => (test.bookId === bookId ? { test, cause } : []));
    if (outcomes !== outcomesStore(editor).getState().outcomes) outcomesStore(editor).setState({ outcomes });
  });
  return () => {
    stop();
    outcomesStore(editor).setState({ outcomes: [] });
  };
}
