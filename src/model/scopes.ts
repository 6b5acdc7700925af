import * as z from 'zod/mini';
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
  targetId: z.optional(z.string()),
  enabled: z.boolean(),
});
export type Binding = z.infer<typeof bindingSchema>;

export const worldSchema = z.object({
  id: z.string(),
  name: z.string(),
  description: z.optional(z.string()),
  primaryBookId: z.string(),
  /** An author's own books do not join it unasked. */
  isSample: z.optional(z.boolean()),
  source: z.optional(fileSourceSchema),
  origin: originSchema,
});
export type World = z.infer<typeof worldSchema>;

/** A card's body, apart from its book. `character-fields.ts` describes its fields; the rest, such as assets, stays in `source`. */
export const characterSchema = z.object({
  id: z.string(),
  name: z.string(),
  nickname: z.optional(z.string()),
  description: z.optional(z.string()),
  personality: z.optional(z.string()),
  scenario: z.optional(z.string()),
  firstMessage: z.optional(z.string()),
  alternateGreetings: z.optional(z.array(z.string())),
  exampleMessages: z.optional(z.string()),
  systemPrompt: z.optional(z.string()),
  postHistoryInstructions: z.optional(z.string()),
  creatorNotes: z.optional(z.string()),
  /** SillyTavern's character's note. */
  depthPrompt: z.optional(z.string()),
  depthPromptDepth: z.optional(z.number()),
  depthPromptRole: z.optional(z.enum(PROMPT_ROLES)),
  creator: z.optional(z.string()),
  version: z.optional(z.string()),
  tags: z.optional(z.array(z.string())),
  /** SillyTavern's regex scripts and RisuAI's, each as its app writes it. */
  regexScripts: z.optional(z.array(jsonObjectSchema)),
  risuScripts: z.optional(z.array(jsonObjectSchema)),
  /** RisuAI's, as lines of `name=value`. */
  defaultVariables: z.optional(z.string()),
  /** RisuAI's, as lines of `name=label`. */
  toggles: z.optional(z.string()),
  /** A blob that a browser can show. For a PNG card it is the file itself. */
  pictureId: z.optional(z.string()),
  /** Its card is to be linked to its book, as SillyTavern needs, even if nothing else is edited. */
  linkedToBook: z.optional(z.boolean()),
  /** How the SillyTavern that it was read from knows it, which is what entries' character filters name. */
  inApp: z.optional(z.object({ fileStem: z.string(), tagIds: z.array(z.string()) })),
  /** Only for a card that came without lore. A book holds those of its card. */
  fileBases: fileBasesSchema,
  source: z.optional(fileSourceSchema),
  origin: originSchema,
});
export type Character = z.infer<typeof characterSchema>;

/** Who the user is in a chat. */
export const personaSchema = z.object({
  id: z.string(),
  name: z.string(),
  description: z.optional(z.string()),
  origin: originSchema,
});
export type Persona = z.infer<typeof personaSchema>;
