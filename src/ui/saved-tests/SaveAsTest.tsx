import { BookmarkPlus } from 'lucide-react';
import type { ReactElement } from 'react';
import { TaskButton } from '../kit/TaskButton';
import { saveAsTest } from './test-actions';

export function SaveAsTest(): ReactElement {
  return (
    <TaskButton icon={BookmarkPlus} aria-label="Save as test" className="save-as-test" task={saveAsTest}>
      <span className="save-as-test-text truncate">Save as test</span>
    </TaskButton>
  );
}
