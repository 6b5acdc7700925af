// A folder that is dropped or picked. One of notes or a project is read whole, and any other opens as its files.
import type { Editor } from '../../editor/editor';
import { holdsNotes, isAppFolder, isHiddenName, isInView } from '../../formats/plain/note-files';
import { isProjectFolder } from '../../formats/reading/project-folder';
import { WholeFolder } from '../../workers/transfer-client';
import type { FileInFolder } from '../../workers/transfer-worker';
import { importFiles } from './import-queue';

const LORE_FILE = /\.(?:jsonl?|a?png|webp|charx|byaf|lorebook|ya?ml|csv|tsv|xlsx|md|txt|docx)$/i;

async function importFolder(editor: Editor, name: string, files: FileInFolder[]): Promise<void> {
  const paths = files.map(({ path }) => path);
  // A file that cannot be read is named once the folder is.
  const isWhole =
    holdsNotes(paths) ||
    isAppFolder(paths) ||
    (await isProjectFolder(
      files.map(({ path, file }) => ({
        path,
        size: file.size,
        read: async () => new Uint8Array(await file.arrayBuffer()),
      })),
    ).catch(() => true));
  const apart = isWhole ? [] : files.filter(({ path }) => isInView(path) && LORE_FILE.test(path));
  importFiles(editor, apart.length > 0 ? apart.map(({ file }) => file) : [new WholeFolder(name, files)]);
}

async function entriesIn(folder: FileSystemDirectoryEntry): Promise<FileSystemEntry[]> {
  const reader = folder.createReader();
  const entries: FileSystemEntry[] = [];
  // Each call gives only the next hundred or so.
  for (;;) {
    const more = await new Promise<FileSystemEntry[]>((resolve, reject) =>
      reader.readEntries(resolve, reject),
    );
    if (more.length === 0) return entries.filter(({ name }) => !isHiddenName(name));
    entries.push(...more);
  }
}

async function filesIn(folder: FileSystemDirectoryEntry, prefix = ''): Promise<FileInFolder[]> {
  const found = (await entriesIn(folder)).map(async (entry) => {
    const path = prefix + entry.name;
    if (entry.isDirectory) return filesIn(entry as FileSystemDirectoryEntry, `${path}/`);
    return [
      {
        path,
        file: await new Promise<File>((resolve, reject) =>
          (entry as FileSystemFileEntry).file(resolve, reject),
        ),
      },
    ];
  });
  return (await Promise.all(found)).flat();
}

export async function importDroppedFolder(editor: Editor, folder: FileSystemDirectoryEntry): Promise<void> {
  await importFolder(editor, folder.name, await filesIn(folder));
}

/** Each file's path starts with the folder's own name. */
export function importPickedFolder(editor: Editor, picked: readonly File[]): void {
  const [name = ''] = picked[0]?.webkitRelativePath.split('/') ?? [];
  void importFolder(
    editor,
    name,
    picked.map((file) => ({ path: file.webkitRelativePath.slice(name.length + 1), file })),
  );
}
