import type { Id } from '../../model/ids';
import type { Ignore } from '../../model/ignore';
import { addTo } from '../../model/support/lists';
import { problemName, type Problem } from './problem';

/** Identifies a problem, so that it is recognised after an edit. To ignore a problem is to store its mark. */
export type ProblemMark = Pick<Ignore, 'code' | 'entryId' | 'subject'>;

/** A shared problem is marked on this many of its entries, so that it outlasts the loss of one. */
const MARKED_ENTRIES = 3;

function subjectsOf({ subject, otherSubjects = [] }: Problem): string[] {
  return [...new Set([subject, ...otherSubjects])];
}

export function marksOf(problem: Problem): ProblemMark[] {
  const { code, entryId, entryIds, culpritIds = entryIds } = problem;
  const marked = entryId === undefined ? [entryId] : [entryId, ...culpritIds.slice(0, MARKED_ENTRIES)];
  return [...new Set(marked)].flatMap((id) =>
    subjectsOf(problem).map((subject) => ({ code, entryId: id, subject })),
  );
}

/** Finds the marks that a problem bears. One on any of its entries counts, since which of them comes first can change. */
export class MarkIndex<Mark extends ProblemMark> {
  private readonly bySubject = new Map<string, Map<Id | undefined, Mark[]>>();

  constructor(marks: readonly Mark[]) {
    for (const mark of marks) {
      const name = JSON.stringify([mark.code, mark.subject]);
      const byEntry = this.bySubject.get(name) ?? new Map<Id | undefined, Mark[]>();
      this.bySubject.set(name, byEntry);
      addTo(byEntry, mark.entryId, mark);
    }
  }

  /** Those of its whole code included. */
  on(problem: Problem): Mark[] {
    return [undefined, ...subjectsOf(problem)].flatMap((subject) => {
      const byEntry = this.bySubject.get(JSON.stringify([problem.code, subject]));
      if (!byEntry) return [];
      // A problem of the whole book is also ignored while every entry that has it is marked, as a recipe's are.
      const isOfEntries =
        problem.entryId !== undefined ||
        (!byEntry.has(undefined) && problem.entryIds.every((id) => byEntry.has(id)));
      const ids = subject !== undefined && isOfEntries ? problem.entryIds : [undefined];
      return ids.flatMap((id) => byEntry.get(id) ?? []);
    });
  }

  has(problem: Problem): boolean {
    return this.bySubject.size > 0 && this.on(problem).length > 0;
  }
}

/** How the ignores have to change for some problems to show again. Those that shared an ignore with them get their own. */
export function withoutIgnoring(
  ignores: readonly Ignore[],
  ignored: readonly Problem[],
  shownAgain: readonly Problem[],
): { ended: Ignore[]; added: ProblemMark[] } {
  const all = new MarkIndex(ignores);
  const ended = new Set(shownAgain.flatMap((problem) => all.on(problem)));
  const kept = new MarkIndex(ignores.filter((ignore) => !ended.has(ignore)));
  const names = new Set(shownAgain.map(problemName));
  const uncovered = ignored.filter((problem) => !names.has(problemName(problem)) && !kept.has(problem));
  return { ended: [...ended], added: uncovered.flatMap(marksOf) };
}
