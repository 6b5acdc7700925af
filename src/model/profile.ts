import { z } from 'zod';
import { APP_IDS, chatSchema } from './chat';
import { jsonObjectSchema } from './source';

/** An app as the author has it set up. A chat takes a copy, so changing a profile changes no earlier result. */
export const profileSchema = chatSchema
  .pick({ id: true, name: true, origin: true, tokenizer: true, deliveries: true })
  .extend({
    app: z.enum(APP_IDS),
    settings: jsonObjectSchema,
    /** Its global books. */
    addedBookIds: z.array(z.string()).optional(),
    globalScripts: z.array(jsonObjectSchema).optional(),
    globalVariables: z.record(z.string(), z.string()).optional(),
    /** New and imported chats of its app start from it. */
    inUse: z.boolean().optional(),
  });
export type Profile = z.infer<typeof profileSchema>;
