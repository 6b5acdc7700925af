import type { ReactElement } from 'react';
import type { Words } from '../../model/words/message';
import { EmptyState, FailedState } from '../kit/notices';
import { t } from '../kit/words';

/** Stands in for a part of history that has not arrived, or could not be read. */
export function Waiting({ cause }: { cause: Words | undefined }): ReactElement {
  if (cause === undefined) return <EmptyState title={t('Reading the history…')} />;
  return (
    <FailedState
      title={t('The history could not be read')}
      cause={t('{cause} Open this view again to retry.', { cause })}
    />
  );
}
