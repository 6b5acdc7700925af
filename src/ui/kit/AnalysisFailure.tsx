import type { ReactElement } from 'react';
import { analyseAgain } from '../../editor/ask-workers';
import { Button } from './Button';
import { FailedState } from './notices';
import { useEditor } from '../store/use-editor';

export function AnalysisFailure({ title, cause }: { title: string; cause: string }): ReactElement {
  const editor = useEditor();
  return (
    <FailedState title={title} cause={cause}>
      <Button onPress={() => analyseAgain(editor)}>Try again</Button>
    </FailedState>
  );
}
