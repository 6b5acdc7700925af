import { Archive, Lock, TriangleAlert, type LucideIcon } from 'lucide-react';
import { useEffect, useState, type ReactElement, type ReactNode } from 'react';
import type { Editor } from '../../editor/editor';
import { library, openingFailureStore, saveStateStore, workspaceStore } from '../../editor/workspace';
import type { SaveState } from '../../library/storage/save-state';
import { moment } from '../../model/words/message';
import { Button } from '../kit/Button';
import { TaskButton } from '../kit/TaskButton';
import { say, t } from '../kit/words';
import { useEditor, useEditorStore } from '../store/use-editor';
import { downloadBackup } from './backup-download';
import { backupFolderStore, forgetFolder, resumeFolder } from './backup-folder';
import { backupStateStore, remindLater } from './backup-state';
import './storage.css';

interface BannerProps {
  /** Words may be at risk. */
  urgent?: boolean;
  icon?: LucideIcon;
  title: string;
  text: string;
  children: ReactNode;
}

function Banner({
  urgent = false,
  icon: Icon = TriangleAlert,
  title,
  text,
  children,
}: BannerProps): ReactElement {
  return (
    <section
      aria-label={t('Storage')}
      className={`storage-banner row wrap ${urgent ? 'storage-banner-urgent' : ''}`}
    >
      <p role={urgent ? 'alert' : 'status'} className="row">
        <Icon className={urgent ? 'bad' : 'soft'} />
        <span>
          <strong>{title}</strong> {text}
        </span>
      </p>
      {children}
    </section>
  );
}

function DownloadButton(): ReactElement {
  const editor = useEditor();
  return <TaskButton task={() => downloadBackup(editor)}>{t('Download a backup')}</TaskButton>;
}

async function editHere(editor: Editor): Promise<void> {
  await library(editor).takeOver();
  location.reload();
}

const LOOK_FOR_WRITER_MS = 1000;

/** A tab that is reloading lets go of the library for a moment, so one look that misses it is not enough. */
function useIsAlone(): boolean {
  const editor = useEditor();
  const [misses, setMisses] = useState(0);
  useEffect(() => {
    async function look(): Promise<void> {
      const found = await library(editor).isOtherTabWriting();
      setMisses((count) => (found ? 0 : Math.min(count + 1, 2)));
    }
    const timer = setInterval(() => void look(), LOOK_FOR_WRITER_MS);
    return () => clearInterval(timer);
  }, [editor]);
  return misses === 2;
}

function ReadOnlyBanner({ reason, unsaved }: Extract<SaveState, { status: 'read-only' }>): ReactElement {
  const editor = useEditor();
  const isAlone = useIsAlone();
  const [title, advice] = isAlone
    ? [
        t('The tab that was editing has closed.'),
        t('Choose “Edit here” to carry on, with all that it saved.'),
      ]
    : [
        reason === 'other-tab' ? t('Lorebench is open in another tab.') : t('Another tab has taken over.'),
        t(
          'Only one tab can edit, so that neither overwrites the other. This one can read and export, but does not follow the other’s edits.',
        ),
      ];
  return (
    <Banner
      urgent={unsaved}
      icon={Lock}
      title={title}
      text={unsaved ? t('Your last changes here were not saved. Download a backup to keep them.') : advice}
    >
      {unsaved && <DownloadButton />}
      {!unsaved && !isAlone && <Button onPress={() => location.reload()}>{t('Show the latest')}</Button>}
      <TaskButton task={() => editHere(editor)}>{t('Edit here')}</TaskButton>
    </Banner>
  );
}

function BackupBanner(): ReactElement | undefined {
  const editor = useEditor();
  const { folder, trouble } = useEditorStore(backupFolderStore);
  const { lastAt, remindAt = Infinity } = useEditorStore(backupStateStore);
  // The reminder comes as the page opens, never in the middle of a sentence.
  const [openedAt] = useState(Date.now);
  if (folder && trouble !== undefined) {
    return (
      <Banner
        icon={Archive}
        title={t('The backup in “{folder}” is paused.', { folder: folder.handle.name })}
        text={say(trouble)}
      >
        <TaskButton task={() => resumeFolder(editor)}>{t('Resume')}</TaskButton>
        <TaskButton look="quiet" task={() => forgetFolder(editor)}>
          {t('Stop using the folder')}
        </TaskButton>
      </Banner>
    );
  }
  if (folder || remindAt > openedAt) return undefined;
  return (
    <Banner
      icon={Archive}
      title={
        lastAt === undefined
          ? t('You have no backup yet.')
          : t('Your last backup was on {when}.', { when: moment(lastAt) })
      }
      text={t('Your newest writing is only in this browser.')}
    >
      <DownloadButton />
      <Button look="quiet" onPress={() => remindLater(editor)}>
        {t('Remind me in a week')}
      </Button>
    </Banner>
  );
}

/** The one thing about storage that the author most needs to know, if there is any. */
export function StorageBanner(): ReactElement | undefined {
  const editor = useEditor();
  const state = useEditorStore(saveStateStore);
  const hasBooks = useEditorStore(workspaceStore, ({ books }) => books.length > 0);
  const blind = useEditorStore(openingFailureStore, (failure) => failure.blind);
  if (state.status === 'read-only') return <ReadOnlyBanner {...state} />;
  if (state.status === 'failed') {
    return (
      <Banner
        urgent
        title={state.unsaved ? t('Your changes are not saved.') : t('Nothing can be saved.')}
        text={t(
          '{cause} You can keep working: changes stay in this tab, and are saved as soon as they can be. Download a backup before you close it.',
          { cause: state.cause },
        )}
      >
        <DownloadButton />
      </Banner>
    );
  }
  if (state.status === 'stopped') {
    if (!hasBooks) return undefined;
    return (
      <Banner urgent title={t('Saving has stopped.')} text={say(state.fault.detail)}>
        <TaskButton task={async () => (await import('./Rescue')).showRescue(editor)}>
          {t('See what can be done')}
        </TaskButton>
      </Banner>
    );
  }
  if (blind) {
    return (
      <Banner
        title={t('Saving works again.')}
        text={t('Reload to see anything that was stored before the trouble.')}
      >
        <Button onPress={() => location.reload()}>{t('Reload')}</Button>
      </Banner>
    );
  }
  return hasBooks ? <BackupBanner /> : undefined;
}
