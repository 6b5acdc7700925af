import { editorPart, editorStore, type Editor } from '../../editor/editor';
import { library, libraryStore, newId, saveStateStore } from '../../editor/workspace';
import { WordedError, wordsOf } from '../../model/refusal';
import { m, type Words } from '../../model/words/message';
import { today } from './backup-download';
import { backupStateStore, noteBackup } from './backup-state';

const NOTE = 'backup-folder';
const UPDATE_AFTER_MS = 60_000;
export const KEPT_DAILY_FILES = 7;

/** The parts of the File System Access API that not every browser has. */
interface FolderHandle extends FileSystemDirectoryHandle {
  keys(): AsyncIterableIterator<string>;
  queryPermission(options: { mode: 'readwrite' }): Promise<PermissionState>;
  requestPermission(options: { mode: 'readwrite' }): Promise<PermissionState>;
}

interface FolderPicking {
  showDirectoryPicker?: (options: { mode: 'readwrite' }) => Promise<FolderHandle>;
}

export function canPickFolder(): boolean {
  return (window as FolderPicking).showDirectoryPicker !== undefined;
}

interface BackupFolder {
  handle: FolderHandle;
  /** Ends this library's file names, so that it never replaces or deletes the backups of another. */
  mark: string;
}

/** `trouble` is why the folder is not being kept up to date. */
export const backupFolderStore = editorStore<{ folder?: BackupFolder; trouble?: Words }>(() => ({}));

async function writeTo(editor: Editor, { handle, mark }: BackupFolder): Promise<void> {
  const ending = `-${mark}.zip`;
  const file = await handle.getFileHandle(`lorebench-backup-${today()}${ending}`, { create: true });
  // The browser swaps the new file in when the stream closes, so a failure leaves the old one whole.
  await library(editor).backups.write(await file.createWritable());
  const names: string[] = [];
  for await (const name of handle.keys()) {
    if (name.startsWith('lorebench-backup-') && name.endsWith(ending)) names.push(name);
  }
  for (const name of names.sort().slice(0, -KEPT_DAILY_FILES)) await handle.removeEntry(name);
}

const nextUpdate = editorPart<{ timer?: ReturnType<typeof setTimeout> }>(() => ({}));

async function update(editor: Editor): Promise<void> {
  clearTimeout(nextUpdate(editor).timer);
  const { folder } = backupFolderStore(editor).getState();
  const { status } = saveStateStore(editor).getState();
  try {
    if (!folder || status === 'read-only' || status === 'stopped') return;
    if ((await folder.handle.queryPermission({ mode: 'readwrite' })) !== 'granted') {
      throw new WordedError(m('The browser needs your permission again.'));
    }
    await noteBackup(editor, () => writeTo(editor, folder));
    backupFolderStore(editor).setState({ trouble: undefined });
  } catch (error) {
    backupFolderStore(editor).setState({ trouble: wordsOf(error) });
  } finally {
    nextUpdate(editor).timer = undefined;
    updateLater(editor);
  }
}

function updateLater(editor: Editor): void {
  const { folder, trouble } = backupFolderStore(editor).getState();
  const { status } = saveStateStore(editor).getState();
  if (!folder || trouble !== undefined || status === 'read-only' || status === 'stopped') return;
  if (backupStateStore(editor).getState().changedAt !== undefined)
    nextUpdate(editor).timer ??= setTimeout(() => void update(editor), UPDATE_AFTER_MS);
}

/** Keeps the chosen folder up to date from now on. */
export function keepBackupFolder(editor: Editor): void {
  backupStateStore(editor).subscribe(() => updateLater(editor));
  libraryStore(editor).subscribe(({ library: opened }) => {
    opened?.readNote(NOTE).then(
      (folder) => {
        backupFolderStore(editor).setState({ folder: folder as BackupFolder | undefined });
        updateLater(editor);
      },
      // The save state tells of storage that cannot be read.
      () => undefined,
    );
  });
}

export async function chooseFolder(editor: Editor): Promise<void> {
  const handle = await (window as FolderPicking)
    .showDirectoryPicker?.({ mode: 'readwrite' })
    .catch((error: unknown) => {
      if (error instanceof DOMException && error.name === 'AbortError') return undefined;
      throw error;
    });
  if (!handle) return;
  const folder = { handle, mark: newId().slice(0, 6) };
  await library(editor).writeNote(NOTE, folder);
  backupFolderStore(editor).setState({ folder, trouble: undefined });
  await update(editor);
}

/** Needs a click, since it may ask for permission. */
export async function resumeFolder(editor: Editor): Promise<void> {
  await backupFolderStore(editor).getState().folder?.handle.requestPermission({ mode: 'readwrite' });
  await update(editor);
}

export async function forgetFolder(editor: Editor): Promise<void> {
  await library(editor).writeNote(NOTE, undefined);
  backupFolderStore(editor).setState({}, true);
}
