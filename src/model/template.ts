import * as z from 'zod/mini';
import { entrySchema, type Entry } from './entry';
import type { Id } from './ids';

/** An entry without what ties it to its book. */
const templateEntrySchema = z.omit(entrySchema, {
  id: true,
  bookId: true,
  folderId: true,
  place: true,
  fileId: true,
  displayIndex: true,
  links: true,
});

/** An entry that the author keeps to start others from, in any book. */
export const templateSchema = z.object({ id: z.string(), name: z.string(), entry: templateEntrySchema });
export type Template = z.infer<typeof templateSchema>;

export function templateOf(entry: Entry, id: Id, name: string): Template {
  return { id, name, entry: templateEntrySchema.parse(entry) };
}
