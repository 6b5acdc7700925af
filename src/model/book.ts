import * as z from 'zod/mini';
import type { Entry } from './entry';
import type { Folder } from './folder';
import { fileBasesSchema, fileSourceSchema, originSchema, type Source } from './source';
import { m, type Message, type Words } from './words/message';

const bookSourceSchema = z.extend(fileSourceSchema, {
  /** How many entries and folders the book came with, to notice that some are gone for good. */
  rowCount: z.optional(z.number()),
  /** The book is a duplicate of the one that was imported, and lacks its history. */
  duplicated: z.optional(z.boolean()),
  /** What its app calls it, whatever the name inside its file. It shows until the author renames the book. */
  knownAs: z.optional(z.object({ title: z.string(), inPlaceOf: z.string() })),
});

export const bookSchema = z.object({
  id: z.string(),
  name: z.string(),
  /** Rises with every change to the book, its folders or its entries, undo included. */
  revision: z.number(),
  source: z.optional(bookSourceSchema),
  origin: originSchema,
  fileBases: fileBasesSchema,

  description: z.optional(z.string()),
  scanDepth: z.optional(z.number()),
  tokenBudget: z.optional(z.number()),
  recursiveScanning: z.optional(z.boolean()),
  /** RisuAI's full-word matching. */
  matchWholeWords: z.optional(z.boolean()),
  /** DiceFrame's second try, on any two adjacent characters of a key. */
  fuzzyMatching: z.optional(z.boolean()),
});
export type Book = z.infer<typeof bookSchema>;

/** A book with all that is in it. Both lists are sorted by `place`. */
export interface BookContents {
  book: Book;
  folders: readonly Folder[];
  entries: readonly Entry[];
}

export function bookTitle({
  name,
  source,
}: Pick<Book, 'name'> & { source?: Source & Pick<z.infer<typeof bookSourceSchema>, 'knownAs'> }): Words {
  if (source?.knownAs?.inPlaceOf === name) return source.knownAs.title;
  return name.trim() || m('Untitled book');
}

export const SETTING_LABELS = {
  description: m('Description'),
  scanDepth: m('Scan depth'),
  tokenBudget: m('Token budget'),
  recursiveScanning: m('Recursion'),
  matchWholeWords: m('Full-word matching'),
  fuzzyMatching: m('Fuzzy matching'),
} satisfies Partial<Record<keyof Book, Message>>;
