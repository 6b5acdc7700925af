import type { ReactElement } from 'react';
import type { JobView } from '../../editor/answers';
import { m, sentences } from '../../model/words/message';
import { Button } from './Button';
import './job-status.css';
import { say, t } from './words';

interface JobStatusProps {
  job: JobView<unknown>;
  /** "Replaying the chat". */
  doing: string;
  /** The sentence before the cause of a failure. */
  whenFailed: string;
  /** What the author is left with after Cancel. */
  whenCancelled?: string;
}

/** A job's progress with Cancel, or why it has stopped. Nothing while it is up to date. */
export function JobStatus({
  job,
  doing,
  whenFailed,
  whenCancelled,
}: JobStatusProps): ReactElement | undefined {
  const { share, cancelled, cause } = job;
  const running = share !== undefined;
  if (!running && !cancelled && cause === undefined) return undefined;
  return (
    <div className="job-status row small">
      {running && (
        <>
          <span aria-hidden>{doing}</span>
          <progress className="grow" aria-label={doing} value={share} />
        </>
      )}
      {!running && (
        <span role="status" className="grow">
          {say(cancelled ? sentences(m('Cancelled.'), whenCancelled) : sentences(whenFailed, cause))}
        </span>
      )}
      <Button look="link" onPress={running ? job.cancel : job.runAgain}>
        {running ? t('Cancel') : t('Run again')}
      </Button>
    </div>
  );
}
