import * as z from 'zod/mini';
import { APP_IDS, chatMessageSchema, chatSchema, expectationSchema, testedBookSchema } from './chat';
import type { Id } from './ids';
import { characterSchema, personaSchema } from './scopes';
import { m, type Words } from './words/message';

export type Expectation = z.infer<typeof expectationSchema>;
export type TestedBook = z.infer<typeof testedBookSchema>;

const expectedValueSchema = z.object({
  scope: z.enum(['local', 'global']),
  name: z.string(),
  value: z.string(),
});
export type ExpectedValue = z.infer<typeof expectedValueSchema>;

/** What a scan reads of a character. */
export const testedCharacterSchema = z.pick(characterSchema, {
  name: true,
  nickname: true,
  description: true,
  personality: true,
  scenario: true,
  firstMessage: true,
  alternateGreetings: true,
  exampleMessages: true,
  systemPrompt: true,
  postHistoryInstructions: true,
  creatorNotes: true,
  depthPrompt: true,
  depthPromptDepth: true,
  depthPromptRole: true,
  version: true,
  regexScripts: true,
  risuScripts: true,
  defaultVariables: true,
  toggles: true,
  tags: true,
});

/** What a chat must and must not activate at its end. It has its own messages and settings, and reads the live books. */
export const savedTestSchema = z.extend(
  z.pick(chatSchema, {
    id: true,
    name: true,
    characterId: true,
    personaId: true,
    settings: true,
    tokenizer: true,
    timers: true,
    variables: true,
    regex: true,
  }),
  {
    /** The book that it is kept with, and deleted with. */
    bookId: z.string(),
    apps: z.array(z.enum(APP_IDS)),
    books: z.array(testedBookSchema),
    /** These two stand in while `characterId` and `personaId` name no one. */
    character: testedCharacterSchema,
    persona: z.omit(personaSchema, { id: true }),
    messages: z.array(chatMessageSchema),
    /** How many messages each turn before the last saw. Unset, the app scanned before each reply. */
    earlierTurns: z.optional(z.array(z.number())),
    /** What every draw gives, from 0 up to 1. A seed would not do: its draws depend on ids, which no file keeps. */
    roll: z.number(),
    expectations: z.array(expectationSchema),
    /** What variables must hold after the last turn. */
    expectedValues: z.optional(z.array(expectedValueSchema)),
  },
);
export type SavedTest = z.infer<typeof savedTestSchema>;

export function testTitle(test: Pick<SavedTest, 'name'>): Words {
  return test.name.trim() || m('Untitled test');
}

/** A test's books once entries have gone from one book to another, which then takes part in the same way. */
export function booksAfterMove(books: readonly TestedBook[], fromId: Id, toId: Id): TestedBook[] {
  const from = books.find(({ bookId }) => bookId === fromId);
  if (!from || books.some(({ bookId }) => bookId === toId)) return [...books];
  return [...books, { ...from, bookId: toId, primary: undefined }];
}

/** Where an entry is now, or was when it was deleted, and under what title. */
export interface EntryHome {
  bookId: Id;
  title: string;
}

/** The test with its entries' present titles, and with any book that one of them has moved to. */
export function followEntries(test: SavedTest, homes: ReadonlyMap<Id, EntryHome>): SavedTest {
  const bookIds = new Set(test.expectations.flatMap(({ entryId }) => homes.get(entryId)?.bookId ?? []));
  const like = test.books.find(({ bookId }) => bookId === test.bookId) ?? test.books[0];
  const likeId = like?.bookId ?? test.bookId;
  return {
    ...test,
    books: Array.from(bookIds).reduce((books, id) => booksAfterMove(books, likeId, id), test.books),
    expectations: test.expectations.map((expectation) => ({
      ...expectation,
      title: homes.get(expectation.entryId)?.title ?? expectation.title,
    })),
  };
}
