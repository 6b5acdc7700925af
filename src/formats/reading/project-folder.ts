import { MAX_FILE_BYTES } from '../limits';
import { isAppFolder, isInView, type FolderFile } from '../plain/note-files';
import { isIndex, YAML_ENDING } from './yaml-signs';

/** Whether a folder has a book in YAML. Its other files are then that book's texts, and no notes. */
export async function isProjectFolder(files: readonly FolderFile[]): Promise<boolean> {
  if (isAppFolder(files.map(({ path }) => path))) return false;
  for (const file of files) {
    const mayBe = YAML_ENDING.test(file.path) && isInView(file.path) && file.size <= MAX_FILE_BYTES;
    if (mayBe && isIndex({ name: file.path, bytes: await file.read() })) return true;
  }
  return false;
}
