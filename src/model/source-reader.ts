import type { Book, BookContents } from './book';
import type { Checksums } from './source';
import type { RecordOf } from './tables';

export type SourcedTable = 'books' | 'characters' | 'entries';

/** How a migration looks inside a record's `source`. `formats/` provides it, since the library knows no format. */
export interface SourceReader {
  /** The fields that a record's source has, as they are read today. Nothing if it has no source with a layout. */
  read: { [T in SourcedTable]: (record: RecordOf[T]) => Partial<RecordOf[T]> | undefined };
  bookChecksums(contents: BookContents): Checksums;
  /** How many rows the old copy of the book has, if its file carried one. */
  rowsInStaleCopy(book: Book): number;
}
