import type { Failure } from '../../analysis/saved-tests/run';
import { followAnswer, type Asking } from '../../editor/answers';
import { attemptsStore } from '../../editor/current-test';
import { editorStore, type Editor } from '../../editor/editor';
import { analysisWorker, runawaysStore } from '../../editor/workers';
import { workspaceStore } from '../../editor/workspace';
import type { Id } from '../../model/ids';
import { sameJson } from '../../model/json';
import { wordsOf } from '../../model/refusal';
import type { SavedTest } from '../../model/saved-test';
import { sameItems } from '../../model/support/lists';
import { m, type Message, type Words } from '../../model/words/message';
import { appNames } from '../compare/compared';
import { followed, loadBooksOf } from '../trial/run-saved-tests';

/** With neither `failures` nor `cause`, the test has not run yet. */
export interface Outcome {
  /** With its entries followed to where they are now. */
  test: SavedTest;
  failures?: Failure[];
  /** Why it could not be run. */
  cause?: Words;
}

/** The tests that the open book takes part in, or keeps. */
export const outcomesStore = editorStore<{ outcomes: readonly Outcome[] }>(() => ({ outcomes: [] }));

export function isBroken({ failures, cause }: Omit<Outcome, 'test'>): boolean {
  return cause !== undefined || Boolean(failures?.length);
}

export function failureText(failure: Failure): Message {
  const { apps } = failure;
  if ('scope' in failure)
    return m('{name} should be “{value}” in {apps}.', {
      name: failure.name,
      value: failure.value,
      apps: appNames(apps),
    });
  const { title: entry, bookId, fires, lacksWords, words = '' } = failure;
  if (lacksWords)
    return m('{entry} did not say “{words}” in {apps}.', { entry, words, apps: appNames(apps) });
  if (bookId === undefined) return m('{entry} has been deleted.', { entry });
  return fires
    ? m('{entry} did not fire in {apps}.', { entry, apps: appNames(apps) })
    : m('{entry} fired in {apps}.', { entry, apps: appNames(apps) });
}

export async function runTest(editor: Editor, test: SavedTest): Promise<Failure[]> {
  return analysisWorker(editor).call(await loadBooksOf(editor, [test]), (remote) =>
    remote.runSavedTest(test),
  );
}

/** The tests that a book takes part in, or keeps. */
export async function testsOfBook(editor: Editor, bookId: Id): Promise<SavedTest[]> {
  const all = await followed(editor, workspaceStore(editor).getState().tests);
  return all.filter((test) => [test, ...test.books].some((held) => held.bookId === bookId));
}

export function outcomeOf(editor: Editor, test: SavedTest): Promise<Outcome> {
  return runTest(editor, test).then(
    (failures) => ({ test, failures }),
    (error: unknown) => ({ test, cause: wordsOf(error) }),
  );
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

/** Tests are sent to the worker, and their outcomes drawn, this many at a time. */
const BATCH_SIZE = 25;

/** Keeps `outcomesStore` up to date, running again only the tests that an edit can affect. Returns how to stop. */
export function feedOutcomes(editor: Editor, bookId: Id): () => void {
  const known = new Map<Id, Outcome>();
  /** What each test read when it last ran to its end. */
  const ranOn = new Map<Id, unknown[]>();
  const allTests = (): readonly SavedTest[] => workspaceStore(editor).getState().tests;

  /** An outcome that has not changed stays the same object, so that its row is not drawn again. */
  function note(outcome: Outcome): void {
    if (!sameJson(outcome, known.get(outcome.test.id))) known.set(outcome.test.id, outcome);
  }

  async function run(test: SavedTest): Promise<void> {
    const inputs = inputsOf(editor, test);
    const outcome = await outcomeOf(editor, test);
    note(outcome);
    if (outcome.failures) ranOn.set(test.id, inputs);
    else ranOn.delete(test.id);
  }

  async function ask({ signal, soFar }: Asking<Outcome[]>): Promise<Outcome[]> {
    const tests = await testsOfBook(editor, bookId);
    const outcomes = (): Outcome[] => tests.flatMap(({ id }) => known.get(id) ?? []);
    for (const test of tests) note({ ...known.get(test.id), test });
    const due = tests.filter((test) => !sameItems(inputsOf(editor, test), ranOn.get(test.id) ?? []));
    for (let start = 0; start < due.length && !signal.aborted; start += BATCH_SIZE) {
      soFar(outcomes());
      await Promise.all(due.slice(start, start + BATCH_SIZE).map(run));
    }
    return outcomes();
  }

  function reads(): unknown[] {
    const { tests, books, characters, personas } = workspaceStore(editor).getState();
    const tries = [runawaysStore(editor).getState(), attemptsStore(editor).getState()];
    return tests.length > 0 ? [tests, books, characters, personas, ...tries] : [];
  }

  const stop = followAnswer(editor, { reads, ask, mostPauses: Infinity }, ({ value, cause }) => {
    const outcomes = value ?? allTests().flatMap((test) => (test.bookId === bookId ? { test, cause } : []));
    if (!sameItems(outcomes, outcomesStore(editor).getState().outcomes))
      outcomesStore(editor).setState({ outcomes });
  });
  return () => {
    stop();
    outcomesStore(editor).setState({ outcomes: [] });
  };
}
