// A card without lore has no book in the library or in a draft. Exports and a first entry get an empty one here.
import type { BookContents } from '../model/book';
import { isCardFormat } from '../model/formats';
import type { Id } from '../model/ids';
import type { Character } from '../model/scopes';
import { cardBookPath } from './adapters/card-body';
import { CARD_BOOKS } from './adapters/card-book';
import type { Draft } from './draft';
import { fileStem } from './file-names';
import { objectAt } from './mapping/paths';
import { readBook } from './reading/read-book';

export function hasLore({ book, folders, entries }: BookContents): boolean {
  return entries.length + folders.length > 0 || Boolean(book.description);
}

/** An empty book, with whatever settings the card's file gave it. With it, the card goes out as it came. */
export function emptyBookOf({ name, source }: Pick<Character, 'name' | 'source'>, id: Id): BookContents {
  if (!isCardFormat(source?.format)) return { book: { id, name, revision: 0 }, folders: [], entries: [] };
  const { format, record, container, fileName, digest, blobId } = source;
  const { contents } = readBook(
    CARD_BOOKS[format],
    objectAt(record, cardBookPath(format)) ?? {},
    { container, fileName, digest, blobId },
    name.trim() || fileStem(fileName),
    { newId: () => id },
  );
  // Only a card that came without lore has checksums. Any other has lost its book, and so counts as edited.
  if (contents.book.source) contents.book.source.checksums = source.checksums;
  return contents;
}

/** A file's books; for a card without lore, the empty one that it is exported and tested with. */
export function booksOf({
  books,
  characters: [character],
}: Pick<Draft, 'books' | 'characters'>): BookContents[] {
  return books.length === 0 && character?.source ? [emptyBookOf(character, `${character.id}-book`)] : books;
}
