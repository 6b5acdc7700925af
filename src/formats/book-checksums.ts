import type { Book, BookContents } from '../model/book';
import type { Entry } from '../model/entry';
import type { Id } from '../model/ids';
import type { Checksums } from '../model/source';

const START = 0x811c9dc5;
/** What says where a record is, and not what it holds. */
const OURS = new Set([
  'id',
  'bookId',
  'folderId',
  'parentId',
  'links',
  'place',
  'revision',
  'source',
  'fileBases',
  'origin',
]);

const joined = (hash: number, next: number): number => Math.imul(hash ^ (hash >>> 15) ^ next, 0x01000193);

/** Reads a text without copying it, since a book may hold hundreds of megabytes. */
function hashOf(value: unknown, start: number): number {
  if (Array.isArray(value))
    return value.reduce<number>((hash, item) => hashOf(item, hash), joined(start, -1));
  const text =
    typeof value === 'string' || typeof value === 'boolean' ? String(value) : JSON.stringify(value);
  let hash = start;
  for (let at = 0; at < text.length; at++) hash = joined(hash, text.charCodeAt(at));
  return joined(hash, text.length);
}

/** The hash of each field's name, or null for a field that does not count. */
const nameHashes = new Map<string, number | null>();

function nameHash(name: string): number | null {
  let hash = nameHashes.get(name);
  if (hash === undefined)
    nameHashes.set(name, (hash = name === 'note' || OURS.has(name) ? null : hashOf(name, START)));
  return hash;
}

/** The fields are added up, because an edit and its undo leave them in another order. */
function fieldsHash(record: Readonly<Record<string, unknown>>): number {
  let sum = 0;
  for (const name in record) {
    const start = nameHash(name);
    if (start !== null && record[name] !== undefined) sum = (sum + hashOf(record[name], start)) | 0;
  }
  return sum;
}

const entryHashes = new WeakMap<Entry, number>();

function entryHash(entry: Entry): number {
  let hash = entryHashes.get(entry);
  if (hash === undefined) entryHashes.set(entry, (hash = fieldsHash(entry)));
  return hash;
}

/**
 * They depend on what the author can edit, and on none of our ids, so a copy of a book has the same. They are stored
 * with the book, so the way to work them out must not change.
 */
export function bookChecksums({ book, folders, entries }: BookContents): Checksums {
  const places = new Map<Id | undefined, number>();
  for (const records of [folders, entries]) records.forEach(({ id }, place) => places.set(id, place));
  const placeOf = (id: Id | undefined): number => places.get(id) ?? -1;
  let [lore, notes] = [fieldsHash(book), START];
  for (const folder of folders) lore = [fieldsHash(folder), placeOf(folder.parentId)].reduce(joined, lore);
  for (const entry of entries) {
    const { folderId, links = [], note } = entry;
    lore = [entryHash(entry), placeOf(folderId), ...links.map(placeOf)].reduce(joined, lore);
    notes = hashOf(note ?? '', notes);
  }
  return { lore, notes };
}

/** Whether a book is still as its file had it. One without checksums counts as edited. */
export function isAsRead({ source }: Book, now: Checksums): boolean {
  return source?.checksums?.lore === now.lore && source.checksums.notes === now.notes;
}
