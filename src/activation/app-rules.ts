import type { DeliveredRow, Delivery } from '../formats/delivery';
import type { BookContents } from '../model/book';
import type { ChatMessage } from '../model/chat';
import type { Id } from '../model/ids';
import type { JsonObject } from '../model/json';
import type { FormatId } from '../model/source';
import type { Persona, Scope } from '../model/scopes';
import type { Macro } from '../model/syntax/macro-tree';
import type { Message } from '../model/words/message';
import type { CardCharacter } from './card-texts';
import type { Moment } from './clock';
import type { Fold } from './keys/folding';
import type { Key } from './keys/key';
import type { KeySearch, Passage } from './keys/key-search';
import type { ConditionTrap } from './macros/condition-trap';
import type { Expansion } from './macros/expansion';
import type { Toggle, VariableStore } from './macros/variables';
import type { MessageStore } from './message-store';
import type { ActingFields, Traits } from './traits';
import type { Roll, Rolls } from './rolls';
import type { Timers } from './timers';
import type { TokenCounter } from './tokens';
import type { Trace } from './trace';
import type { Budget, PromptPiece, RequestMessage } from './turn';
import type { Caveat, Verdict } from './verdict';

export type { CardCharacter };

/** All that a reading or a scan may depend on, but for the books and the chat. */
export interface Context {
  /** With the defaults filled in. */
  settings: JsonObject;
  character: CardCharacter;
  persona: Pick<Persona, 'name' | 'description'>;
  rolls: Rolls;
  regex: {
    /** The user's own scripts, as the app saves them. */
    global?: readonly JsonObject[];
    /** The card's scripts run unless this is false. */
    allowCard?: boolean;
  };
  /** The app's own wording round the card and the chat. What is not given is left out of the request. */
  preset: { main?: string; new_chat_prompt?: string; new_example_chat_prompt?: string };
}

export interface DeliveredBook extends Delivery {
  id: Id;
  scope: Scope;
  /** It is in the app already, and does not pass through its importer. */
  isStored: boolean;
  /** It is a world's primary book. */
  primary: boolean;
}

/** What an app makes of one row. */
export interface ReadEntry {
  readonly id: Id;
  /** The keys that can start a match, which go into the index. */
  readonly keys: readonly Key[];
  /** The keys that are only looked for once one of those has matched. */
  readonly secondaryKeys: readonly Key[];
  /** Its reading used the context beyond the reader's signature, so any change there makes it stale. */
  readonly usesContext?: boolean;
}

export interface RowReader<Entry> {
  /** Differs whenever `read` would give something else for the same row. */
  signature: string;
  read(row: DeliveredRow): Entry;
}

export interface ReadBook<Entry> extends DeliveredBook {
  /** One for each row. */
  entries: readonly Entry[];
}

/** The messages that a turn can see, without the hidden ones. Age 0 is the newest. */
export interface ChatWindow<Entry> {
  readonly length: number;
  /** The same object for every turn of one replay, to file what a later turn can use again. */
  readonly whole: object;
  /** With the text that this turn scans. */
  message(age: number): ChatMessage;
  /** For this turn alone, the message has this text in place of the stored one. */
  scanAs(age: number, text: string): void;
  /** The message as the app scans it. */
  passage(age: number): Passage<Entry>;
  /** The age of the message at an index of the whole chat. */
  ageOf(index: number): number;
  indexOf(age: number): number;
}

export interface ScanInput<Entry extends ReadEntry> {
  chat: ChatWindow<Entry>;
  /** What is stored here shows in `chat` at once. */
  messages: MessageStore;
  variables: VariableStore;
  now: Moment;
  timers: Timers;
  search: KeySearch<Entry>;
  tokens: TokenCounter;
  roll: Roll;
  trace: Trace;
}

export interface ScanOutput<Entry> {
  active: { id: Id; tokens: number }[];
  prompt: PromptPiece[];
  budget: Omit<Budget, 'cut'>;
  /** How many of the newest messages were in the window. */
  depth: number;
  timers: Timers;
  /** Of the active entries. Without these, an entry's text is its piece of the prompt. */
  expansions?: ReadonlyMap<Id, Expansion>;
  /** What is to be said of the turn as a whole. */
  caveats?: Caveat[];
  request?: () => RequestMessage[];
  /** A text of the card as this turn sends it, for an app that has macros and no `request`. */
  fieldText?: (field: string, text: string) => string;
  /** The verdict on an entry that the trace does not mention. */
  unvisited(entry: Entry): Verdict;
}

