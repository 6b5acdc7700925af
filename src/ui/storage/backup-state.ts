import { remembered } from '../store/remembered';
import { useSaveState } from './save-state';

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

export const useBackupState = remembered<BackupState>('backup', {});

/** Plain HTTP has no way to ask. */
async function askStorage(question: 'persist' | 'persisted'): Promise<boolean> {
  return 'storage' in navigator && navigator.storage[question]();
}

export function isPersisted(): Promise<boolean> {
  return askStorage('persisted');
}

/** Asks the browser not to clear the library when the disk runs low, or after weeks without a visit. */
export async function askToPersist(): Promise<boolean> {
  useBackupState.setState({ askedToPersist: true });
  const agreed = await askStorage('persist');
  useBackupState.setState({ answeredAt: Date.now() });
  return agreed;
}

let lastChangeAt = 0;

useSaveState.subscribe(({ status }) => {
  if (status !== 'saving') return;
  lastChangeAt = Date.now();
  const { changedAt, askedToPersist } = useBackupState.getState();
  if (changedAt === undefined)
    useBackupState.setState({ changedAt: lastChangeAt, remindAt: lastChangeAt + REMIND_AFTER_MS });
  if (!askedToPersist) askToPersist().catch(() => undefined);
});

export function remindLater(): void {
  useBackupState.setState({ remindAt: Date.now() + REMIND_AFTER_MS });
}

/** Runs `backUp`, and notes that the library is backed up as it was when that began. */
export async function noteBackup(backUp: () => Promise<void>): Promise<void> {
  const lastAt = Date.now();
  await backUp();
  const changedAt = lastChangeAt >= lastAt ? lastAt : undefined;
  useBackupState.setState({ lastAt, changedAt, remindAt: changedAt && changedAt + REMIND_AFTER_MS });
}
