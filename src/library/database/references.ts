import type { Id } from '../../model/ids';

/** The fields, in any table, that hold one of our ids or a list of them. */
const ID_FIELDS = [
  'id',
  'bookId',
  'folderId',
  'entryId',
  'parentId',
  'links',
  'primaryBookId',
  'targetId',
  'worldId',
  'characterId',
  'personaId',
  'chatId',
  'addedBookIds',
  'leftOutBookIds',
];

/** The fields that hold a list of objects with such fields. */
const NESTING_FIELDS = ['timers', 'books', 'expectations'];

export function renameIds<R extends object>(record: R, rename: (id: Id) => Id): R {
  const renamed = { ...record } as Record<string, unknown>;
  for (const field of ID_FIELDS) {
    const value = renamed[field];
    if (typeof value === 'string') renamed[field] = rename(value);
    else if (Array.isArray(value)) renamed[field] = (value as Id[]).map((id) => rename(id));
  }
  for (const field of NESTING_FIELDS) {
    const value = renamed[field];
    if (Array.isArray(value)) renamed[field] = (value as object[]).map((item) => renameIds(item, rename));
  }
  return renamed as R;
}
