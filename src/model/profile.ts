import * as z from 'zod/mini';
import { APP_IDS, chatSchema } from './chat';
import { jsonObjectSchema } from './source';

/** An app as the author has it set up. A chat takes a copy, so changing a profile changes no earlier result. */
export const profileSchema = z.extend(
  z.pick(chatSchema, { id: true, name: true, origin: true, tokenizer: true, deliveries: true }),
  {
    app: z.enum(APP_IDS),
    settings: jsonObjectSchema,
    /** Its global books. */
    addedBookIds: z.optional(z.array(z.string())),
    globalScripts: z.optional(z.array(jsonObjectSchema)),
    globalVariables: z.optional(z.record(z.string(), z.string())),
    /** New and imported chats of its app start from it. */
    inUse: z.optional(z.boolean()),
  },
);
export type Profile = z.infer<typeof profileSchema>;
