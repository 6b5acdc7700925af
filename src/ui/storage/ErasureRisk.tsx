import { TriangleAlert } from 'lucide-react';
import type { ReactElement } from 'react';
import { workspaceStore } from '../../editor/workspace';
import { TaskButton } from '../kit/TaskButton';
import { t } from '../kit/words';
import { useAnswer } from '../store/use-answer';
import { useEditor, useEditorStore } from '../store/use-editor';
import { downloadBackup } from './backup-download';
import { backupFolderStore } from './backup-folder';
import { backupStateStore, isPersisted } from './backup-state';

/** Shows while the browser has not agreed to keep the library and some work is in no backup. Pressing it makes one. */
export function ErasureRisk(): ReactElement | undefined {
  const editor = useEditor();
  const { changedAt, answeredAt } = useEditorStore(backupStateStore);
  const hasWork = useEditorStore(
    workspaceStore,
    ({ books, characters }) => books.length + characters.length > 0,
  );
  const backsUpByItself = useEditorStore(
    backupFolderStore,
    ({ folder, trouble }) => folder !== undefined && trouble === undefined,
  );
  const { value: persisted, stale } = useAnswer(isPersisted, answeredAt);
  if (stale || persisted || changedAt === undefined || !hasWork || backsUpByItself) return undefined;
  return (
    <TaskButton
      look="quiet"
      icon={TriangleAlert}
      className="erasure-risk"
      aria-label={t('The browser may erase your work. Back up')}
      task={() => downloadBackup(editor)}
    >
      <span className="erasure-risk-long">{t('The browser may erase your work.')}</span>
      <span className="erasure-risk-short">{t('At risk')}</span>
      <strong>{t('Back up')}</strong>
    </TaskButton>
  );
}
