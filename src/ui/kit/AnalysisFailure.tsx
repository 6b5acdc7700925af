import type { ReactElement } from 'react';
import { tryAgain } from '../../editor/ask-workers';
import { useEditor } from '../store/use-editor';
import { Button } from './Button';
import { FailedState } from './notices';

export function AnalysisFailure({ title, cause }: { title: string; cause: string }): ReactElement {
  const editor = useEditor();
  return (
    <FailedState title={title} cause={cause}>
      <Button onPress={() => tryAgain(editor)}>Try again</Button>
    </FailedState>
  );
}
