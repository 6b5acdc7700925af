import { collect } from '../../library/backup-file';
import { download } from '../kit/download';
import { showToast } from '../kit/toasts';
import { library } from '../store/workspace';
import { noteBackup } from './backup-state';
import { useSaveState } from './save-state';

/** "2027-03-01", in local time. */
export function today(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export async function downloadZip(
  what: string,
  write: (sink: WritableStream) => Promise<void>,
): Promise<void> {
  showToast({ text: 'Preparing the download…' });
  const fileName = `lorebench-${what}-${today()}.zip`;
  download(fileName, await collect(write));
  showToast({ text: `Downloaded ${fileName}` });
}

export function downloadBackup(): Promise<void> {
  const backUp = (): Promise<void> => downloadZip('backup', (sink) => library().backups.write(sink));
  // A tab that only reads may lack the other's edits, and must not pass them off as backed up.
  return useSaveState.getState().status === 'read-only' ? backUp() : noteBackup(backUp);
}
