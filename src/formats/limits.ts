import { MAX_FOLDER_LEVELS } from '../model/folder';
import type { Json } from '../model/json';
import { Refusal } from '../model/refusal';
import { m, type Message } from '../model/words/message';

const MEGABYTE = 2 ** 20;

export const MAX_FILE_BYTES = 512 * MEGABYTE;
/** For JSON text, and for one member of an archive once it is unpacked. */
export const MAX_PART_BYTES = 256 * MEGABYTE;
/** For YAML, with its aliases written out. Parsing it takes many times the memory that JSON does. */
export const MAX_YAML_BYTES = 32 * MEGABYTE;
export const MAX_NESTING = 200;
/** Of one book. Its folders have the same limit. */
export const MAX_ENTRIES = 150_000;

export function isNestedPast(levels: number, value: Json | undefined): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return levels === 0 || Object.values(value).some((inner) => isNestedPast(levels - 1, inner));
}

export function megabytes(bytes: number): Message {
  return m('{size, number} MB', { size: Math.ceil(bytes / MEGABYTE) });
}

export function refuseLargeFile(bytes: number): void {
  if (bytes <= MAX_FILE_BYTES) return;
  throw new Refusal(m('The file is larger than the limit of {limit}.', { limit: megabytes(MAX_FILE_BYTES) }));
}

export function refuseLargeText(bytes: number): void {
  if (bytes <= MAX_PART_BYTES) return;
  throw new Refusal(m('The text is larger than the limit of {limit}.', { limit: megabytes(MAX_PART_BYTES) }));
}

/** `packed` names what is being unpacked: "The archive". */
export function refuseLargeContents(packed: Message, bytes: number, limit: number): void {
  if (bytes <= limit) return;
  throw new Refusal(
    m('{packed}, once unpacked, is larger than the limit of {limit}.', { packed, limit: megabytes(limit) }),
  );
}

/** Readers call this as they count, so that a huge file is refused before the rest of it is read. */
export function refuseIfTooMany(what: 'entries' | 'folders', count: number): void {
  if (count <= MAX_ENTRIES) return;
  throw new Refusal(
    what === 'entries'
      ? m('The book has more entries than the limit of {limit, number}. Split it into several files.', {
          limit: MAX_ENTRIES,
        })
      : m('The book has more folders than the limit of {limit, number}. Split it into several files.', {
          limit: MAX_ENTRIES,
        }),
  );
}

export function refuseDeepFolders(): never {
  throw new Refusal(
    m('The folders are nested deeper than the limit of {limit, number} levels.', {
      limit: MAX_FOLDER_LEVELS,
    }),
  );
}
