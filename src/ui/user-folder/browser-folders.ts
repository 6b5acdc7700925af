import type { FolderPath, UserFolder } from '../../formats/sillytavern-folder/user-folder';
import { Refusal } from '../../model/refusal';
import { m } from '../../model/words/message';

/** The parts of the File System Access API that only Chromium has. */
export interface FolderHandle extends FileSystemDirectoryHandle {
  keys(): AsyncIterableIterator<string>;
  requestPermission(wanted: { mode: 'read' }): Promise<PermissionState>;
}

interface FolderPicking {
  showDirectoryPicker?: (options: { id: string; mode: 'read' }) => Promise<FolderHandle>;
}

/** Without a handle it is a snapshot, which can be neither kept nor written to. */
export interface BrowserFolder extends UserFolder {
  handle?: FolderHandle;
}

export const hasFolderHandles = (): boolean => 'showDirectoryPicker' in globalThis;

async function folderAt(root: FolderHandle, path: FolderPath): Promise<FolderHandle> {
  let folder = root;
  for (const name of path) folder = (await folder.getDirectoryHandle(name)) as FolderHandle;
  return folder;
}

export async function fileAt(root: FolderHandle, path: FolderPath): Promise<FileSystemFileHandle> {
  return (await folderAt(root, path.slice(0, -1))).getFileHandle(path.at(-1) ?? '');
}

export function folderOfHandle(handle: FolderHandle): BrowserFolder {
  return {
    name: handle.name,
    handle,
    async list(path) {
      const names: string[] = [];
      try {
        for await (const name of (await folderAt(handle, path)).keys()) names.push(name);
      } catch (error) {
        if (!['NotFoundError', 'TypeMismatchError'].includes((error as Error).name)) throw error;
      }
      return names;
    },
    read: async (path) => (await fileAt(handle, path)).getFile(),
  };
}

/** What a directory input gives. A file is opened only when its bytes are asked for. */
export function folderOfFiles(files: readonly File[]): BrowserFolder {
  const byPath = new Map<string, File>();
  const namesIn = new Map<string, Set<string>>();
  for (const file of files) {
    const path = file.webkitRelativePath.split('/').slice(1);
    byPath.set(path.join('/'), file);
    path.forEach((name, depth) => {
      const parent = path.slice(0, depth).join('/');
      namesIn.set(parent, (namesIn.get(parent) ?? new Set<string>()).add(name));
    });
  }
  return {
    name: files[0]?.webkitRelativePath.split('/')[0] ?? '',
    list: (path) => Promise.resolve([...(namesIn.get(path.join('/')) ?? [])]),
    read(path) {
      const file = byPath.get(path.join('/'));
      return file
        ? Promise.resolve(file)
        : Promise.reject(new Refusal(m('There is no such file or folder.')));
    },
  };
}

function pickWithInput(): Promise<BrowserFolder | undefined> {
  const input = Object.assign(document.createElement('input'), {
    type: 'file',
    webkitdirectory: true,
    hidden: true,
  });
  document.body.append(input);
  return new Promise<BrowserFolder | undefined>((resolve) => {
    input.addEventListener('change', () => resolve(folderOfFiles([...(input.files ?? [])])));
    input.addEventListener('cancel', () => resolve(undefined));
    input.click();
  }).finally(() => input.remove());
}

/** Asks only to read. Leave to write is asked for each world, when it is first saved. */
export async function pickFolder(): Promise<BrowserFolder | undefined> {
  if (!hasFolderHandles()) return pickWithInput();
  const handle = await (window as FolderPicking)
    .showDirectoryPicker?.({ id: 'sillytavern', mode: 'read' })
    .catch((error: unknown) => {
      if ((error as Error).name === 'AbortError') return undefined;
      throw error;
    });
  return handle && folderOfHandle(handle);
}
