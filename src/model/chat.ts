import * as z from 'zod/mini';
import { SCOPES } from './scopes';
import { jsonObjectSchema, originSchema } from './source';
import { m, type Words } from './words/message';

export const APP_IDS = ['sillytavern', 'risuai', 'agnai', 'diceframe', 'card', 'novelai'] as const;
export type AppId = (typeof APP_IDS)[number];

export const TOKENIZER_IDS = ['estimate', 'o200k', 'cl100k', 'llama3'] as const;

export type TokenizerId = (typeof TOKENIZER_IDS)[number];

export const MESSAGE_ROLES = ['user', 'assistant', 'system', 'function'] as const;
export type MessageRole = (typeof MESSAGE_ROLES)[number];

const valuesSchema = z.record(z.string(), z.string());

/** What a message says, wherever it is kept. */
export const chatMessageSchema = z.object({
  role: z.enum(MESSAGE_ROLES),
  /** The speaker or the function. While unset, the persona or the character speaks. */
  name: z.optional(z.string()),
  content: z.string(),
  functionCall: z.optional(jsonObjectSchema),
  /** Neither scanned nor counted. */
  hidden: z.optional(z.boolean()),
  /** It is as it was typed or received, so the app first runs its scripts and macros on it. */
  raw: z.optional(z.boolean()),
  /** The chat's local variables, as the app had saved them once this message was there. */
  variables: z.optional(valuesSchema),
  /** The global ones, likewise. */
  globalVariables: z.optional(valuesSchema),
});
export type ChatMessage = z.infer<typeof chatMessageSchema>;

export const messageSchema = z.extend(chatMessageSchema, {
  id: z.string(),
  chatId: z.string(),
  place: z.number(),
});
export type StoredMessage = z.infer<typeof messageSchema>;

const rollsSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('seeded'), seed: z.number() }),
  z.object({ kind: z.literal('fixed'), value: z.number() }),
  z.object({ kind: z.enum(['pass', 'fail']) }),
]);

/** What is left of an entry's two counters when a chat begins, in the app's own unit. */
const startingTimerSchema = z.object({ entryId: z.string(), sticky: z.number(), cooldown: z.number() });
export type StartingTimer = z.infer<typeof startingTimerSchema>;

/** For each app, the id of the way in which it is handed a book. */
const deliveriesSchema = z.partialRecord(z.enum(APP_IDS), z.string());

/** How a saved test uses a book, whatever the book is bound to by now. */
export const testedBookSchema = z.object({
  bookId: z.string(),
  scope: z.enum(SCOPES),
  /** It is its world's primary book. */
  primary: z.optional(z.boolean()),
  /** An app that is not named gets the book the usual way for its format. */
  deliveries: z.optional(deliveriesSchema),
});

/** The entry is named by id, so that a test follows it through renames and moves. */
export const expectationSchema = z.object({
  entryId: z.string(),
  /** Its last known title, to name it by if it is deleted. */
  title: z.string(),
  /** It must fire, or else it must not. */
  fires: z.boolean(),
  /** Of one that must fire: its text, as sent, must have these words in it. */
  words: z.optional(z.string()),
});

/** A sample chat, with how it is tested. */
export const chatSchema = z.object({
  id: z.string(),
  name: z.string(),
  /** The book that it was written for. What that is bound to fills in the three below. */
  bookId: z.optional(z.string()),
  worldId: z.optional(z.string()),
  characterId: z.optional(z.string()),
  personaId: z.optional(z.string()),
  origin: originSchema,
  app: z.optional(z.enum(APP_IDS)),
  /** For each app, the settings that differ from its defaults, under the app's own names. */
  settings: z.optional(z.partialRecord(z.enum(APP_IDS), jsonObjectSchema)),
  /** For each app, how the books are handed to it. While unset, each book goes its usual way. */
  deliveries: z.optional(deliveriesSchema),
  tokenizer: z.optional(z.enum(TOKENIZER_IDS)),
  rolls: z.optional(rollsSchema),
  timers: z.optional(z.array(startingTimerSchema)),
  /** What the variables hold before the first turn. RisuAI's toggles are global ones. */
  variables: z.optional(z.object({ local: z.optional(valuesSchema), global: z.optional(valuesSchema) })),
  /** The user's own regex scripts, as the app saves them. The card's run after them, unless `allowCard` is false. */
  regex: z.optional(
    z.object({ global: z.optional(z.array(jsonObjectSchema)), allowCard: z.optional(z.boolean()) }),
  ),
  /** Books that take part although no binding brings them, and books that do not although one does. */
  addedBookIds: z.optional(z.array(z.string())),
  leftOutBookIds: z.optional(z.array(z.string())),
  /** In a chat from a saved test or an app's folder: how it uses its books, in their order, and what it asks of their entries. */
  books: z.optional(z.array(testedBookSchema)),
  expectations: z.optional(z.array(expectationSchema)),
  /** Asks for ERNIE's turn rules to be checked. A chat with a function turn is checked without asking. */
  checkTurnRules: z.optional(z.boolean()),
});
export type Chat = z.infer<typeof chatSchema>;

export function chatTitle(chat: Pick<Chat, 'name'>): Words {
  return chat.name.trim() || m('Untitled chat');
}

export const ROLE_LABELS: Record<MessageRole, Words> = {
  user: m('User'),
  assistant: m('Assistant'),
  system: m('System'),
  function: m('Function'),
};
