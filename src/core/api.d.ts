// All that the package promises. It is shipped as it stands, so it imports nothing. docs/api.md has examples.

export type App = 'sillytavern' | 'risuai' | 'agnai' | 'diceframe' | 'card' | 'novelai';

/** A file is told by its content. Its name only stands in for a missing title, and hints at a text's kind. */
export interface NamedFile {
  name: string;
  bytes: Uint8Array;
}

/** What an author should know about reading or writing a file. */
export interface Notice {
  /** Stable, for programs. */
  code: string;
  /** English, and may be reworded. So is `detail`. */
  message: string;
  detail?: string;
  /** The places of the entries concerned, from 0. */
  entries: number[];
}

export interface Entry {
  /** Its title, or what stands in for a missing one. */
  readonly title: string;
  readonly content: string;
  readonly keys: readonly string[];
  readonly secondaryKeys: readonly string[];
  readonly enabled: boolean;
  readonly constant: boolean;
}

/** Stands for a book with all its settings, its card and its picture. Pass on this very object: a copy is refused. */
export interface Book {
  readonly name: string;
  /** The name of the character whose card it came in. */
  readonly character?: string;
  /** In the file's order, without folder rows. */
  readonly entries: readonly Entry[];
}

export interface Problem {
  code: string;
  severity: 'error' | 'warning';
  message: string;
  /** Places in the book's `entries`. */
  entries: number[];
  /** For a problem in one of the card's texts: its field, and that text's name in English. */
  cardField?: string;
  cardText?: string;
  /** What would mend it. */
  fix?: string;
}

/** As in a scenario file. Every field is checked when it is run. */
export interface Scenario {
  name?: string;
  app?: App;
  /** Each has either `file`, which is a lorebook's or a card's JSON, or a `path` for `readPath`. */
  books: readonly { name: string; file?: unknown; path?: string; [field: string]: unknown }[];
  chat: readonly { role: string; content: string; [field: string]: unknown }[];
  turns?: readonly { must?: readonly string[]; mustNot?: readonly string[]; [field: string]: unknown }[];
  [field: string]: unknown;
}

/** Entries are named as in the scenario: `A#3` is the fourth row of book A's file. */
export interface Turn {
  active: string[];
  prompt: { slot: string; depth?: number; role?: string; name?: string; text: string }[];
  /** The active entries' texts after macros. It comes with `variables`, if the scenario has that field. */
  text?: Record<string, string | undefined>;
  variables?: { local: Record<string, string | number>; global: Record<string, string | number> };
  /** On the last turn of a scenario that has a `preset`. */
  request?: { role: string; name?: string; content: string }[];
  /** With `explain`: why each entry is active or not. */
  reasons?: Record<string, { code: string; text: string; caveats?: { code: string; text: string }[] }>;
  /** The expectations that it did not meet, if any. */
  failures?: string[];
}

/** Input that cannot be used. Its `message` names the cause. */
export class Refusal extends Error {}

/** Reads any file that Lorebench imports. A notice's places count through all of the file's books. */
export function readFile(file: NamedFile): Promise<{
  format: string;
  container: string;
  books: Book[];
  warnings: Notice[];
  notes: Notice[];
  /** The passages of an author's notes that went into no entry. */
  unplaced: string[];
}>;

/** `report` says what the format cannot hold, and what its apps will do differently. */
export function writeBook(
  book: Book,
  options?: {
    /** A format's id. By default `same`: the file as it came. */
    format?: string;
    /** For a card. By default `json`, or for `same` the one that it came in. */
    container?: 'json' | 'png' | 'charx';
    /** Leave out what the format has no field for, which otherwise rides along. */
    clean?: boolean;
    /** Put the entries' private notes into an app's file too. By default only for a merged book, as `same`. */
    notes?: boolean;
  },
): Promise<{ name: string; bytes: Uint8Array<ArrayBuffer>; report: Notice[] }>;

/** Checks a book under an app's default settings, by default SillyTavern's. */
export function checkBook(book: Book, options?: { app?: App }): Promise<Problem[]>;

/** Merges two edited copies of `base`, with their cards. The result has `mine`'s format, and its side of each conflict. */
export function mergeBooks(
  base: Book,
  mine: Book,
  theirs: Book,
): Promise<{
  book: Book;
  /** How many changes were taken from `theirs`. */
  taken: number;
  /** `entry` is a title. `field` is `added` or `removed` where one side deleted what the other changed. */
  conflicts: { entry: string; field: string; label: string }[];
}>;

/** Runs a scenario's turns. One that misses what it expects has `failures`; one that cannot run is refused. */
export function runScenario(
  scenario: Scenario,
  options?: {
    explain?: boolean;
    /** Gives the bytes of a book that is named by `path`. Nothing else is ever opened. */
    readPath?: (path: string) => Uint8Array | Promise<Uint8Array>;
  },
): Promise<{
  name: string;
  passed: boolean;
  /** What played no part in the result. `subject` is the setting, the field, the pattern or the turn. */
  warnings: { code: string; subject: string; message: string }[];
  turns: Turn[];
}>;
