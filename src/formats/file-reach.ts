import type { Book, BookContents } from '../model/book';
import { ENTRY_FIELD_NAMES, type EntryField } from '../model/entry-fields';
import { MARKDOWN_FIELDS } from './plain/field-lines';
import { tableTargets } from './plain/table';

export interface FileReach {
  fields: readonly EntryField[];
  folders: boolean;
}

/** What a file can say about a book. A table of three columns is silent on other fields, and must not unset them. */
export function fileReach({ book, folders, entries }: BookContents, about: Book): FileReach {
  const format = book.source?.format;
  if (format === 'markdown') return { fields: ['title', 'content', ...MARKDOWN_FIELDS], folders: true };
  if (format === 'csv') {
    const targets = new Set(tableTargets(book).map((target) => (target === 'disabled' ? 'enabled' : target)));
    const fields = ENTRY_FIELD_NAMES.filter((field) => field !== 'links' && targets.has(field));
    return { fields, folders: targets.has('folder') };
  }
  if (format === about.source?.format) return { fields: ENTRY_FIELD_NAMES, folders: folders.length > 0 };
  const isUsed = (field: EntryField): boolean => entries.some((entry) => entry[field] !== undefined);
  return { fields: ENTRY_FIELD_NAMES.filter(isUsed), folders: folders.length > 0 };
}
