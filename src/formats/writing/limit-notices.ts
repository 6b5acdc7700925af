import type { BookContents } from '../../model/book';
import { folderTree, MAX_FOLDER_LEVELS, tooDeepFolders } from '../../model/folder';
import type { Json } from '../../model/json';
import type { ContainerId } from '../../model/source';
import { counted, formatCount } from '../../model/wording';
import type { Notice } from '../draft';
import { isNestedPast, MAX_ENTRIES, MAX_FILE_BYTES, MAX_NESTING, MAX_PART_BYTES, megabytes } from '../limits';
import { fileNotice } from '../notices';

/** Checks the JSON that goes into a file, a card's as a whole: converting or wrapping a book adds levels. */
export function nestingNotices(json: Json): Notice[] {
  const detail = 'A field that Lorebench only keeps is that deep. Use a backup to keep the book.';
  return isNestedPast(MAX_NESTING, json) ? [overLimit(`${MAX_NESTING} levels of nesting`, detail)] : [];
}

function overLimit(limit: string, detail: string): Notice {
  return fileNotice(
    'over-limit',
    `Lorebench could not import this file again: it has more than ${limit}`,
    detail,
  );
}

/** Says where an exported file meets the limits of an import. */
export function limitNotices(
  { entries, folders }: BookContents,
  fileBytes: number,
  container: ContainerId,
): Notice[] {
  const isPacked = container !== 'json' && container !== 'text';
  // A packed file's text is at least as long as the entries' content.
  const textBytes = isPacked ? entries.reduce((sum, { content }) => sum + content.length, 0) : fileBytes;
  const passed = [
    entries.length > MAX_ENTRIES && `${formatCount(MAX_ENTRIES)} entries`,
    folders.length > MAX_ENTRIES && `${formatCount(MAX_ENTRIES)} folders`,
    textBytes > MAX_PART_BYTES && `${megabytes(MAX_PART_BYTES)} of text`,
    fileBytes > MAX_FILE_BYTES && megabytes(MAX_FILE_BYTES),
  ].find(Boolean);
  const notices = passed ? [overLimit(passed, 'Split the book, or use a backup to keep it.')] : [];
  const tooDeep = tooDeepFolders(folderTree(folders)).length;
  if (tooDeep > 0) {
    notices.push(
      fileNotice(
        'folders-too-deep',
        `The file nests folders ${MAX_FOLDER_LEVELS} levels deep at most: ${counted(tooDeep, 'folder')} moved up`,
        'They stand side by side on the last level, as they do in the list of folders.',
      ),
    );
  }
  return notices;
}
