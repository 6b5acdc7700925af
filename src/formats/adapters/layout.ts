import type { BookContents } from '../../model/book';
import type { Entry } from '../../model/entry';
import type { Folder } from '../../model/folder';
import { isJsonObject, type Json, type JsonObject } from '../../model/json';
import type { FormatId } from '../../model/source';
import type { Message, Words } from '../../model/words/message';
import type { Notice } from '../draft';
import type { Circumstances, Dialect } from '../mapping/dialect';
import { mapField, type FieldMapper } from '../mapping/mapping';
import type { Path } from '../mapping/paths';
import {
  BOOK_VALUES,
  type BookValues,
  type CharacterValues,
  type EntryValues,
  type FolderValues,
} from '../mapping/values';

export type FileId = NonNullable<Entry['fileId']>;

export type BookFacts = Pick<Circumstances, 'hasOrderZero' | 'recursive'>;

/** What a format asks of its rows' ids. */
export interface IdRule {
  /** The id as the format would write it; nothing if it cannot. */
  accept(id: FileId): FileId | undefined;
  /** A new id, from a number above all that are in use and from text that is unique to the row. */
  make: (next: number, seed: string) => FileId;
  /** The app takes the place of a row as its id if it has none. */
  placeStandsIn?: boolean;
}

/** How a format with folders of its own writes them. */
export interface FolderRule {
  dialect: Dialect<FolderValues>;
  /** The book's member that lists them. Without one, they are rows among the entries. */
  listedIn?: string;
  makeRef(seed: string): string;
  /** The app obeys a folder's off switch itself. */
  obeysOff?: boolean;
  /** Whether a folder can be in another. Unset, rows can and listed folders cannot. */
  nests?: boolean;
  /** The format's own specification has no folders, so they are written as RisuAI writes them. */
  isBorrowed?: boolean;
}

/** One shape of file. A format has a standard one, whose id is the format's, and may have others that we write back. */
export interface Layout {
  /** Stored in the library: never change it. */
  id: string;
  format: FormatId;
  /** Who reads the file, for notices: "SillyTavern". */
  app: Words;
  matches(file: Json): boolean;
  /** For an app's own spelling of a card's book: whether this book of a card is in it. */
  matchesInCard?(book: JsonObject): boolean;
  /** It has a standard format's name, but other apps misread it. */
  isForOneApp?: boolean;
  /** What the entries that were read cannot say of the file, or what that leaves open. */
  warnings?(entries: readonly Entry[], book: JsonObject): Notice[];
  /** What surrounds the book in a new file. */
  envelope?: JsonObject;
  bookPath: Path;
  /** The book's member that holds the rows. `book.blank` shows whether that is a list or an object. */
  rowsMember: string;
  book: Dialect<BookValues>;
  entry: Dialect<EntryValues>;
  folders?: FolderRule;
  /** Without one, the app needs no ids. */
  ids?: IdRule;
  /** For a file that is no card, but holds a character beside its book. */
  character?: Dialect<CharacterValues>;
  /** The file is a whole setting, so it is read as a world with its book as the primary one. */
  makesWorld?: boolean;
  /** Whose patterns the app runs, if not JavaScript's. */
  patternDialect?: 'python';
  /** The ending of its JSON files, if not `json`. */
  ending?: string;
  /** Any book can be written into a PNG, as its `naidata`. */
  goesInPng?: boolean;
  /** SillyTavern makes a world of it, which is named after the file and listed by `displayIndex`. */
  isWorldInfo?: boolean;
  /** Its app loads it into a card that is there already, so the card's module is kept. */
  loadsIntoCard?: boolean;
  /**
   * What its conversions ask about the whole book. Give no more, since every row is written again when a fact changes.
   * `isOwn` tells whether an entry was read from this layout.
   */
  facts?(contents: BookContents, isOwn: (entry: Entry) => boolean): BookFacts;
  /** What else the file holds, which stays behind when its book is converted: "the story". */
  alsoHolds?: Message;
  /** The version that a book claims, if it is newer than any that we know. */
  newerVersion?(book: JsonObject): string | undefined;
  /** For a format that lists its folders by name alone. */
  folderNames?: { listedIn(book: JsonObject): string[]; canList(name: string): boolean };
  /** Brings a file into the shape above; `pack` is its inverse. Neither changes its argument. */
  unpack?(file: Json): JsonObject;
  pack?(file: JsonObject, folders: readonly Folder[]): Json;
}

export const entryField: FieldMapper<EntryValues> = mapField;
export const bookField: FieldMapper<BookValues> = mapField;
export const folderField: FieldMapper<FolderValues> = mapField;

export function rowsOf(holder: Json | undefined): (Json | undefined)[] {
  if (Array.isArray(holder)) return holder;
  return isJsonObject(holder) ? Object.values(holder) : [];
}

/** How many rows detection looks at. The entries of one file may differ, so the first is not enough. */
const SAMPLED_ROWS = 50;

export function someRow(holder: Json | undefined, test: (row: JsonObject) => boolean): boolean {
  return rowsOf(holder).slice(0, SAMPLED_ROWS).filter(isJsonObject).some(test);
}

export function hasAny(record: Json | undefined, ...names: string[]): boolean {
  return isJsonObject(record) && names.some((name) => record[name] !== undefined);
}

/** Whether the format's folders are rows among its entries. */
export function hasFolderRows({ folders }: Layout): boolean {
  return folders !== undefined && !folders.listedIn;
}

export function isFolderRow(row: JsonObject): boolean {
  return row.mode === 'folder';
}

/** A book that has no name or settings of its own. */
export function plainBook(family: string, blank: JsonObject): Dialect<BookValues> {
  return { family, fields: BOOK_VALUES, mappings: [], blank };
}

/** A file that is nothing but a list of rows, one of which passes `test`. */
export function bareList(
  test: (row: JsonObject) => boolean,
): Pick<Layout, 'matches' | 'bookPath' | 'rowsMember' | 'book' | 'unpack' | 'pack'> {
  return {
    matches: (file) => Array.isArray(file) && someRow(file, test),
    bookPath: [],
    rowsMember: 'entries',
    book: { ...plainBook('list', { entries: [] }), carriesNothing: true },
    unpack: (entries) => ({ entries }),
    pack: ({ entries = [] }) => entries,
  };
}
