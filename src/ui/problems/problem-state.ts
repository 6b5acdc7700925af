import { PROBLEM_CODES, type Problem } from '../../analysis/problems/problem';
import { MarkIndex } from '../../analysis/problems/problem-marks';
import type { ProblemsByCode } from '../../analysis/problems/problem-news';
import { editorStore, type Editor } from '../../editor/editor';
import { newId, workspaceStore } from '../../editor/workspace';
import type { Id } from '../../model/ids';
import type { Ignore } from '../../model/ignore';
import { addTo } from '../../model/lists';
import { followAnalysis } from './analysis';

export type ProblemsByEntry = ReadonlyMap<Id, readonly Problem[]>;

interface Problems {
  /** Unset until the open book has been checked. */
  shown?: readonly Problem[];
  ignored: readonly Problem[];
  /** Those of `shown` that each entry is marked with. */
  byEntry: ProblemsByEntry;
  cause?: string;
}

const UNCHECKED: Problems = { ignored: [], byEntry: new Map() };

export const problemsStore = editorStore<Problems>(() => UNCHECKED);

function sortOut(found: ProblemsByCode, ignores: readonly Ignore[]): Problems {
  const marks = new MarkIndex(ignores);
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

/** Keeps `useProblems` true of the open book. Returns how to stop. */
export function watchProblems(editor: Editor, bookId: Id): () => void {
  let found: ProblemsByCode | undefined;
  let edition: string | undefined;
  function publish(): void {
    const ignores = workspaceStore(editor)
      .getState()
      .ignores.filter((ignore) => ignore.bookId === bookId);
    if (found) problemsStore(editor).setState(sortOut(found, ignores), true);
  }
  const stopFollowing = followAnalysis(
    editor,
    (remote, request) => remote.problems(request, edition, newId()),
    ({ value, cause, request }) => {
      if (value && request?.bookId === bookId) {
        edition = value.edition;
        if (Object.keys(value.changed).length === 0) return;
        found = { ...found, ...value.changed };
        publish();
      } else {
        [found, edition] = [undefined, undefined];
        problemsStore(editor).setState({ ...UNCHECKED, cause }, true);
      }
    },
  );
  const stopWatching = workspaceStore(editor).subscribe(
    ({ ignores }, before) => ignores !== before.ignores && publish(),
  );
  return () => {
    stopFollowing();
    stopWatching();
    problemsStore(editor).setState(UNCHECKED, true);
  };
}
