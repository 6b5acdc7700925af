// A public book is a small, frozen view. All that it stands for is kept here, out of its users' reach.
import { booksOf } from '../formats/card-lore';
import type { Draft } from '../formats/draft';
import { bookTitle, type BookContents } from '../model/book';
import { entryTitle } from '../model/entry';
import { Refusal } from '../model/refusal';
import type { Character } from '../model/scopes';
import { inEnglish } from '../model/words/language';
import type { Book } from './api';

export interface HeldBook extends Pick<Draft, 'bindings' | 'blobs'> {
  contents: BookContents;
  card: Character | undefined;
  isMerged?: boolean;
}

const heldBooks = new WeakMap<Book, HeldBook>();

export function publicBook(held: HeldBook): Book {
  const entries = held.contents.entries.map((entry) =>
    Object.freeze({
      title: inEnglish(entryTitle(entry)),
      content: entry.content,
      keys: Object.freeze([...entry.keys]),
      secondaryKeys: Object.freeze([...entry.secondaryKeys]),
      enabled: entry.enabled,
      constant: entry.constant ?? false,
    }),
  );
  const name = inEnglish(bookTitle(held.contents.book));
  const book = Object.freeze({ name, character: held.card?.name, entries: Object.freeze(entries) });
  heldBooks.set(book, held);
  return book;
}

export function heldBy(book: Book): HeldBook {
  const held = heldBooks.get(book);
  if (!held) throw new Refusal('Pass a book that readFile or mergeBooks gave, and not a copy of one.');
  return held;
}

/** The character whose file the book came in. A zip may hold several such files. */
export function characterOf({ characters, bindings }: Draft, { book }: BookContents): Character | undefined {
  const isBound = (id: string): boolean =>
    bindings.some(({ bookId, targetId }) => bookId === book.id && targetId === id);
  return characters.find(
    ({ id, origin, source }) => !origin && (isBound(id) || source?.digest === book.source?.digest),
  );
}

export function booksIn(draft: Draft): Book[] {
  const { bindings, blobs } = draft;
  return booksOf(draft).map((contents) =>
    publicBook({ contents, card: characterOf(draft, contents), bindings, blobs }),
  );
}
