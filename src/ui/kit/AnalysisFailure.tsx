import type { ReactElement } from 'react';
import { tryAgain } from '../../editor/ask-workers';
import { useEditor } from '../store/use-editor';
import { Button } from './Button';
import { FailedState } from './notices';
import { t } from './words';

export function AnalysisFailure({ title, cause }: { title: string; cause: string }): ReactElement {
  const editor = useEditor();
  return (
    <FailedState title={title} cause={cause}>
      <Button onPress={() => tryAgain(editor)}>{t('Try again')}</Button>
    </FailedState>
  );
}
