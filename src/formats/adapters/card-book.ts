import type { BookContents } from '../../model/book';
import type { CardFormat } from '../../model/formats';
import { isJsonObject, type JsonObject } from '../../model/json';
import { m } from '../../model/words/message';
import { flag, text } from '../mapping/codecs';
import type { Dialect } from '../mapping/dialect';
import { getAt, isEmptyObject, objectAt } from '../mapping/paths';
import { BOOK_VALUES, type BookValues } from '../mapping/values';
import { CARD_FOLDERS, V2_ENTRY, V3_CARD_ENTRY, V3_ENTRY } from './card-entry';
import { NUMBER_IDS } from './ids';
import { bareList, bookField, hasAny, someRow, type IdRule, type Layout } from './layout';
import { bookSettings } from './shared-fields';

const BOOK: Dialect<BookValues> = {
  family: 'card',
  fields: BOOK_VALUES,
  mappings: [
    bookField('name', 'name', text),
    bookField('description', 'description', text),
    ...bookSettings('snake', 'app'),
    bookField('matchWholeWords', 'extensions.risu_fullWordMatching', flag),
  ],
  blank: { extensions: {}, entries: [] },
  required: ['extensions'],
  keepsExtensions: true,
  cautions: [
    {
      code: 'book-settings',
      message: m('SillyTavern ignores the book’s own scan depth, budget and recursion'),
      detail: m('RisuAI reads them only when all three are set.'),
      applies: (book) => (book.scanDepth ?? book.tokenBudget ?? book.recursiveScanning) !== undefined,
    },
  ],
};

/** For a card, the "file" of its layout is its `character_book` alone. */
const CARD_BOOK = {
  matches: () => false,
  bookPath: [],
  rowsMember: 'entries',
  book: BOOK,
  folders: { ...CARD_FOLDERS, isBorrowed: true },
};

const cardV2Book: Layout = {
  ...CARD_BOOK,
  id: 'card_v2',
  format: 'card_v2',
  app: m('A V2 card'),
  entry: V2_ENTRY,
  ids: { ...NUMBER_IDS, placeStandsIn: true },
};

const V3_IDS: IdRule = {
  ...NUMBER_IDS,
  accept: (id) => (typeof id === 'string' && id ? id : NUMBER_IDS.accept(id)),
};

const cardV3Book: Layout = {
  ...CARD_BOOK,
  id: 'card_v3',
  format: 'card_v3',
  app: m('A V3 card'),
  entry: V3_CARD_ENTRY,
  ids: { ...V3_IDS, placeStandsIn: true },
};

export const CARD_BOOKS: Record<CardFormat, Layout> = {
  card_v1: { ...cardV2Book, id: 'card_v1', format: 'card_v1' },
  card_v2: cardV2Book,
  card_v3: cardV3Book,
};

/** A V1 card has no place for a book, so it becomes V2 to hold one, unless it came with a book all the same. */
export function withPlaceForBook(layout: Layout, { book, folders, entries }: BookContents): Layout {
  const isBookless = book.source?.format !== 'card_v1' || isEmptyObject(book.source.record);
  return layout.format === 'card_v1' && isBookless && entries.length + folders.length > 0
    ? cardV2Book
    : layout;
}

export const lorebookV3: Layout = {
  ...cardV3Book,
  id: 'lorebook_v3',
  format: 'lorebook_v3',
  app: m('A V3 lorebook'),
  matches: (file) => getAt(file, ['spec']) === 'lorebook_v3' && hasAny(getAt(file, ['data']), 'entries'),
  envelope: { spec: 'lorebook_v3' },
  bookPath: ['data'],
  entry: V3_ENTRY,
  ids: V3_IDS,
};

const isCardRow = (row: JsonObject): boolean => hasAny(row, 'keys', 'content');

/** A card's book, saved alone. */
export const bareBook: Layout = {
  ...lorebookV3,
  id: 'bare-book',
  matches: (file) =>
    isJsonObject(file) &&
    (someRow(file.entries, isCardRow) || (Array.isArray(file.entries) && file.entries.length === 0)),
  envelope: undefined,
  bookPath: [],
};

/** A card's book, saved with its name round it. */
export const namedBook: Layout = {
  ...bareBook,
  id: 'named-book',
  matches: (file) => objectAt(file, ['character_book']) !== undefined,
  bookPath: ['character_book'],
};

/** A `lorebook_v3` that has lost its `spec`. */
export const unmarkedBook: Layout = {
  ...bareBook,
  id: 'unmarked-book',
  matches: (file) => someRow(getAt(file, ['data', 'entries']), isCardRow),
  bookPath: ['data'],
};

export const bareCardRows: Layout = { ...bareBook, id: 'card-rows', ...bareList(isCardRow) };
