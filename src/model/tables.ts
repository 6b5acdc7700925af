import type * as z from 'zod/mini';
import { bookSchema } from './book';
import { chatSchema, messageSchema } from './chat';
import { entrySchema } from './entry';
import { folderSchema } from './folder';
import type { Id } from './ids';
import { ignoreSchema } from './ignore';
import { profileSchema } from './profile';
import { releaseSchema } from './release';
import { savedTestSchema } from './saved-test';
import { bindingSchema, characterSchema, personaSchema, worldSchema } from './scopes';
import { templateSchema } from './template';

export const TABLE_SCHEMAS = {
  books: bookSchema,
  folders: folderSchema,
  entries: entrySchema,
  worlds: worldSchema,
  characters: characterSchema,
  personas: personaSchema,
  bindings: bindingSchema,
  chats: chatSchema,
  messages: messageSchema,
  tests: savedTestSchema,
  ignores: ignoreSchema,
  releases: releaseSchema,
  templates: templateSchema,
  profiles: profileSchema,
};

export type Table = keyof typeof TABLE_SCHEMAS;
export type RecordOf = { [T in Table]: z.infer<(typeof TABLE_SCHEMAS)[T]> };

/** The large tables are loaded one owner at a time. This is the field that names the owner. */
export const OWNER_FIELDS = { folders: 'bookId', entries: 'bookId', messages: 'chatId' } as const;
export type OwnedTable = keyof typeof OWNER_FIELDS;

/** The small tables, which the page holds whole. */
type CatalogTable = Exclude<Table, OwnedTable>;
export type Catalog = { [T in CatalogTable]: readonly RecordOf[T][] };

export function isOwnedTable(table: Table): table is OwnedTable {
  return table in OWNER_FIELDS;
}

export function ownerOf(table: Table, record: object): Id | undefined {
  return isOwnedTable(table) ? (record as Record<string, Id>)[OWNER_FIELDS[table]] : undefined;
}
