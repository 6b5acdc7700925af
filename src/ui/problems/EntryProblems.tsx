import type { ReactElement } from 'react';
import { PROBLEM_KINDS, problemName, type Problem } from '../../analysis/problems/problem';
import { openView } from '../../editor/navigation';
import type { Entry } from '../../model/entry';
import { Button } from '../kit/Button';
import { rich, say, t } from '../kit/words';
import { useEditor, useEditorStore } from '../store/use-editor';
import { problemsStore } from './problem-state';
import { EntryLinks, ProblemActions, ProblemApps, SeverityIcon } from './ProblemParts';

const MOST_SHOWN = 3;

function Told({ entry: { id, bookId }, problem }: { entry: Entry; problem: Problem }): ReactElement {
  const editor = useEditor();
  const { code, message, entryId, entryIds, culpritIds } = problem;
  const title = say(PROBLEM_KINDS[code].title);
  // What is wrong with much of the book is dealt with in the list, and here takes one line.
  if (entryIds.length > 1 && (entryId === undefined || culpritIds)) {
    return (
      <div className="grow truncate" title={say(message)}>
        <Button look="link" className="problem-title" onPress={() => openView(editor, 'problems')}>
          {title}
        </Button>{' '}
        <span className="soft">
          {t('({count, plural, one {# entry} other {# entries}})', { count: entryIds.length })}
        </span>
      </div>
    );
  }
  return (
    <div className="grow">
      <div>
        {rich('<b>{title}.</b> {message}', {
          b: (inside) => <strong>{inside}</strong>,
          title,
          message: say(message),
        })}{' '}
        <ProblemApps problem={problem} />
      </div>
      {entryIds.length > 1 && <EntryLinks bookId={bookId} ids={entryIds.filter((other) => other !== id)} />}
      <ProblemActions bookId={bookId} problem={problem} look="link" />
    </div>
  );
}

export function EntryProblems({ entry }: { entry: Entry }): ReactElement | undefined {
  const editor = useEditor();
  const problems = useEditorStore(problemsStore, ({ byEntry }) => byEntry.get(entry.id));
  // An entry that has only just been begun is not yet at fault.
  if (!problems || (entry.content === '' && entry.keys.length === 0)) return undefined;
  return (
    <ul aria-label={t('Problems of this entry')} className="entry-problems">
      {problems.slice(0, MOST_SHOWN).map((problem) => (
        <li key={problemName(problem)}>
          <SeverityIcon severity={problem.severity} />
          <Told entry={entry} problem={problem} />
        </li>
      ))}
      {problems.length > MOST_SHOWN && (
        <li>
          <Button look="link" onPress={() => openView(editor, 'problems')}>
            {t('{count, plural, one {# more problem} other {# more problems}}', {
              count: problems.length - MOST_SHOWN,
            })}
          </Button>
        </li>
      )}
    </ul>
  );
}
