import { useState, type ReactElement, type ReactNode } from 'react';
import type { Editor } from '../../editor/editor';
import { showToast } from '../../editor/toasts';
import { library } from '../../editor/workspace';
import { SET_ASIDE_NOTE } from '../../library/backup/backups';
import { formatMoment } from '../../model/wording';
import { Button } from '../kit/Button';
import { Dialog } from '../kit/Dialog';
import { showDialog } from '../kit/dialogs';
import { download } from '../kit/download';
import { Callout } from '../kit/notices';
import { TaskButton } from '../kit/TaskButton';
import { t } from '../kit/words';
import { useAnswer } from '../store/use-answer';
import { useEditor, useEditorStore } from '../store/use-editor';
import { downloadBackup } from './backup-download';
import {
  backupFolderStore,
  canPickFolder,
  chooseFolder,
  forgetFolder,
  KEPT_DAILY_FILES,
  resumeFolder,
} from './backup-folder';
import { askToPersist, backupStateStore } from './backup-state';
import './storage.css';

const MEGABYTES = new Intl.NumberFormat('en', { style: 'unit', unit: 'megabyte', maximumFractionDigits: 1 });

function spaceText(bytes: number): string {
  return MEGABYTES.format(Math.max(0.1, bytes / 1e6));
}

function Part({ title, children }: { title: string; children: ReactNode }): ReactElement {
  return (
    <section className="storage-part stack">
      <h3>{title}</h3>
      {children}
    </section>
  );
}

function BackupPart(): ReactElement {
  const editor = useEditor();
  const { lastAt, changedAt } = useEditorStore(backupStateStore);
  return (
    <Part title={t('Backup')}>
      <p>
        {lastAt === undefined
          ? 'You have no backup yet.'
          : `Last backup: ${formatMoment(lastAt)}. ${changedAt === undefined ? 'It is up to date.' : 'You have made changes since.'}`}
      </p>
      <p className="soft">
        {t(
          'One file holds every book, picture and version. To restore it, drop it on the page or choose Import. It is added beside what is here, and replaces nothing.',
        )}
      </p>
      <TaskButton look="primary" task={() => downloadBackup(editor)}>
        {t('Download a backup')}
      </TaskButton>
    </Part>
  );
}

function FolderChoice(): ReactElement {
  const editor = useEditor();
  const { folder, trouble } = useEditorStore(backupFolderStore);
  const promise = `a minute after a change, in one file for each day. The latest ${KEPT_DAILY_FILES} are kept.`;
  if (!canPickFolder()) {
    return (
      <p className="soft">
        {t('This browser cannot write to a folder from here, so download a backup now and then.')}
      </p>
    );
  }
  if (!folder) {
    return (
      <>
        <p className="soft">Lorebench can back up to a folder of yours by itself, {promise}</p>
        <TaskButton task={() => chooseFolder(editor)}>{t('Choose a folder…')}</TaskButton>
      </>
    );
  }
  return (
    <>
      <p>
        Backups go to “{folder.handle.name}”, {promise}
      </p>
      {trouble !== undefined && <Callout tone="warn">They are paused. {trouble}</Callout>}
      <div className="row wrap">
        <TaskButton task={() => resumeFolder(editor)}>
          {trouble === undefined ? 'Update now' : 'Resume'}
        </TaskButton>
        <TaskButton task={() => forgetFolder(editor)}>{t('Stop using the folder')}</TaskButton>
      </div>
    </>
  );
}

function Space(): ReactElement | undefined {
  const editor = useEditor();
  const [asked, setAsked] = useState(0);
  const { value, cause } = useAnswer(
    async () => Promise.all([navigator.storage.estimate(), navigator.storage.persisted()]),
    asked,
  );
  if (cause !== undefined) {
    return (
      <p className="soft">
        {t(
          'At this address the browser does not say how much space is used, and may clear the library when the disk runs low.',
        )}
      </p>
    );
  }
  if (!value) return undefined;
  const [{ usage = 0 }, persisted] = value;
  async function ask(): Promise<void> {
    if (!(await askToPersist(editor))) {
      showToast(editor, {
        text: 'The browser said no. It may agree once Lorebench is installed or bookmarked.',
      });
    }
    setAsked(asked + 1);
  }
  return (
    <>
      <p>Lorebench uses {spaceText(usage)} in this browser.</p>
      <p className="soft">
        {persisted
          ? 'The browser has agreed to keep the library even when the disk runs low.'
          : 'The browser may clear the library when the disk runs low.'}{' '}
        Clearing this site’s data always deletes it.
      </p>
      {!persisted && <TaskButton task={ask}>{t('Ask the browser to keep it')}</TaskButton>}
    </>
  );
}

function SetAside(): ReactElement | undefined {
  const editor = useEditor();
  const [deleted, setDeleted] = useState(false);
  const { value: raw } = useAnswer(() => library(editor).readNote(SET_ASIDE_NOTE), deleted);
  if (!(raw instanceof Blob)) return undefined;
  return (
    <Part title={t('Damaged data')}>
      <p className="soft">
        A repair set aside {spaceText(raw.size)} of raw data. Delete it once you are sure that nothing is
        missing.
      </p>
      <div className="row wrap">
        <Button onPress={() => download('lorebench-raw-data.zip', raw)}>{t('Download it')}</Button>
        <TaskButton
          task={() =>
            library(editor)
              .writeNote(SET_ASIDE_NOTE, undefined)
              .then(() => setDeleted(true))
          }
        >
          {t('Delete it for good')}
        </TaskButton>
      </div>
    </Part>
  );
}

export function showStorage(editor: Editor): void {
  showDialog(editor, (close) => (
    <Dialog title={t('Backup and storage')} onClose={close}>
      <BackupPart />
      <Part title={t('Backup folder')}>
        <FolderChoice />
      </Part>
      <Part title={t('Space')}>
        <Space />
      </Part>
      <SetAside />
    </Dialog>
  ));
}
