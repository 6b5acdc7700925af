import { TriangleAlert } from 'lucide-react';
import type { ReactElement } from 'react';
import { TaskButton } from '../kit/TaskButton';
import { useAnswer } from '../store/use-answer';
import { useWorkspace } from '../store/workspace';
import { downloadBackup } from './backup-download';
import { useBackupFolder } from './backup-folder';
import { isPersisted, useBackupState } from './backup-state';

/** Shows while the browser has not agreed to keep the library and some work is in no backup. Pressing it makes one. */
export function ErasureRisk(): ReactElement | undefined {
  const { changedAt, answeredAt } = useBackupState();
  const hasWork = useWorkspace(({ books, characters }) => books.length + characters.length > 0);
  const backsUpByItself = useBackupFolder(
    ({ folder, trouble }) => folder !== undefined && trouble === undefined,
  );
  const { value: persisted, waiting } = useAnswer(isPersisted, answeredAt);
  if (waiting || persisted || changedAt === undefined || !hasWork || backsUpByItself) return undefined;
  return (
    <TaskButton
      look="quiet"
      icon={TriangleAlert}
      className="erasure-risk"
      aria-label="The browser may erase your work. Back up"
      task={downloadBackup}
    >
      <span className="erasure-risk-long">The browser may erase your work.</span>
      <span className="erasure-risk-short">At risk</span>
      <strong>Back up</strong>
    </TaskButton>
  );
}
