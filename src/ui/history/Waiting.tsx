import type { ReactElement } from 'react';
import { EmptyState, FailedState } from '../kit/notices';
import { t } from '../kit/words';

/** Stands in for a part of history that has not arrived, or could not be read. */
export function Waiting({ cause }: { cause: string | undefined }): ReactElement {
  if (cause === undefined) return <EmptyState title={t('Reading the history…')} />;
  return (
    <FailedState
      title={t('The history could not be read')}
      cause={`${cause} Open this view again to retry.`}
    />
  );
}
