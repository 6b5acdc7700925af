import type { Failure } from '../../analysis/saved-tests/run';
import { editorStore, type Editor } from '../../editor/editor';
import { typingPause } from '../../editor/typing';
import { replayWorker, runawaysStore } from '../../editor/workers';
import { loadBook, workspaceStore } from '../../editor/workspace';
import type { Id } from '../../model/ids';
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

/** Keeps `useOutcomes` up to date, running again only the tests that an edit can affect. Returns how to stop. */
export function feedOutcomes(editor: Editor, bookId: Id): () => void {
  const known = new Map<Id, Omit<Outcome, 'test'> & { inputs: unknown[] }>();
  let [busy, due, stopped] = [false, false, false];

  function show(tests: readonly SavedTest[], cause?: string): void {
    if (stopped || tests.length + outcomesStore(editor).getState().outcomes.length === 0) return;
    outcomesStore(editor).setState({
      outcomes: tests.map((test) => ({ test, ...(cause ? { cause } : known.get(test.id)) })),
    });
  }

  async function pass(): Promise<void> {
    const all = await followed(editor, workspaceStore(editor).getState().tests);
    const tests = all.filter((test) => [test, ...test.books].some((held) => held.bookId === bookId));
    show(tests);
    for (const test of tests) {
      if (due || stopped) return;
      const inputs = inputsOf(editor, test);
      const last = known.get(test.id);
      const isSame =
        last?.inputs.length === inputs.length && inputs.every((input, at) => input === last.inputs[at]);
      if (isSame && last.failures) continue;
      const outcome = await runTest(editor, test).then(
        (failures) => ({ failures }),
        (error) => ({ cause: causeOf(error) }),
      );
      known.set(test.id, { ...outcome, inputs });
      show(tests);
    }
  }

  async function catchUp(): Promise<void> {
    due = true;
    if (busy) return;
    busy = true;
    while (due && !stopped) {
      await typingPause(editor);
      due = false;
      await pass().catch((error) =>
        show(
          workspaceStore(editor)
            .getState()
            .tests.filter((test) => test.bookId === bookId),
          causeOf(error),
        ),
      );
    }
    busy = false;
  }

  const subscriptions = [workspaceStore(editor), runawaysStore(editor)].map((store) =>
    store.subscribe(() => void catchUp()),
  );
  void catchUp();
  return () => {
    show([]);
    stopped = true;
    for (const unsubscribe of subscriptions) unsubscribe();
  };
}
