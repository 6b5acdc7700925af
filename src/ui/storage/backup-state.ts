import { editorPart, remembered, type Editor } from '../../editor/editor';
import { watchChanges } from '../../editor/workspace';
import { OPEN_SAMPLE } from '../sample/label';

const REMIND_AFTER_MS = 7 * 24 * 60 * 60 * 1000;

interface BackupState {
  lastAt?: number;
  /** When the oldest change that no backup holds was made. */
  changedAt?: number;
  remindAt?: number;
  askedToPersist?: boolean;
  /** When the browser last answered, for those who show its answer. */
  answeredAt?: number;
}

export const backupStateStore = remembered<BackupState>('backup', {});

/** Plain HTTP has no way to ask. */
async function askStorage(question: 'persist' | 'persisted'): Promise<boolean> {
  return 'storage' in navigator && navigator.storage[question]();
}

export function isPersisted(): Promise<boolean> {
  return askStorage('persisted');
}

/** Asks the browser not to clear the library when the disk runs low, or after weeks without a visit. */
export async function askToPersist(editor: Editor): Promise<boolean> {
  backupStateStore(editor).setState({ askedToPersist: true });
  const agreed = await askStorage('persist');
  backupStateStore(editor).setState({ answeredAt: Date.now() });
  return agreed;
}

const changes = editorPart(() => ({ lastAt: 0 }));

/** Notes when there is first work that no backup holds. */
export function watchForBackups(editor: Editor): void {
  watchChanges(editor, ({ label }) => {
    // The sample as it comes is no work of the author's.
    if (label === OPEN_SAMPLE) return;
    const lastChangeAt = (changes(editor).lastAt = Date.now());
    const { changedAt, askedToPersist } = backupStateStore(editor).getState();
    if (changedAt === undefined)
      backupStateStore(editor).setState({
        changedAt: lastChangeAt,
        remindAt: lastChangeAt + REMIND_AFTER_MS,
      });
    if (!askedToPersist) askToPersist(editor).catch(() => undefined);
  });
}

export function remindLater(editor: Editor): void {
  backupStateStore(editor).setState({ remindAt: Date.now() + REMIND_AFTER_MS });
}

/** Runs `backUp`, and notes that the library is backed up as it was when that began. */
export async function noteBackup(editor: Editor, backUp: () => Promise<void>): Promise<void> {
  const lastAt = Date.now();
  await backUp();
  const changedAt = changes(editor).lastAt >= lastAt ? lastAt : undefined;
  backupStateStore(editor).setState({
    lastAt,
    changedAt,
    remindAt: changedAt && changedAt + REMIND_AFTER_MS,
  });
}
