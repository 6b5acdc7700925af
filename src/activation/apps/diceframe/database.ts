import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import type { Id } from '../../../model/ids';
import type { Scope } from '../../../model/scopes';
import type { ReadBook } from '../../app-rules';
import { lazily } from '../../lazily';
import { numberOf } from '../../row-values';
import type { Bar } from '../../traits';
import type { Rejection } from '../../verdict';
import { nullField } from './import-faults';
import type { StoredEntry } from './reading';

interface StoredBook {
  scope: Scope;
  isImported: boolean;
  importFault: Bar | undefined;
  recursive: boolean;
  /** In tokens; 0 is none. */
  budget: number;
}

/** The books as DiceFrame would hold them. */
export interface Database {
  books: ReadonlyMap<Id, StoredBook>;
  /** The rows that never reach the database, and why. */
  lost: ReadonlyMap<StoredEntry, Rejection>;
  constants: readonly StoredEntry[];
  /** The entries that a text can match without holding any of their primary keys. */
  keyless: readonly StoredEntry[];
  fuzzy: readonly StoredEntry[];
  entry(id: Id): StoredEntry | undefined;
  linked(storedId: string): StoredEntry | undefined;
  /** The entry's id in the database, which breaks ties. */
  storedId: (entry: StoredEntry) => string;
  /** Of all contents, in code points, ascending. */
  lengths(): readonly number[];
}

export function codePoints(text: string): number {
  return text.length - (text.match(/[\ud800-\udbff][\udc00-\udfff]/g)?.length ?? 0);
}

function importFault({ book, entries, isStored }: ReadBook<StoredEntry>): Bar | undefined {
  if (isStored) return undefined;
  const nulled = ['scan_depth', 'token_budget', 'recursive_scanning'].find((name) => book[name] === null);
  return nulled ? nullField(nulled) : entries.find((entry) => entry.importFault)?.importFault;
}

const hashes = new WeakMap<StoredEntry, { of: string; hash: string }>();

function hashOf(entry: StoredEntry): string {
  const known = hashes.get(entry);
  if (known?.of === entry.rowId) return known.hash;
  const hash = bytesToHex(sha256(utf8ToBytes(entry.rowId))).slice(0, 16);
  hashes.set(entry, { of: entry.rowId, hash });
  return hash;
}

export function database(read: readonly ReadBook<StoredEntry>[]): Database {
  const lost = new Map<StoredEntry, Rejection>();
  const books = new Map<Id, StoredBook>();
  const fuzzyBooks = new Set<Id>();
  for (const source of read) {
    const { id, book, scope, entries, primary } = source;
    const isImported = !source.isStored;
    const fault = importFault(source);
    books.set(id, {
      scope,
      isImported,
      importFault: fault,
      recursive: Boolean(book.recursive_scanning),
      budget: numberOf(book.token_budget) ?? 0,
    });
    if (book.fuzzy_enabled ?? primary) fuzzyBooks.add(id);
    const latest = new Map<string, StoredEntry>();
    entries.forEach((entry, place) => {
      entry.rowId = entry.fileId ?? String(place);
      if (fault) lost.set(entry, { code: 'not-read', why: fault.text });
      if (!isImported || fault) return;
      const overwritten = latest.get(entry.rowId);
      if (overwritten) lost.set(overwritten, { code: 'repeated-id', entryId: entry.id });
      latest.set(entry.rowId, entry);
    });
  }
  const all = ([] as StoredEntry[])
    .concat(...read.map(({ entries }) => entries))
    .filter((entry) => !lost.has(entry));
  const isImported = (entry: StoredEntry): boolean => books.get(entry.bookId)?.isImported ?? false;
  const timed = new Map(all.filter(({ sticky }) => sticky > 0).map((entry) => [entry.id, entry]));
  const byId = lazily(() => new Map(all.map((entry) => [entry.id, entry])));
  // Bug: the importer gives entries new ids and leaves links as they were, so none leads to an imported entry.
  const byStoredId = lazily(
    () => new Map(all.filter((entry) => !isImported(entry)).map((entry) => [entry.rowId, entry])),
  );
  return {
    books,
    lost,
    constants: all.filter(({ constant }) => constant),
    keyless: all.filter(({ keys, secondaryKeys, matchMode }) =>
      keys.length > 0 ? matchMode.startsWith('not_') : secondaryKeys.length > 0,
    ),
    fuzzy:
      fuzzyBooks.size > 0
        ? all.filter(({ allowsFuzzy, bookId }) => allowsFuzzy && fuzzyBooks.has(bookId))
        : [],
    entry: (id) => timed.get(id) ?? byId().get(id),
    linked: (storedId) => byStoredId().get(storedId),
    storedId: (entry) => (isImported(entry) ? `${entry.bookId}:entry:${hashOf(entry)}` : entry.rowId),
    lengths: lazily(() => all.map(({ content }) => codePoints(content)).sort((a, b) => a - b)),
  };
}
