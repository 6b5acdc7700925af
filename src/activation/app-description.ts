import type { Book } from '../model/book';
import type { AppId, TokenizerId } from '../model/chat';
import type { EntryField } from '../model/entry-fields';
import { isJsonObject, type Json, type JsonObject } from '../model/json';
import { Refusal } from '../model/refusal';
import type { Character, Scope } from '../model/scopes';
import type { ContainerId, FormatId } from '../model/source';
import { anyOf, m, type Message, type Words } from '../model/words/message';
import type { PromptTemplate } from './prompt-template';

interface Labelled {
  /** The app's own name for it, under which it is stored. */
  name: string;
  label: Message;
  help: Message;
  /** It belongs to one chat's story, and so to no profile. */
  ofChat?: boolean;
}

export type Setting = Labelled &
  (
    | { kind: 'flag'; default: boolean }
    /** With no default, it is unset until it is given. */
    | { kind: 'number'; default?: number; min?: number; max?: number; percent?: boolean }
    | { kind: 'text'; default?: string }
    | { kind: 'choice'; default: string | number; choices: { value: string | number; label: Words }[] }
    /** An object that is either absent or holds these. */
    | { kind: 'group'; default?: undefined; settings: Setting[] }
  );

/** A way to hand a book to an app. */
export interface DeliveryOption {
  id: string;
  label: Message;
  format: FormatId;
  /** The book is in the app already: one that came out of it is read as it came, and not as we would export it. */
  isStored?: boolean;
}

export type CharacterField = keyof Pick<
  Character,
  'name' | 'nickname' | 'description' | 'personality' | 'scenario' | 'creatorNotes' | 'depthPrompt' | 'tags'
>;

/** What the page needs to know of an app. Importing it pulls in no scan. */
export interface AppDescription {
  id: AppId;
  name: Words;
  /** Where `name` does not fit as a sentence's subject, or further on in one. */
  nameAsSubject?: Words;
  nameInSentence?: Words;
  version: Words;
  /** One line on how the rules were verified. */
  verified: Message;
  /** The rules could not be checked against the app. */
  estimate: boolean;
  /** It is a specification's rules, and no program that a card would be handed to. */
  isSpecification?: boolean;
  /** It obeys decorators for which no field stands. */
  obeysDecorators?: boolean;
  settings: Setting[];
  /** The ways that it comes set up, if there are several. */
  shippedProfiles?: readonly { label: Message; settings: JsonObject; tokenizer?: TokenizerId }[];
  /** Its settings in one line. They come with their defaults filled in. */
  summary: (settings: JsonObject) => Message;
  /** The setting that says which greeting is in use, and its value for the first message. */
  greetingSetting?: { name: string; first: number };
  /** It reads a card's default variables and toggles. */
  readsCardVariables?: boolean;
  /** The setting that limits the passes of recursion, where 0 is no limit. */
  passLimitSetting?: string;
  /** The first is for books in a format that the app does not take. */
  deliveries: [DeliveryOption, ...DeliveryOption[]];
  /** What its own cards come in, besides PNG and JSON. */
  cardContainers?: readonly ContainerId[];
  /** Whether a book that came in a card bears the marks of this app. */
  madeCard?: (book: Pick<Book, 'source' | 'matchWholeWords'>) => boolean;
  /** The fields outside the main section that it acts on or shows, by any delivery. */
  entryFields: readonly EntryField[];
  /** Its chance, timers and groups, if it does not take them from a card. */
  lostInCards?: readonly EntryField[];
  bookSettings: readonly (keyof Book)[];
  characterFields: CharacterField[];
  personaFields: ('name' | 'description')[];
  /** The labels of its prompt slots, in the usual order of the prompt. */
  slots: Record<string, Message>;
  prompt: PromptTemplate;
  /** The decorators that it obeys; it takes the others out. Unset, it knows none, and the lines go into the prompt. */
  decorators?: readonly string[];
  /** The app whose macros its rules can rewrite as its own. */
  rewritesMacrosOf?: AppId;
  /** Which of a scenario's inputs for macros and scripts its scan reads. */
  macroInputs?: readonly ('variables' | 'regex' | 'now' | 'preset')[];
  /** What sticky and cooldown count, if the app has them. */
  timerUnit?: 'message' | 'round';
  /** It holds a cooldown back until sticky has run out. */
  cooldownWaitsForSticky?: boolean;
  /** How a book that is analysed alone is bound, if not to the character, where a card's own settings count. */
  analysisScope?: Scope;
}

export const AS_CARD_V3: DeliveryOption = { id: 'card_v3', label: m('In a V3 card'), format: 'card_v3' };
export const AS_CARD_V2: DeliveryOption = { id: 'card_v2', label: m('In a V2 card'), format: 'card_v2' };

/** The chosen delivery if the app has it, else the book's own format if the app takes that, else the app's own. */
export function deliveryFor(
  app: AppDescription,
  book: Pick<Book, 'source'>,
  chosenId?: string,
): DeliveryOption {
  const own = app.deliveries.filter(({ format }) => format === book.source?.format);
  // A file in a format's standard layout is one made for the app's importer.
  const cameFromApp = (book.source?.layout ?? book.source?.format) !== book.source?.format;
  return (
    app.deliveries.find(({ id }) => id === chosenId) ??
    own.find(({ isStored }) => isStored && cameFromApp) ??
    own[0] ??
    app.deliveries[0]
  );
}

export function settingsSummary({ settings, summary }: AppDescription, given: JsonObject): Message {
  return summary(
    Object.fromEntries(settings.map((setting) => [setting.name, given[setting.name] ?? setting.default])),
  );
}

function fits(setting: Setting, value: Json): boolean {
  switch (setting.kind) {
    case 'flag':
      return typeof value === 'boolean';
    case 'number':
      return typeof value === 'number';
    case 'text':
      return typeof value === 'string';
    case 'group':
      return isJsonObject(value);
    case 'choice':
      return setting.choices.some((choice) => choice.value === value);
  }
}

function wrongValue(setting: Setting, value: Json): Message {
  const { name, kind } = setting;
  const given = JSON.stringify(value);
  return kind === 'choice'
    ? m('The setting “{name}” takes {choices}, not {given}.', {
        name,
        choices: anyOf(setting.choices.map((choice) => String(choice.value))),
        given,
      })
    : m(
        'The setting “{name}” takes {kind, select, flag {true or false} number {a number} text {text} other {an object}}, not {given}.',
        { name, kind, given },
      );
}

/** The given settings, with the defaults for the rest. A value of the wrong kind is refused. */
export function withDefaults(settings: readonly Setting[], given: JsonObject = {}): JsonObject {
  return Object.fromEntries(
    settings.map((setting) => {
      const value = given[setting.name];
      if (value == null) return [setting.name, setting.default];
      if (!fits(setting, value)) throw new Refusal(wrongValue(setting, value));
      const isGroup = setting.kind === 'group' && isJsonObject(value);
      return [setting.name, isGroup ? withDefaults(setting.settings, value) : value];
    }),
  );
}
