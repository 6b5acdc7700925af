import type { Book, BookContents } from '../../model/book';
import type { Id } from '../../model/ids';
import { sameJson } from '../../model/json';
import type { Checksums } from '../../model/source';
import type { SourcedTable, SourceReader } from '../../model/source-reader';
import type { RecordOf } from '../../model/tables';
import type { Database } from '../database/database';
import { isAsImported, latestAndEarliest } from './imported-book';
import type { Row } from '../storage/journal';
import { rewriteRecords } from './rewrite-records';

/** Fields that some layouts have begun to read. `links` is left out, because a source holds the file's ids. */
export type NewlyMapped = {
  [T in SourcedTable]: {
    table: T;
    fields: readonly Exclude<keyof RecordOf[T], 'links'>[];
    /** In any other layout, a record that lacks such a field has had it cleared by the author. */
    layouts: readonly string[];
  };
}[SourcedTable];

const SOURCED_TABLES: readonly SourcedTable[] = ['books', 'characters', 'entries'];

/** Whether anything in the library, its past or its bin came from a file. */
export function hasSources(database: Database): boolean {
  const texts = [...SOURCED_TABLES, 'bin'].map((table) => `SELECT record AS text FROM ${table}`);
  const query = `SELECT 1 FROM (${texts.join(' UNION ALL ')} UNION ALL SELECT value FROM past) WHERE instr(text, '"source":')`;
  return database.first(`${query} LIMIT 1`) !== undefined;
}

/** The record, with those of the fields that it lacks and its source has. */
function filled<R extends Row>(record: R, { table, fields, layouts }: NewlyMapped, reader: SourceReader): R {
  const { source } = record as Pick<Book, 'source'>;
  if (!source || !layouts.includes(source.layout ?? source.format)) return record;
  const values = (reader.read[table] as (record: object) => Partial<Row> | undefined)(record) ?? {};
  const gained = fields.filter((field) => record[field] === undefined && values[field] !== undefined);
  if (gained.length === 0) return record;
  return { ...record, ...Object.fromEntries(gained.map((field) => [field, values[field]])) };
}

/** The book as its file had it, if that can still be found. */
function importedContents(database: Database, book: Book, reader: SourceReader): BookContents | undefined {
  const [latest, earliest] = latestAndEarliest(database, book);
  const stored = book.source?.checksums;
  if (stored) return [latest, earliest].find((contents) => sameJson(reader.bookChecksums(contents), stored));
  const traces = { name: reader.read.books(book)?.name, leastRows: reader.rowsInStaleCopy(book) };
  return isAsImported(database, earliest, traces) ? earliest : undefined;
}

/** By book, the checksums that importing its file today would give. */
function importedChecksums(
  database: Database,
  mapped: readonly NewlyMapped[],
  reader: SourceReader,
): Map<Id, Checksums> {
  const fill = <R extends Row>(table: SourcedTable, record: R): R =>
    mapped.reduce((result, each) => (each.table === table ? filled(result, each, reader) : result), record);
  const checksums = new Map<Id, Checksums>();
  for (const book of database.parsed<Book>(
    `SELECT record FROM books
     UNION ALL SELECT record FROM bin WHERE source = 'books' AND id NOT IN (SELECT id FROM books)`,
  )) {
    const contents = book.source && importedContents(database, book, reader);
    if (!contents) continue;
    const entries = contents.entries.map((entry) => fill('entries', entry));
    checksums.set(
      book.id,
      reader.bookChecksums({ ...contents, book: fill('books', contents.book), entries }),
    );
  }
  return checksums;
}

/**
 * Fills newly mapped fields from each record's source; an export would otherwise write them out as cleared. It also
 * renews each book's checksums, so that an unedited book still counts as unedited.
 */
export function rereadSources(
  database: Database,
  mapped: readonly NewlyMapped[],
  reader: SourceReader,
): void {
  const checksumsOf = importedChecksums(database, mapped, reader);
  for (const each of mapped)
    rewriteRecords(database, { ...each, apply: (record) => filled(record, each, reader) });
  rewriteRecords(database, {
    table: 'books',
    fields: ['source'],
    apply(book) {
      const [{ source }, checksums] = [book as Book, checksumsOf.get(book.id)];
      return source && checksums ? { ...book, source: { ...source, checksums } } : book;
    },
  });
}
