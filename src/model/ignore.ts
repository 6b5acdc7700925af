import * as z from 'zod/mini';

/** A problem that the author has chosen not to be shown. It is kept apart from the book, which it never changes. */
export const ignoreSchema = z.object({
  id: z.string(),
  bookId: z.string(),
  code: z.string(),
  /** Unset for a problem that is not one entry's own. */
  entryId: z.optional(z.string()),
  /** What the problem is about, such as a key. Unset, every problem of the code is ignored. */
  subject: z.optional(z.string()),
});
export type Ignore = z.infer<typeof ignoreSchema>;
