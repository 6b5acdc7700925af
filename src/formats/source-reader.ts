// What the library's migrations ask of the formats. It is loaded only when such a migration is due.
import type { Book } from '../model/book';
import type { Entry } from '../model/entry';
import { isCardFormat } from '../model/formats';
import type { Character } from '../model/scopes';
import type { SourceReader } from '../model/source-reader';
import { cardBodyDialect } from './adapters/card-body';
import { rowsOf } from './adapters/layout';
import { layoutOf } from './adapters/layouts';
import { bookChecksums } from './book-checksums';
import { getAt, objectAt } from './mapping/paths';
import { readOwnFields, readRecord } from './mapping/read-record';
import { withText } from './stored-rows';
import { bookCopies } from './writing/stale-copies';

function readEntry({ source, content }: Entry): Partial<Entry> | undefined {
  const layout = layoutOf(source);
  return source && layout && readRecord(layout.entry, withText(layout, source.record, content)).values;
}

function readBook({ source }: Book): Partial<Book> | undefined {
  const layout = layoutOf(source);
  if (!source || !layout) return undefined;
  const { values } = readRecord(layout.book, objectAt(source.record, layout.bookPath) ?? {});
  return { ...values, name: values.name || source.standInName };
}

function readCharacter({ source }: Character): Partial<Character> | undefined {
  return isCardFormat(source?.format)
    ? readOwnFields(cardBodyDialect(source.format), source.record)
    : undefined;
}

function rowsInStaleCopy({ source }: Book): number {
  const copies = source ? bookCopies(source).map((path) => getAt(source.record, [...path, 'entries'])) : [];
  return Math.max(0, ...copies.map((rows) => rowsOf(rows).length));
}

export const sourceReader: SourceReader = {
  read: { entries: readEntry, books: readBook, characters: readCharacter },
  bookChecksums,
  rowsInStaleCopy,
};
