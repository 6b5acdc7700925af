import { z } from 'zod';
import { APP_IDS } from './chat';

/** What a chat must and must not activate. Entries are named by id, so a test follows renames and moves. */
export const savedTestSchema = z.object({
  id: z.string(),
  name: z.string(),
  bookId: z.string(),
  chatId: z.string(),
  apps: z.array(z.enum(APP_IDS)),
  must: z.array(z.string()),
  mustNot: z.array(z.string()),
});
export type SavedTest = z.infer<typeof savedTestSchema>;
