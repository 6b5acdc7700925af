import type { ReactElement } from 'react';
import { Button } from '../kit/Button';
import { FailedState } from '../kit/notices';
import { analyseAgain } from './analysis';

export function AnalysisFailure({ title, cause }: { title: string; cause: string }): ReactElement {
  return (
    <FailedState title={title} cause={cause}>
      <Button onPress={analyseAgain}>Try again</Button>
    </FailedState>
  );
}
