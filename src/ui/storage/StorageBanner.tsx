import { Archive, Lock, TriangleAlert, type LucideIcon } from 'lucide-react';
import { useEffect, useState, type ReactElement, type ReactNode } from 'react';
import type { SaveState } from '../../library/save-state';
import { formatMoment } from '../../model/wording';
import { Button } from '../kit/Button';
import { TaskButton } from '../kit/TaskButton';
import { library, useWorkspace } from '../store/workspace';
import { downloadBackup } from './backup-download';
import { forgetFolder, resumeFolder, useBackupFolder } from './backup-folder';
import { remindLater, useBackupState } from './backup-state';
import { useOpeningFailure, useSaveState } from './save-state';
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
      aria-label="Storage"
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

const DOWNLOAD_BUTTON = <TaskButton task={downloadBackup}>Download a backup</TaskButton>;

async function editHere(): Promise<void> {
  await library().takeOver();
  location.reload();
}

const LOOK_FOR_WRITER_MS = 1000;

/** A tab that is reloading lets go of the library for a moment, so one look that misses it is not enough. */
function useIsAlone(): boolean {
  const [misses, setMisses] = useState(0);
  useEffect(() => {
    async function look(): Promise<void> {
      const found = await library().isOtherTabWriting();
      setMisses((count) => (found ? 0 : Math.min(count + 1, 2)));
    }
    const timer = setInterval(() => void look(), LOOK_FOR_WRITER_MS);
    return () => clearInterval(timer);
  }, []);
  return misses === 2;
}

function ReadOnlyBanner({ reason, unsaved }: Extract<SaveState, { status: 'read-only' }>): ReactElement {
  const isAlone = useIsAlone();
  const [title, advice] = isAlone
    ? ['The tab that was editing has closed.', 'Choose “Edit here” to carry on, with all that it saved.']
    : [
        reason === 'other-tab' ? 'Lorebench is open in another tab.' : 'Another tab has taken over.',
        'Only one tab can edit, so that neither overwrites the other. This one can read and export, but does not follow the other’s edits.',
      ];
  return (
    <Banner
      urgent={unsaved}
      icon={Lock}
      title={title}
      text={unsaved ? 'Your last changes here were not saved. Download a backup to keep them.' : advice}
    >
      {unsaved && DOWNLOAD_BUTTON}
      {!unsaved && !isAlone && <Button onPress={() => location.reload()}>Show the latest</Button>}
      <TaskButton task={editHere}>Edit here</TaskButton>
    </Banner>
  );
}

function BackupBanner(): ReactElement | undefined {
  const { folder, trouble } = useBackupFolder();
  const { lastAt, remindAt = Infinity } = useBackupState();
  // The reminder comes as the page opens, never in the middle of a sentence.
  const [openedAt] = useState(Date.now);
  if (folder && trouble !== undefined) {
    return (
      <Banner icon={Archive} title={`The backup in “${folder.handle.name}” is paused.`} text={trouble}>
        <TaskButton task={resumeFolder}>Resume</TaskButton>
        <TaskButton look="quiet" task={forgetFolder}>
          Stop using the folder
        </TaskButton>
      </Banner>
    );
  }
  if (folder || remindAt > openedAt) return undefined;
  return (
    <Banner
      icon={Archive}
      title={
        lastAt === undefined ? 'You have no backup yet.' : `Your last backup was on ${formatMoment(lastAt)}.`
      }
      text="Your newest writing is only in this browser."
    >
      {DOWNLOAD_BUTTON}
      <Button look="quiet" onPress={remindLater}>
        Remind me in a week
      </Button>
    </Banner>
  );
}

/** The one thing about storage that the author most needs to know, if there is any. */
export function StorageBanner(): ReactElement | undefined {
  const state = useSaveState();
  const hasBooks = useWorkspace(({ books }) => books.length > 0);
  const blind = useOpeningFailure((failure) => failure.blind);
  if (state.status === 'read-only') return <ReadOnlyBanner {...state} />;
  if (state.status === 'failed') {
    return (
      <Banner
        urgent
        title={state.unsaved ? 'Your changes are not saved.' : 'Nothing can be saved.'}
        text={`${state.cause} You can keep working: changes stay in this tab, and are saved as soon as they can be. Download a backup before you close it.`}
      >
        {DOWNLOAD_BUTTON}
      </Banner>
    );
  }
  if (state.status === 'stopped') {
    if (!hasBooks) return undefined;
    return (
      <Banner urgent title="Saving has stopped." text={state.fault.detail}>
        <TaskButton task={async () => (await import('./Rescue')).showRescue()}>
          See what can be done
        </TaskButton>
      </Banner>
    );
  }
  if (blind) {
    return (
      <Banner title="Saving works again." text="Reload to see anything that was stored before the trouble.">
        <Button onPress={() => location.reload()}>Reload</Button>
      </Banner>
    );
  }
  return hasBooks ? <BackupBanner /> : undefined;
}
