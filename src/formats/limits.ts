import { MAX_FOLDER_LEVELS } from '../model/folder';
import type { Json } from '../model/json';
import { Refusal } from '../model/refusal';
import { formatCount } from '../model/wording';

const MEGABYTE = 2 ** 20;

export const MAX_FILE_BYTES = 512 * MEGABYTE;
/** For JSON text, and for one member of an archive once it is unpacked. */
export const MAX_PART_BYTES = 256 * MEGABYTE;
export const MAX_NESTING = 200;
/** Of one book. Its folders have the same limit. */
export const MAX_ENTRIES = 150_000;

export function isNestedPast(levels: number, value: Json | undefined): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return levels === 0 || Object.values(value).some((inner) => isNestedPast(levels - 1, inner));
}

export function megabytes(bytes: number): string {
  return `${formatCount(Math.ceil(bytes / MEGABYTE))} MB`;
}

/** `what` starts the sentence: "The file". */
export function refuseIfLarger(what: string, bytes: number, limit: number): void {
  if (bytes > limit) throw new Refusal(`${what} is larger than the limit of ${megabytes(limit)}.`);
}

/** Readers call this as they count, so that a huge file is refused before the rest of it is read. */
export function refuseIfTooMany(what: 'entries' | 'folders', count: number): void {
  if (count <= MAX_ENTRIES) return;
  throw new Refusal(
    `The book has more ${what} than the limit of ${formatCount(MAX_ENTRIES)}. Split it into several files.`,
  );
}

export function refuseDeepFolders(): never {
  throw new Refusal(`The folders are nested deeper than the limit of ${MAX_FOLDER_LEVELS} levels.`);
}
