import type { ReactElement } from 'react';
import { PROBLEM_KINDS, problemName } from '../../analysis/problems/problem';
import type { Entry } from '../../model/entry';
import { counted } from '../../model/wording';
import { Button } from '../kit/Button';
import { openView } from '../store/navigation';
import { useProblems } from './problem-state';
import { EntryLinks, ProblemActions, SeverityIcon } from './ProblemParts';

const MOST_SHOWN = 3;

export function EntryProblems({ entry }: { entry: Entry }): ReactElement | undefined {
  const { id, bookId } = entry;
  const problems = useProblems(({ byEntry }) => byEntry.get(id));
  // An entry that has only just been begun is not yet at fault.
  if (!problems || (entry.content === '' && entry.keys.length === 0)) return undefined;
  return (
    <ul aria-label="Problems of this entry" className="entry-problems">
      {problems.slice(0, MOST_SHOWN).map((problem) => (
        <li key={problemName(problem)}>
          <SeverityIcon severity={problem.severity} />
          <div className="grow">
            <div>
              <strong>{PROBLEM_KINDS[problem.code].title}.</strong> {problem.message}
            </div>
            {(problem.code === 'shared-key' || problem.code === 'duplicate-content') && (
              <EntryLinks bookId={bookId} ids={problem.entryIds.filter((other) => other !== id)} />
            )}
            <ProblemActions bookId={bookId} problem={problem} look="link" />
          </div>
        </li>
      ))}
      {problems.length > MOST_SHOWN && (
        <li>
          <Button look="link" onPress={() => openView('problems')}>
            {counted(problems.length - MOST_SHOWN, 'more problem')}
          </Button>
        </li>
      )}
    </ul>
  );
}
