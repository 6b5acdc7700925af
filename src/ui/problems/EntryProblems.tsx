import type { ReactElement } from 'react';
import { PROBLEM_KINDS, problemName, type Problem } from '../../analysis/problems/problem';
import { openView } from '../../editor/navigation';
import type { Entry } from '../../model/entry';
import { counted } from '../../model/wording';
import { Button } from '../kit/Button';
import { t } from '../kit/words';
import { useEditor, useEditorStore } from '../store/use-editor';
import { problemsStore } from './problem-state';
import { EntryLinks, ProblemActions, SeverityIcon } from './ProblemParts';

const MOST_SHOWN = 3;

function Told({ entry: { id, bookId }, problem }: { entry: Entry; problem: Problem }): ReactElement {
  const editor = useEditor();
  const { code, message, entryId, entryIds, culpritIds } = problem;
  const { title } = PROBLEM_KINDS[code];
  // What is wrong with much of the book is dealt with in the list, and here takes one line.
  if (entryIds.length > 1 && (entryId === undefined || culpritIds)) {
    return (
      <div className="grow truncate" title={message}>
        <Button look="link" className="problem-title" onPress={() => openView(editor, 'problems')}>
          {title}
        </Button>{' '}
        <span className="soft">({counted(entryIds.length, 'entry')})</span>
      </div>
    );
  }
  return (
    <div className="grow">
      <div>
        <strong>{title}.</strong> {message}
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
            {counted(problems.length - MOST_SHOWN, 'more problem')}
          </Button>
        </li>
      )}
    </ul>
  );
}
