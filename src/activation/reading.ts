import type { DeliveredRow } from '../formats/delivery';
import type { Id } from '../model/ids';
import { sameJson } from '../model/json';
import type { AppRules, Context, DeliveredBook, ReadBook, ReadEntry, RowReader } from './app-rules';
import { KeyIndex } from './keys/key-index';

interface KnownBook<Entry> extends ReadBook<Entry> {
  signature: string;
}

/** One app's reading of the books, and the index of their keys. Given the books again, it reads only what changed. */
export class Reading<Entry extends ReadEntry> {
  private indexed?: KeyIndex<Entry>;
  private known = new Map<Id, KnownBook<Entry>>();
  private context?: Context;

  constructor(private readonly rules: AppRules<Entry>) {}

  /** Made when it is first needed, which for the problems of a book is never. */
  get index(): KeyIndex<Entry> {
    if (this.indexed) return this.indexed;
    this.indexed = new KeyIndex(this.rules.cut);
    for (const { entries } of this.known.values()) this.indexed.update(entries, new Set());
    return this.indexed;
  }

  update(books: readonly DeliveredBook[], context: Context): ReadBook<Entry>[] {
    const sameContext = sameJson(context, this.context);
    const added: Entry[] = [];
    const removed = new Set<Entry>();
    const read = books.map((book) => {
      const reader = this.rules.reader(book, context, books);
      const known = this.known.get(book.id);
      const before = known?.signature === reader.signature ? known : undefined;
      if (before) this.known.delete(book.id);
      const entries = patch(book.rows, before, reader, { sameContext, added, removed });
      return { ...book, entries, signature: reader.signature };
    });
    for (const stale of this.known.values()) for (const entry of stale.entries) removed.add(entry);
    this.indexed?.update(added, removed);
    this.known = new Map(read.map((book) => [book.id, book]));
    this.context = context;
    return read;
  }
}

function patch<Entry extends ReadEntry>(
  rows: readonly DeliveredRow[],
  before: ReadBook<Entry> | undefined,
  reader: RowReader<Entry>,
  { sameContext, added, removed }: { sameContext: boolean; added: Entry[]; removed: Set<Entry> },
): Entry[] {
  // Most rows are where they were, so only the others are looked up.
  const displaced = new Map<DeliveredRow, Entry>();
  before?.rows.forEach((row, place) => {
    const entry = before.entries[place];
    if (entry && row !== rows[place]) displaced.set(row, entry);
  });
  const entries = rows.map((row, place) => {
    const inPlace = before?.rows[place] === row;
    const known = inPlace ? before.entries[place] : displaced.get(row);
    if (!inPlace) displaced.delete(row);
    if (known && (sameContext || !known.usesContext)) return known;
    if (known) removed.add(known);
    const entry = reader.read(row);
    added.push(entry);
    return entry;
  });
  for (const entry of displaced.values()) removed.add(entry);
  return entries;
}
