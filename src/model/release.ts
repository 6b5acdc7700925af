import * as z from 'zod/mini';
import type { BookContents } from './book';
import type { Id } from './ids';
import { characterSchema, type Character } from './scopes';

const releasedFileSchema = z.object({
  fileName: z.string(),
  mediaType: z.string(),
  blobId: z.string(),
});
export type ReleasedFile = z.infer<typeof releasedFileSchema>;

const cardFieldsSchema = z.omit(characterSchema, {
  id: true,
  source: true,
  origin: true,
  linkedToBook: true,
  inApp: true,
  fileBases: true,
});
export type CardFields = z.infer<typeof cardFieldsSchema>;

/**
 * A named version of a book with its card, and the files that were made of it. It is never edited. The book as it was is
 * the checkpoint with the same id.
 */
export const releaseSchema = z.object({
  id: z.string(),
  /** Unset for a card without lore. */
  bookId: z.optional(z.string()),
  characterId: z.optional(z.string()),
  version: z.string(),
  time: z.number(),
  /** For players. */
  notes: z.string(),
  card: z.optional(cardFieldsSchema),
  files: z.array(releasedFileSchema),
  /** What the files were made with, for the next release: the ids of the export options, and "Clean copy". */
  choices: z.optional(z.object({ options: z.array(z.string()), clean: z.boolean() })),
});
export type Release = z.infer<typeof releaseSchema>;

/** What is published: a book, a card, or both. */
export interface Work<Card extends CardFields = Character> {
  contents?: BookContents;
  card?: Card;
}

export interface WorkIds {
  bookId?: Id;
  characterId?: Id;
}

/** Newest first. A card's releases stay its own when it gains or changes its book. */
export function releasesOf(releases: readonly Release[], { bookId, characterId }: WorkIds): Release[] {
  return releases
    .filter(
      (release) =>
        (bookId !== undefined && release.bookId === bookId) ||
        (characterId !== undefined && release.characterId === characterId),
    )
    .reverse()
    .sort((a, b) => b.time - a.time);
}
