import { BookmarkPlus } from 'lucide-react';
import type { ReactElement } from 'react';
import { TaskButton } from '../kit/TaskButton';
import { t } from '../kit/words';
import { useEditor } from '../store/use-editor';
import { saveAsTest } from './test-actions';

export function SaveAsTest(): ReactElement {
  const editor = useEditor();
  return (
    <TaskButton
      icon={BookmarkPlus}
      aria-label={t('Save as test')}
      className="save-as-test"
      task={() => saveAsTest(editor)}
    >
      <span className="save-as-test-text truncate">{t('Save as test')}</span>
    </TaskButton>
  );
}
