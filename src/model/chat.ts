import { z } from 'zod';
import { jsonObjectSchema, originSchema } from './source';

export const APP_IDS = ['sillytavern', 'risuai', 'agnai', 'diceframe', 'card', 'novelai'] as const;
export type AppId = (typeof APP_IDS)[number];

export const MESSAGE_ROLES = ['user', 'assistant', 'system', 'function'] as const;
export type MessageRole = (typeof MESSAGE_ROLES)[number];

/** What a message says, wherever it is kept. */
export const chatMessageSchema = z.object({
  role: z.enum(MESSAGE_ROLES),
  /** The speaker or the function. While unset, the persona or the character speaks. */
  name: z.string().optional(),
  content: z.string(),
  functionCall: jsonObjectSchema.optional(),
  /** Neither scanned nor counted. */
  hidden: z.boolean().optional(),
});
export type ChatMessage = z.infer<typeof chatMessageSchema>;

export const messageSchema = chatMessageSchema.extend({
  id: z.string(),
  chatId: z.string(),
  place: z.number(),
});
export type Message = z.infer<typeof messageSchema>;

/** A sample chat, with how it is tested. */
export const chatSchema = z.object({
  id: z.string(),
  name: z.string(),
  /** The book that it was written for. */
  bookId: z.string().optional(),
  worldId: z.string().optional(),
  characterId: z.string().optional(),
  personaId: z.string().optional(),
  origin: originSchema,
  app: z.enum(APP_IDS).optional(),
  /** For each app, the settings that differ from its defaults, under the app's own names. */
  settings: z.partialRecord(z.enum(APP_IDS), jsonObjectSchema).optional(),
});
export type Chat = z.infer<typeof chatSchema>;
