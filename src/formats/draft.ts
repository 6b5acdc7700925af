import type { BookContents } from '../model/book';
import type { AppId, Chat, StoredMessage } from '../model/chat';
import type { Entry } from '../model/entry';
import type { EntryField } from '../model/entry-fields';
import type { Id, NewId } from '../model/ids';
import type { Binding, Character, World } from '../model/scopes';
import type { ContainerId, FormatId } from '../model/source';
import type { Words } from '../model/words/message';
import type { Guess, ReadChoices } from './plain/read-as';
import type { TableSample } from './plain/table-layout';

/** Something that the author should know about an import or an export, once for each kind. */
export interface Notice {
  /** Stable, for programs: `duplicate-id`. */
  code: string;
  /** A headline: "2 entries shared the id 14". */
  message: Words;
  /** The headline without its count of entries, where it has one. */
  point?: Words;
  /** What was done about it, or what to do. */
  detail?: Words;
  entryIds: Id[];
  /** The field that it is about, if it is about one. */
  field?: EntryField;
  /** The apps that it is about, if it comes from their readings. */
  apps?: AppId[];
}

export interface DraftBook extends BookContents {
  /** For notes, whose entries keep no record of their own: the fields that the text gave each. */
  givenFields?: ReadonlyMap<Id, readonly string[]>;
  /** Its entries as they were read, once the author has corrected any. They are the base, so a merge keeps the corrections. */
  uncorrected?: readonly Entry[];
}

/** What a file holds, read but not yet stored. It is plain data, so it can cross from a worker. */
export interface Draft {
  fileName: string;
  format: FormatId;
  container: ContainerId;
  books: DraftBook[];
  characters: Character[];
  worlds: World[];
  bindings: Binding[];
  chats: { chat: Chat; messages: StoredMessage[] }[];
  /** The pictures and archives that the records name. */
  blobs: Map<Id, Uint8Array>;
  warnings: Notice[];
  /** Nothing is wrong, but worth knowing: fields that are merely kept. */
  notes: Notice[];
  /** The entry or folder that each row of the file became, in the file's order. A scenario's `A#n` counts these. */
  rowIds?: Id[];
  /** In place of all else, for a caller that `opensFilesApart`: the files of a zip, still to be read. */
  files?: InputFile[];
  /** For a text that was not UTF-8: the encoding that it was taken to be in. */
  encoding?: string;
  /** For a table: how its columns were read. */
  table?: TableSample;
  /** For a file of no fixed form: what it was taken for. */
  guess?: Guess;
  /** The passages that went into no entry. */
  unplaced?: string[];
  /** Its own form cannot be written, so nothing may be saved over it. */
  isOneWay?: boolean;
}

export interface InputFile {
  name: string;
  bytes: Uint8Array;
}

/** What reading a file needs from its caller. */
export interface ReadContext extends ReadChoices {
  newId: NewId;
  /** A zip of books or cards gives its `files`, and not one draft of them all. */
  opensFilesApart?: boolean;
  /** Called now and then with the share of the rows that has been read, from 0 to 1. */
  onProgress?: (share: number) => void;
}

export function emptyDraft(fileName: string, format: FormatId, container: ContainerId): Draft {
  return {
    fileName,
    format,
    container,
    books: [],
    characters: [],
    worlds: [],
    bindings: [],
    chats: [],
    blobs: new Map(),
    warnings: [],
    notes: [],
  };
}

/** The card that a file is, and that goes with its book. A file of several books is none. */
export function ownCardOf({ books, characters }: Pick<Draft, 'books' | 'characters'>): Character | undefined {
  return books.length > 1 ? undefined : characters.find(({ source, origin }) => source && !origin);
}
