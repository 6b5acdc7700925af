import type { Book, BookContents } from '../../model/book';
import { isCardFormat } from '../../model/formats';
import { isJsonObject, type Json, type JsonObject } from '../../model/json';
import type { Layout } from '../adapters/layout';
import { layoutOf } from '../adapters/layouts';
import { CARRIED_PATH } from '../mapping/carried';
import { getAt, isEmptyObject, objectAt, withAt } from '../mapping/paths';
import { readRecord } from '../mapping/read-record';
import { BOOK_VALUES, isBlank, type BookValues } from '../mapping/values';
import { writeRecord, type Original, type Written } from '../mapping/write-record';
import { writeRows, type RowOptions, type WrittenRows } from './write-rows';

export interface WrittenBook extends WrittenRows {
  layout: Layout;
  wanted: BookValues;
  /** The book's own record. Its rows' member is left empty. */
  shell: Written<BookValues>;
  isKeyed: boolean;
  /** The file had no book, and there is still nothing to put into one. */
  isAbsent: boolean;
}

function originalOf({ source }: Book, target: Layout): Original<BookValues> | undefined {
  const layout = layoutOf(source);
  const record = source && layout && objectAt(source.record, layout.bookPath);
  if (!record || isEmptyObject(record)) return undefined;
  if (layout === target) return { dialect: layout.book, record, isHome: true };
  // A story or a module round the book is not the book's to take along.
  const isAmidOthers = layout.alsoHolds !== undefined && layout.bookPath.length === 0;
  const own = isAmidOthers
    ? withAt({}, CARRIED_PATH, getAt(record, CARRIED_PATH))
    : withAt(record, [layout.rowsMember], undefined);
  return { dialect: layout.book, record: own, isHome: false };
}

export function writeBook(
  contents: BookContents,
  layout: Layout,
  options: Omit<RowOptions, 'isKeyed'>,
): WrittenBook {
  const { book } = contents;
  const { tidy, clean } = options;
  const original = originalOf(book, layout);
  const ownHolder = original?.isHome && !tidy ? original.record[layout.rowsMember] : undefined;
  const isKeyed = isJsonObject(ownHolder ?? layout.book.blank[layout.rowsMember]);
  const knownOrder = original?.isHome ? readRecord(layout.book, original.record).values.rowOrder : undefined;
  const rows = writeRows(contents, layout, { ...options, isKeyed, knownOrder });

  // A name that we made up is written only where a new file asks for one.
  const asksForName =
    !original?.isHome &&
    layout.book.mappings.some(({ fields, reader }) => fields.includes('name') && reader === 'app');
  const isStandIn = book.name === book.source?.standInName;
  const wanted: BookValues = {
    ...book,
    name: isStandIn && !asksForName ? undefined : book.name,
    folders: layout.folders || rows.foldersImplied ? undefined : rows.listedFolders,
    rowOrder: rows.rowOrder,
  };
  const shell = writeRecord(layout.book, wanted, { original, tidy, clean });
  const listedIn = layout.folders?.listedIn;
  if (listedIn && rows.listedFolders.length > 0)
    shell.record = withAt(shell.record, [listedIn], rows.listedFolders);
  const isEmpty =
    isStandIn &&
    contents.entries.length + contents.folders.length === 0 &&
    BOOK_VALUES.names.every((field) => field === 'name' || isBlank(wanted[field]));
  const staysCard = isCardFormat(book.source?.format) && isCardFormat(layout.format);
  return {
    ...rows,
    layout,
    wanted,
    shell,
    isKeyed,
    isAbsent: isEmpty && !original && (staysCard || layoutOf(book.source) === layout),
  };
}

/** The whole JSON of a written book. For a card, that is its `character_book`. */
export function assembleFile(
  { book, folders }: BookContents,
  { layout, shell, rows, isKeyed, isAbsent }: WrittenBook,
  tidy: boolean,
): Json {
  const own = layoutOf(book.source) === layout ? book.source?.record : undefined;
  if (isAbsent) return own ?? {};
  const { bookPath, rowsMember } = layout;
  const holder = isKeyed
    ? Object.fromEntries(rows.map(({ key = '', record }) => [key, record]))
    : rows.map(({ record }) => record);
  const lacksHolder = own !== undefined && !tidy && rows.length === 0 && !shell.record[rowsMember];
  const filled = lacksHolder ? shell.record : withAt(shell.record, [rowsMember], holder);
  const file: JsonObject =
    bookPath.length > 0 ? withAt(own ?? layout.envelope ?? {}, bookPath, filled) : filled;
  return layout.pack?.(file, folders) ?? file;
}
