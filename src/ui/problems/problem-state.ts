import { PROBLEM_CODES, type Problem } from '../../analysis/problems/problem';
import { MarkIndex } from '../../analysis/problems/problem-marks';
import type { ProblemsByCode } from '../../analysis/problems/problem-updates';
import { followAnswer, type Answer } from '../../editor/answers';
import { askAnalyst } from '../../editor/ask-workers';
import { aboutBook, appsInView, currentRequest } from '../../editor/current-test';
import { editorStore, type Editor } from '../../editor/editor';
import { myAppsStore } from '../../editor/my-apps';
import { newId, workspaceStore } from '../../editor/workspace';
import type { Id } from '../../model/ids';
import { addTo } from '../../model/support/lists';
import type { Words } from '../../model/words/message';

export type ProblemsByEntry = ReadonlyMap<Id, readonly Problem[]>;

interface Problems {
  /** Unset until the open book has been checked. */
  shown?: readonly Problem[];
  ignored: readonly Problem[];
  /** Those of `shown` that each entry is marked with. */
  byEntry: ProblemsByEntry;
  cause?: Words;
}

const UNCHECKED: Problems = { ignored: [], byEntry: new Map() };

export const problemsStore = editorStore<Problems>(() => UNCHECKED);

function sortOut(editor: Editor, bookId: Id, found: ProblemsByCode): Problems {
  const { ignores } = workspaceStore(editor).getState();
  const marks = new MarkIndex(ignores.filter((ignore) => ignore.bookId === bookId));
  const shown: Problem[] = [];
  const ignored: Problem[] = [];
  const byEntry = new Map<Id, Problem[]>();
  for (const problem of PROBLEM_CODES.flatMap((code) => found[code] ?? [])) {
    const isIgnored = marks.has(problem);
    (isIgnored ? ignored : shown).push(problem);
    for (const id of isIgnored ? [] : (problem.culpritIds ?? problem.entryIds)) addTo(byEntry, id, problem);
  }
  return { shown, ignored, byEntry };
}

/** The open book's problems as of now, but for the ignored. `problemsStore` may trail behind an edit. */
export async function findProblems(editor: Editor): Promise<readonly Problem[]> {
  const request = currentRequest(editor);
  if (!request) return [];
  const { changed } = await askAnalyst(editor, request, (remote) =>
    remote.problems(request, appsInView(editor), undefined, newId()),
  );
  return sortOut(editor, request.bookId, changed).shown ?? [];
}

/** Keeps `problemsStore` true of the open book. Returns how to stop. */
export function watchProblems(editor: Editor, bookId: Id): () => void {
  let known: { found?: ProblemsByCode; edition?: string } = {};
  let shown: Answer<ProblemsByCode | undefined> = {};
  function publish(): void {
    problemsStore(editor).setState(
      shown.value ? sortOut(editor, bookId, shown.value) : { ...UNCHECKED, cause: shown.cause },
      true,
    );
  }
  const question = aboutBook(editor, async (request) => {
    if (request.bookId !== bookId) return undefined;
    const { changed, edition } = await askAnalyst(editor, request, (remote) =>
      remote.problems(request, appsInView(editor), known.edition, newId()),
    );
    known = {
      edition,
      found: known.found && Object.keys(changed).length === 0 ? known.found : { ...known.found, ...changed },
    };
    return known.found;
  });
  const reads = (): unknown[] => [myAppsStore(editor).getState().apps, ...(question.reads?.() ?? [])];
  const stopFollowing = followAnswer(editor, { ...question, reads }, (answer) => {
    if (answer.value === shown.value && answer.cause === shown.cause) return;
    shown = answer;
    publish();
  });
  const stopWatching = workspaceStore(editor).subscribe(
    ({ ignores }, before) => ignores !== before.ignores && publish(),
  );
  return () => {
    stopFollowing();
    stopWatching();
    problemsStore(editor).setState(UNCHECKED, true);
  };
}
