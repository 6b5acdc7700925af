import type { BookContents } from '../../model/book';
import { folderTree, MAX_FOLDER_LEVELS, tooDeepFolders } from '../../model/folder';
import type { Json } from '../../model/json';
import type { ContainerId } from '../../model/source';
import { m, type Message, type Words } from '../../model/words/message';
import type { Notice } from '../draft';
import {
  isNestedPast,
  MAX_ENTRIES,
  MAX_FILE_BYTES,
  MAX_NESTING,
  MAX_PART_BYTES,
  MAX_YAML_BYTES,
  megabytes,
} from '../limits';
import { fileNotice } from '../notices';

/** Checks the JSON that goes into a file, a card's as a whole: converting or wrapping a book adds levels. */
export function nestingNotices(json: Json): Notice[] {
  if (!isNestedPast(MAX_NESTING, json)) return [];
  const limit = m('{count, number} levels of nesting', { count: MAX_NESTING });
  return [
    overLimit(
      limit,
      m('A field that Lorebench keeps but does not edit is that deep. Use a backup to keep the book.'),
    ),
  ];
}

function overLimit(limit: Words, detail: Message): Notice {
  return fileNotice(
    'over-limit',
    m('Lorebench could not import this file again: it has more than {limit}', { limit }),
    detail,
  );
}

/** Says where an exported file meets the limits of an import. */
export function limitNotices(
  { entries, folders }: BookContents,
  fileBytes: number,
  container: ContainerId,
): Notice[] {
  const isPacked = container !== 'json' && container !== 'text' && container !== 'yaml';
  // A packed file's text is at least as long as the entries' content.
  const textBytes = isPacked ? entries.reduce((sum, { content }) => sum + content.length, 0) : fileBytes;
  const passed = [
    entries.length > MAX_ENTRIES &&
      m('{count, plural, one {# entry} other {# entries}}', { count: MAX_ENTRIES }),
    folders.length > MAX_ENTRIES &&
      m('{count, plural, one {# folder} other {# folders}}', { count: MAX_ENTRIES }),
    textBytes > MAX_PART_BYTES && m('{size} of text', { size: megabytes(MAX_PART_BYTES) }),
    container === 'yaml' && fileBytes > MAX_YAML_BYTES && megabytes(MAX_YAML_BYTES),
    fileBytes > MAX_FILE_BYTES && megabytes(MAX_FILE_BYTES),
  ].find(Boolean);
  const notices = passed ? [overLimit(passed, m('Split the book, or use a backup to keep it.'))] : [];
  const tooDeep = tooDeepFolders(folderTree(folders)).length;
  if (tooDeep > 0) {
    notices.push(
      fileNotice(
        'folders-too-deep',
        m(
          'The file nests folders {levels, number} levels deep at most: {count, plural, one {# folder} other {# folders}} moved up',
          { levels: MAX_FOLDER_LEVELS, count: tooDeep },
        ),
        m('They stand side by side on the last level, as they do in the list of folders.'),
      ),
    );
  }
  return notices;
}
