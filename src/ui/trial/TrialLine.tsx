import type { ReactElement } from 'react';
import { figuresLine } from '../../analysis/improve/figure-words';
import type { Step } from '../../model/change';
import type { Id } from '../../model/ids';
import type { WorkIds } from '../../model/release';
import { Button } from '../kit/Button';
import { JobStatus } from '../kit/JobStatus';
import { say, t } from '../kit/words';
import { useEditor } from '../store/use-editor';
import { showTrial } from './show-trial';
import { TestsStanding } from './TestsStanding';
import './trial.css';
import { useFigures, useProposal } from './use-trial';

function FiguresLine({ bookId, steps }: { bookId: Id; steps: readonly Step[] }): ReactElement {
  const editor = useEditor();
  const job = useFigures(bookId, useProposal(steps));
  return (
    <>
      {job.value && job.share === undefined && !job.cancelled && (
        <span
          role="status"
          aria-label={t('Before and after')}
          aria-busy={job.stale}
          className="trial-figures small"
        >
          {say(figuresLine(job.value))}{' '}
          <Button look="link" onPress={() => showTrial(editor, { bookId, steps })}>
            {t('Details')}
          </Button>
        </span>
      )}
      <JobStatus job={job} doing={t('Replaying the chats')} whenFailed={t('Replaying the chats failed.')} />
    </>
  );
}

/** The saved tests' verdict on some steps that are not committed, and their two figures. Keep `steps` the same object. */
export function TrialLine({ ids, steps }: { ids: WorkIds; steps: readonly Step[] }): ReactElement {
  return (
    <div className="trial-line row wrap">
      <TestsStanding ids={ids} getVersions={useProposal(steps)} />
      {ids.bookId !== undefined && <FiguresLine bookId={ids.bookId} steps={steps} />}
    </div>
  );
}
