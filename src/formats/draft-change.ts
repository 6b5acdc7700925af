import { addRecords, makeChange, type Change } from '../model/change';
import type { Draft } from './draft';

/** All of a draft as one change, so that one undo takes it back. Its blobs are committed beside it. */
export function draftChange({ fileName, books, characters, worlds, bindings, chats }: Draft): Change {
  return makeChange(
    `import ${fileName}`,
    [
      addRecords(
        'books',
        books.map(({ book }) => book),
      ),
      addRecords(
        'folders',
        books.flatMap(({ folders }) => folders),
      ),
      addRecords(
        'entries',
        books.flatMap(({ entries }) => entries),
      ),
      addRecords('characters', characters),
      addRecords('worlds', worlds),
      addRecords(
        'chats',
        chats.map(({ chat }) => chat),
      ),
      addRecords(
        'messages',
        chats.flatMap(({ messages }) => messages),
      ),
      addRecords('bindings', bindings),
    ],
    'import',
  );
}
