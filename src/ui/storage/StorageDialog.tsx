import { useState, type ReactElement, type ReactNode } from 'react';
import type { Editor } from '../../editor/editor';
import { showToast } from '../../editor/toasts';
import { library } from '../../editor/workspace';
import { SET_ASIDE_NOTE } from '../../library/backup/backups';
import { m, moment, sentences, type Message } from '../../model/words/message';
import { Button } from '../kit/Button';
import { Dialog } from '../kit/Dialog';
import { showDialog } from '../kit/dialogs';
import { download } from '../kit/download';
import { Callout } from '../kit/notices';
import { TaskButton } from '../kit/TaskButton';
import { say, t } from '../kit/words';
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

function space(bytes: number): Message {
  return m('{megabytes, number, ::.#} MB', { megabytes: Math.max(0.1, bytes / 1e6) });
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
          ? t('You have no backup yet.')
          : t(
              'Last backup: {when}. {isLatest, select, true {It is up to date.} other {You have made changes since.}}',
              { when: moment(lastAt), isLatest: changedAt === undefined },
            )}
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
        <p className="soft">
          {t(
            'Lorebench can back up to a folder of yours by itself, a minute after a change, in one file for each day. The latest {count, number} are kept.',
            { count: KEPT_DAILY_FILES },
          )}
        </p>
        <TaskButton task={() => chooseFolder(editor)}>{t('Choose a folder…')}</TaskButton>
      </>
    );
  }
  return (
    <>
      <p>
        {t(
          'Backups go to “{folder}”, a minute after a change, in one file for each day. The latest {count, number} are kept.',
          { folder: folder.handle.name, count: KEPT_DAILY_FILES },
        )}
      </p>
      {trouble !== undefined && (
        <Callout tone="warn">{t('They are paused. {cause}', { cause: trouble })}</Callout>
      )}
      <div className="row wrap">
        <TaskButton task={() => resumeFolder(editor)}>
          {trouble === undefined ? t('Update now') : t('Resume')}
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
        text: m('The browser said no. It may agree once Lorebench is installed or bookmarked.'),
      });
    }
    setAsked(asked + 1);
  }
  return (
    <>
      <p>{t('Lorebench uses {space} in this browser.', { space: space(usage) })}</p>
      <p className="soft">
        {say(
          sentences(
            persisted
              ? m('The browser has agreed to keep the library even when the disk runs low.')
              : m('The browser may clear the library when the disk runs low.'),
            m('Clearing this site’s data always deletes it.'),
          ),
        )}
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
        {t('A repair set aside {space} of raw data. Delete it once you are sure that nothing is missing.', {
          space: space(raw.size),
        })}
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
