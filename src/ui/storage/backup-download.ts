import type { Editor } from '../../editor/editor';
import { showToast } from '../../editor/toasts';
import { library, saveStateStore } from '../../editor/workspace';
import { collect } from '../../library/backup/backup-file';
import { m } from '../../model/words/message';
import { download } from '../kit/download';
import { noteBackup } from './backup-state';

/** "2027-03-01", in local time. */
export function today(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export async function downloadZip(
  editor: Editor,
  what: string,
  write: (sink: WritableStream) => Promise<void>,
): Promise<void> {
  showToast(editor, { text: m('Preparing the download…') });
  const fileName = `lorebench-${what}-${today()}.zip`;
  download(fileName, await collect(write));
  showToast(editor, { text: m('Downloaded {fileName}', { fileName }) });
}

export function downloadBackup(editor: Editor): Promise<void> {
  const backUp = (): Promise<void> =>
    downloadZip(editor, 'backup', (sink) => library(editor).backups.write(sink));
  // A tab that only reads may lack the other's edits, and must not pass them off as backed up.
  return saveStateStore(editor).getState().status === 'read-only' ? backUp() : noteBackup(editor, backUp);
}
