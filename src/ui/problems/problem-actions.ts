import { PROBLEM_KINDS, problemName, type Problem, type ProblemCode } from '../../analysis/problems/problem';
import { repairStep } from '../../analysis/problems/repairs';
import { addRecords, editRecords, makeChange, removeRecords } from '../../model/change';
import type { Id } from '../../model/ids';
import type { Ignore } from '../../model/ignore';
import { counted, quoted } from '../../model/wording';
import { commit } from '../store/commit';
import { newId, useWorkspace } from '../store/workspace';
import { namesOf, useProblems } from './problem-state';

/** Those whose fix takes no guess at what the author wants. */
export function safelyFixable(problems: readonly Problem[]): Problem[] {
  return problems.filter(({ fix }) => fix && !fix.guess);
}

export function fixProblems(bookId: Id, problems: readonly Problem[]): void {
  const repairs = problems.flatMap(({ fix }) => fix?.repairs ?? []);
  const { entries, characters } = useWorkspace.getState();
  const unlinked = characters.filter(({ id }) => problems.some(({ fix }) => fix?.linksCharacterId === id));
  const steps = [
    repairStep(entries[bookId] ?? [], repairs),
    editRecords('characters', unlinked, { linkedToBook: true }),
  ];
  const count = counted(problems.length, 'problem');
  commit(makeChange(`fix ${count}`, steps, repairs.length > 1 ? 'bulk' : 'edit'), {
    announce: `Fixed ${count}`,
  });
}

function ignoreRecord(bookId: Id, { code, entryId, subject }: Omit<Ignore, 'id' | 'bookId'>): Ignore {
  return { id: newId(), bookId, code, entryId, subject };
}

export function ignoreProblem(bookId: Id, problem: Problem): void {
  commit(makeChange('ignore a problem', [addRecords('ignores', [ignoreRecord(bookId, problem)])]), {
    announce: 'Ignored 1 problem',
  });
}

/** Also those that are yet to come. */
export function ignoreCode(bookId: Id, code: ProblemCode): void {
  const title = quoted(PROBLEM_KINDS[code].title);
  commit(makeChange(`ignore ${title}`, [addRecords('ignores', [ignoreRecord(bookId, { code })])]), {
    announce: `${title} is ignored in this book`,
  });
}

/** If a whole code was ignored, its other problems stay so, one by one. */
export function stopIgnoring(bookId: Id, problems: readonly Problem[]): void {
  const names = new Set(problems.flatMap(namesOf));
  const own = useWorkspace.getState().ignores.filter((ignore) => ignore.bookId === bookId);
  const ended = own.filter((ignore) => names.has(problemName(ignore)));
  const accountedFor = new Set([...names, ...own.map(problemName)]);
  const staying = useProblems
    .getState()
    .ignored.filter(
      (problem) => names.has(problemName({ code: problem.code })) && !accountedFor.has(problemName(problem)),
    );
  commit(
    makeChange(`show ${counted(problems.length, 'problem')} again`, [
      removeRecords('ignores', ended),
      addRecords(
        'ignores',
        staying.map((problem) => ignoreRecord(bookId, problem)),
      ),
    ]),
  );
}
