import { CircleX } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button } from '../kit/Button';
import { EmptyState } from '../kit/notices';
import { analyseAgain } from './analysis';

export function AnalysisFailure({ title, cause }: { title: string; cause: string }): ReactElement {
  return (
    <EmptyState icon={CircleX} title={title}>
      <p role="alert">{cause}</p>
      <Button onPress={analyseAgain}>Try again</Button>
    </EmptyState>
  );
}