/** An app with its books taken in. */
export interface Scanner<Entry extends ReadEntry> {
  /** A message as the app scans it. `position` counts the visible messages from 0. */
  messageText(message: ChatMessage, position: number): string;
  scan(input: ScanInput<Entry>): ScanOutput<Entry>;
  /** True only if it is certain that no turn of this chat can change what a later one gives. */
  ignoresPast(messages: readonly ChatMessage[]): boolean;
  /** The patterns that it runs and that no key shows, such as those of regex scripts, as they are written. */
  otherPatterns?: readonly string[];
  /** What a local variable reads until it is set. */
  defaultVariables?: ReadonlyMap<string, string>;
  /** The text by which an active entry wakes others, if it can. */
  recursionText(entry: Entry): string | undefined;
  canWake(source: Entry, entry: Entry): boolean;
  traits(entry: Entry): Traits;
  /** What holds for the entry on any turn. */
  caveats(entry: Entry): Caveat[];
}

export interface KeyOptions {
  caseSensitive?: boolean;
  wholeWords?: boolean;
  useRegex?: boolean;
}

/** What the problem checks need to know of an app, and cannot see in its reading of an entry. */
export interface Quirks {
  /**
   * How its patterns differ from JavaScript's: it has `none`, it runs `python`'s, it `keeps-slash` at the start of one,
   * or it `needs-slashes` round one and none unescaped inside.
   */
  patterns?: 'none' | 'python' | 'keeps-slash' | 'needs-slashes';
  /** In other scripts than Latin, its whole words stop a match only `beside-latin` letters, or their effect is `unknown`. */
  wholeWords?: 'beside-latin' | 'unknown';
  /** It has no always-active entries, and this key does the same. */
  catchAllKey?: string;
  /** A decorator counts only with no blank line above it, and nothing after it on its line. */
  strictDecoratorLines?: boolean;
  /** The decorators that make its whole scan fail if they have no value. */
  failsWithoutValue?: readonly string[];
  /** It plays a card's lore only if the card is linked to its book. */
  needsCardLink?: boolean;
  /** It leaves an entry whose folder is missing out of its list, but still uses it. */
  hidesOrphans?: boolean;
  /** Its importer gives entries new ids without mending their links. */
  importBreaksLinks?: boolean;
  /** Its macros set variables only in the chat's messages. Starting values come from the card's defaults. */
  setsOnlyInMessages?: boolean;
  /** It runs the macros of the card's greetings again on every turn. */
  rerunsGreetings?: boolean;
  /** It looks for keys in an entry's text before it runs that text's macros. */
  wakesBeforeMacros?: boolean;
  /** An else works in one kind of block only, and uses up a closing tag in a body that is held back. */
  fragileElse?: boolean;
  /** It has a macro of this name, but this way of writing it is another app's. */
  misreadsMacro?(macro: Macro, text: string): boolean;
  /** Why it does not read this macro's condition as it is written. `tag` is how a message quotes the macro. */
  conditionTrap?(macro: Macro, text: string, tag: string): ConditionTrap | undefined;
  /** Whether it takes the budget of a book that reaches it in this format. */
  readsBookBudget?(format: FormatId): boolean;
}

export interface AppRules<Entry extends ReadEntry> {
  quirks: Quirks;
  /** What the app cuts from a text before it looks for plain keys. */
  cut?: Fold;
  key(written: string, options: KeyOptions): Key;
  /** Where a quirk of this app keeps it from finding the key in ordinary text, a sentence that says so. */
  misreading?(key: Key, entry: Entry): Message | undefined;
  /** The controls that this card and these books put before the user. */
  toggles?(character: CardCharacter, books: readonly BookContents[]): Toggle[];
  /** A text of the app named by `rewritesMacrosOf`, in this one's syntax. Nothing if a macro has no counterpart. */
  rewriteMacros?(text: string): string | undefined;
  /** The cached step, for each row. */
  reader(book: DeliveredBook, context: Context, books: readonly DeliveredBook[]): RowReader<Entry>;
  /** The settings that the app will act on, as it has read them. Exports are checked against these. */
  actingFields(entry: Entry): ActingFields;
  /** The cheap step, over all the books, after every edit. */
  scanner(books: readonly ReadBook<Entry>[], context: Context): Scanner<Entry>;
}

export function speakerOf(message: ChatMessage, { character, persona }: Context): string {
  return message.name ?? (message.role === 'user' ? persona.name : character.name);
}
