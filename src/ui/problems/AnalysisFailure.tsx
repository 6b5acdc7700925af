import type { ReactElement } from 'react';
import { Button } from '../kit/Button';
import { FailedState } from '../kit/notices';
import { useEditor } from '../store/use-editor';
import { analyseAgain } from './analysis';

export function AnalysisFailure({ title, cause }: { title: string; cause: string }): ReactElement {
  const editor = useEditor();
  return (
    <FailedState title={title} cause={cause}>
      <Button onPress={() => analyseAgain(editor)}>Try again</Button>
    </FailedState>
  );
}
