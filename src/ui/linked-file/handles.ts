import { editorPart, type Editor } from '../../editor/editor';
import { canLinkFiles } from './link-state';

/** The handles of the files in the import preview, where the browser gave one. */
export const handlesOf = editorPart(() => new WeakMap<File, Promise<FileSystemFileHandle | undefined>>());

/** For a picker's `catch`: closing it is no failure. */
export function cancelled(error: unknown): undefined {
  if ((error as Error | undefined)?.name === 'AbortError') return undefined;
  throw error;
}

export async function pickWithHandles(editor: Editor): Promise<File[]> {
  const handles = (await showOpenFilePicker({ multiple: true }).catch(cancelled)) ?? [];
  return Promise.all(
    handles.map(async (handle) => {
      const file = await handle.getFile();
      handlesOf(editor).set(file, Promise.resolve(handle));
      return file;
    }),
  );
}

/** Call it within the drop's event, after which the handles are gone. */
export function droppedWithHandles(editor: Editor, { files, items }: DataTransfer): File[] {
  const dropped = [...files];
  const fileItems = canLinkFiles() ? [...items].filter(({ kind }) => kind === 'file') : [];
  for (const [at, file] of dropped.entries()) {
    const handle = fileItems[at]?.getAsFileSystemHandle().then(
      (found) =>
        found?.kind === 'file' && found.name === file.name ? (found as FileSystemFileHandle) : undefined,
      () => undefined,
    );
    if (handle) handlesOf(editor).set(file, handle);
  }
  return dropped;
}
