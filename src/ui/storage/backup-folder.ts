import { create } from 'zustand';
import { causeOf } from '../../model/wording';
import { library, newId, useLibrary } from '../store/workspace';
import { today } from './backup-download';
import { noteBackup, useBackupState } from './backup-state';
import { useSaveState } from './save-state';

const NOTE = 'backup-folder';
const UPDATE_AFTER_MS = 60_000;
export const KEPT_DAILY_FILES = 7;

/** The parts of the File System Access API that not every browser has. */
interface FolderHandle extends FileSystemDirectoryHandle {
  keys(): AsyncIterableIterator<string>;
  queryPermission(options: { mode: 'readwrite' }): Promise<PermissionState>;
  requestPermission(options: { mode: 'readwrite' }): Promise<PermissionState>;
}

const picking = window as { showDirectoryPicker?: (options: { mode: 'readwrite' }) => Promise<FolderHandle> };
export const CAN_PICK_FOLDER = picking.showDirectoryPicker !== undefined;

interface BackupFolder {
  handle: FolderHandle;
  /** Ends this library's file names, so that it never replaces or deletes the backups of another. */
  mark: string;
}

/** `trouble` is why the folder is not being kept up to date. */
export const useBackupFolder = create<{ folder?: BackupFolder; trouble?: string }>(() => ({}));

async function writeTo({ handle, mark }: BackupFolder): Promise<void> {
  const ending = `-${mark}.zip`;
  const file = await handle.getFileHandle(`lorebench-backup-${today()}${ending}`, { create: true });
  // The browser swaps the new file in when the stream closes, so a failure leaves the old one whole.
  await library().backups.write(await file.createWritable());
  const names: string[] = [];
  for await (const name of handle.keys()) {
    if (name.startsWith('lorebench-backup-') && name.endsWith(ending)) names.push(name);
  }
  for (const name of names.sort().slice(0, -KEPT_DAILY_FILES)) await handle.removeEntry(name);
}

let timer: ReturnType<typeof setTimeout> | undefined;

async function update(): Promise<void> {
  clearTimeout(timer);
  const { folder } = useBackupFolder.getState();
  const { status } = useSaveState.getState();
  try {
    if (!folder || status === 'read-only' || status === 'stopped') return;
    if ((await folder.handle.queryPermission({ mode: 'readwrite' })) !== 'granted') {
      throw new Error('The browser needs your permission again.');
    }
    await noteBackup(() => writeTo(folder));
    useBackupFolder.setState({ trouble: undefined });
  } catch (error) {
    useBackupFolder.setState({ trouble: causeOf(error) });
  } finally {
    timer = undefined;
    updateLater();
  }
}

function updateLater(): void {
  const { folder, trouble } = useBackupFolder.getState();
  const { status } = useSaveState.getState();
  if (!folder || trouble !== undefined || status === 'read-only' || status === 'stopped') return;
  if (useBackupState.getState().changedAt !== undefined)
    timer ??= setTimeout(() => void update(), UPDATE_AFTER_MS);
}

useBackupState.subscribe(updateLater);

useLibrary.subscribe(({ library: opened }) => {
  opened?.readNote(NOTE).then(
    (folder) => {
      useBackupFolder.setState({ folder: folder as BackupFolder | undefined });
      updateLater();
    },
    // The save state tells of storage that cannot be read.
    () => undefined,
  );
});

export async function chooseFolder(): Promise<void> {
  const handle = await picking.showDirectoryPicker?.({ mode: 'readwrite' }).catch((error: unknown) => {
    if (error instanceof DOMException && error.name === 'AbortError') return undefined;
    throw error;
  });
  if (!handle) return;
  const folder = { handle, mark: newId().slice(0, 6) };
  await library().writeNote(NOTE, folder);
  useBackupFolder.setState({ folder, trouble: undefined });
  await update();
}

/** Needs a click, since it may ask for permission. */
export async function resumeFolder(): Promise<void> {
  await useBackupFolder.getState().folder?.handle.requestPermission({ mode: 'readwrite' });
  await update();
}

export async function forgetFolder(): Promise<void> {
  await library().writeNote(NOTE, undefined);
  useBackupFolder.setState({}, true);
}
