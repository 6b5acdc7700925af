import { bookTitle, type Book } from '../../model/book';
import type { Id } from '../../model/ids';
import type { Options } from '../kit/inputs';
import { byName } from './owners';

export function bookOptions(books: readonly Book[]): Options<Id> {
  return books.toSorted(byName).map((book) => ({ value: book.id, label: bookTitle(book) }));
}
