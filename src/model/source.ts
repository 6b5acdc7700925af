import * as z from 'zod/mini';
import { FORMATS } from './formats';
import { isJsonObject, type JsonObject } from './json';

export type FormatId = keyof typeof FORMATS;
export const FORMAT_IDS = Object.keys(FORMATS) as FormatId[];

const CONTAINER_IDS = [
  'json',
  'jsonl',
  'png',
  'jpeg',
  'webp',
  'yaml',
  'charx',
  'byaf',
  'sqlite',
  'text',
  'docx',
  'xlsx',
  'folder',
] as const;
export type ContainerId = (typeof CONTAINER_IDS)[number];

export const jsonObjectSchema = z.custom<JsonObject>(isJsonObject);

/** Which record of another app's database something was imported from, so that it is not imported twice. */
export const originSchema = z.optional(z.string());

/** The record that something was read from. It is never edited, and only `formats/` looks inside `record`. */
export const sourceSchema = z.object({
  format: z.enum(FORMAT_IDS),
  /** Which of the format's shapes of file it was, if not the standard one. */
  layout: z.optional(z.string()),
  record: jsonObjectSchema,
  /** Its name in a file that keeps rows in an object, if that is not its id. */
  key: z.optional(z.string()),
  /** An earlier row of the file had the same id, so the repeat is the file's and is written back. */
  repeatsId: z.optional(z.boolean()),
});
export type Source = z.infer<typeof sourceSchema>;

/** What tells one state of a book from another. Notes count apart, because no app acts on them. */
const checksumsSchema = z.object({ lore: z.number(), notes: z.number() });
export type Checksums = z.infer<typeof checksumsSchema>;

/** The source of a whole file's worth: a book, a character or a world. */
export const fileSourceSchema = z.extend(sourceSchema, {
  container: z.enum(CONTAINER_IDS),
  fileName: z.string(),
  /** SHA-256 of the file, to notice it when it is imported again. */
  digest: z.optional(z.string()),
  /** Of a book as it was read, to tell whether it has been edited since. */
  checksums: z.optional(checksumsSchema),
  /** The picture or archive that held the data, kept to write it back. */
  blobId: z.optional(z.string()),
  /** Sums of a card's picture and assets as they were read, and the blob that has that picture. */
  media: z.optional(z.partial(z.object({ pictureId: z.string(), picture: z.string(), assets: z.string() }))),
  /** The name given because the file had none. It is not written back. */
  standInName: z.optional(z.string()),
  /** For a card that came inside another file: what kind that was, and the rest of it. */
  wrapping: z.optional(z.object({ id: z.string(), record: jsonObjectSchema })),
});
export type FileSource = z.infer<typeof fileSourceSchema>;

const keptFileSchema = z.object({
  fileName: z.string(),
  format: z.enum(FORMAT_IDS),
  /** SHA-256 of its bytes. */
  digest: z.optional(z.string()),
  time: z.number(),
  /** Holds the records that were read from it. */
  blobId: z.string(),
});

/** A file as it was last read or written: what a merge takes both sides to have started from. */
const fileBaseSchema = z.extend(keptFileSchema, {
  /** The first file that was read, once a merge has taken its place. It is only for comparing with. */
  original: z.optional(keptFileSchema),
  /** It was saved or exported from here, and not read. */
  written: z.optional(z.boolean()),
  /** That of the linked file. It is listed beside its format's, so that merging another file leaves it alone. */
  linked: z.optional(z.boolean()),
});
export type FileBase = z.infer<typeof fileBaseSchema>;

/** Up to three for each format, that of the first import first. They tell of files, so history neither keeps nor restores them. */
export const fileBasesSchema = z.optional(z.array(fileBaseSchema));
