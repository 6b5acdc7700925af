import { z } from 'zod';
import { PROMPT_ROLES } from './entry';
import { fileBasesSchema, fileSourceSchema, jsonObjectSchema, originSchema } from './source';

export const SCOPES = ['global', 'world', 'character', 'chat', 'persona'] as const;
export type Scope = (typeof SCOPES)[number];

/** Which of a book's scopes counts when it is linked more than once. This is SillyTavern's order. */
export const SCOPE_PRECEDENCE: readonly Scope[] = ['global', 'world', 'chat', 'persona', 'character'];

/** Ties a book to the world, character, chat or persona that `targetId` names, or to everything. */
export const bindingSchema = z.object({
  id: z.string(),
  bookId: z.string(),
  scope: z.enum(SCOPES),
  targetId: z.string().optional(),
  enabled: z.boolean(),
});
export type Binding = z.infer<typeof bindingSchema>;

export const worldSchema = z.object({
  id: z.string(),
  name: z.string(),
  description: z.string().optional(),
  primaryBookId: z.string(),
  /** An author's own books do not join it unasked. */
  isSample: z.boolean().optional(),
  source: fileSourceSchema.optional(),
  origin: originSchema,
});
export type World = z.infer<typeof worldSchema>;

/** A card's body, apart from its book. `character-fields.ts` describes its fields; the rest, such as assets, stays in `source`. */
export const characterSchema = z.object({
  id: z.string(),
  name: z.string(),
  nickname: z.string().optional(),
  description: z.string().optional(),
  personality: z.string().optional(),
  scenario: z.string().optional(),
  firstMessage: z.string().optional(),
  alternateGreetings: z.array(z.string()).optional(),
  exampleMessages: z.string().optional(),
  systemPrompt: z.string().optional(),
  postHistoryInstructions: z.string().optional(),
  creatorNotes: z.string().optional(),
  /** SillyTavern's character's note. */
  depthPrompt: z.string().optional(),
  depthPromptDepth: z.number().optional(),
  depthPromptRole: z.enum(PROMPT_ROLES).optional(),
  creator: z.string().optional(),
  version: z.string().optional(),
  tags: z.array(z.string()).optional(),
  /** SillyTavern's regex scripts and RisuAI's, each as its app writes it. */
  regexScripts: z.array(jsonObjectSchema).optional(),
  risuScripts: z.array(jsonObjectSchema).optional(),
  /** RisuAI's, as lines of `name=value`. */
  defaultVariables: z.string().optional(),
  /** RisuAI's, as lines of `name=label`. */
  toggles: z.string().optional(),
  /** A blob that a browser can show. For a PNG card it is the file itself. */
  pictureId: z.string().optional(),
  /** Its card is to be linked to its book, as SillyTavern needs, even if nothing else is edited. */
  linkedToBook: z.boolean().optional(),
  /** How the SillyTavern that it was read from knows it, which is what entries' character filters name. */
  inApp: z.object({ fileStem: z.string(), tagIds: z.array(z.string()) }).optional(),
  /** Only for a card that came without lore. A book holds those of its card. */
  fileBases: fileBasesSchema,
  source: fileSourceSchema.optional(),
  origin: originSchema,
});
export type Character = z.infer<typeof characterSchema>;

/** Who the user is in a chat. */
export const personaSchema = z.object({
  id: z.string(),
  name: z.string(),
  description: z.string().optional(),
  origin: originSchema,
});
export type Persona = z.infer<typeof personaSchema>;
