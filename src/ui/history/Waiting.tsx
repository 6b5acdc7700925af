import { CircleX } from 'lucide-react';
import type { ReactElement } from 'react';
import { EmptyState } from '../kit/notices';

/** Stands in for a part of history that has not arrived, or could not be read. */
export function Waiting({ cause }: { cause: string | undefined }): ReactElement {
  if (cause === undefined) return <EmptyState title="Reading the history…" />;
  return (
    <EmptyState icon={CircleX} title="The history could not be read">
      <p role="alert">{cause} Open this view again to retry.</p>
    </EmptyState>
  );
}
