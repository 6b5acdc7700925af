import type { Book } from '../model/book';
import type { AppId } from '../model/chat';
import { isJsonObject, type Json, type JsonObject } from '../model/json';
import { Refusal } from '../model/refusal';
import type { Character, Scope } from '../model/scopes';
import type { FormatId } from '../model/source';
import { listed, quoted } from '../model/wording';
import type { PromptTemplate } from './prompt-template';

interface Labelled {
  /** The app's own name for it, under which it is stored. */
  name: string;
  label: string;
  help: string;
}

export type Setting = Labelled &
  (
    | { kind: 'flag'; default: boolean }
    /** With no default, it is unset until it is given. */
    | { kind: 'number'; default?: number; min?: number; max?: number; percent?: boolean }
    | { kind: 'text'; default?: string }
    | { kind: 'choice'; default: string | number; choices: { value: string | number; label: string }[] }
    /** An object that is either absent or holds these. While it is there, its `summary` takes the place of the app's. */
    | { kind: 'group'; default?: undefined; settings: Setting[]; summary?: string }
  );

/** A way to hand a book to an app. */
export interface DeliveryOption {
  id: string;
  label: string;
  format: FormatId;
  /** The book is in the app already: one that came out of it is read as it came, and not as we would export it. */
  isStored?: boolean;
}

export type CharacterField = keyof Pick<
  Character,
  'name' | 'nickname' | 'description' | 'personality' | 'scenario' | 'creatorNotes' | 'depthPrompt' | 'tags'
>;

/** What the page needs to know of an app. It is only data, so importing it pulls in no scan. */
export interface AppDescription {
  id: AppId;
  name: string;
  /** Where `name` does not fit as a sentence's subject, or further on in one. */
  nameAsSubject?: string;
  nameInSentence?: string;
  version: string;
  /** One line on how the rules were verified. */
  verified: string;
  /** The rules could not be checked against the app. */
  estimate: boolean;
  /** It is a specification's rules, and no program that a card would be handed to. */
  isSpecification?: boolean;
  /** It obeys decorators for which no field stands. */
  obeysDecorators?: boolean;
  settings: Setting[];
  /** Its settings in one line. A setting's name in braces stands for its value. */
  summary: string;
  /** The setting that says which greeting is in use, and its value for the first message. */
  greetingSetting?: { name: string; first: number };
  /** The setting that limits the passes of recursion, where 0 is no limit. */
  passLimitSetting?: string;
  /** The first is for books in a format that the app does not take. */
  deliveries: [DeliveryOption, ...DeliveryOption[]];
  characterFields: CharacterField[];
  personaFields: ('name' | 'description')[];
  /** The labels of its prompt slots, in the usual order of the prompt. */
  slots: Record<string, string>;
  prompt: PromptTemplate;
  /** The decorators that it obeys; it takes the others out. Unset, it knows none, and the lines go into the prompt. */
  decorators?: readonly string[];
  /** The macros that it is known to fill in, by their `macroName`. */
  macros: readonly string[];
  /** It has many more macros than the catalogue. Otherwise it leaves any that is not in `macros` as it is. */
  hasMoreMacros?: boolean;
  /** What sticky and cooldown count, if the app has them. */
  timerUnit?: 'message' | 'round';
  /** It holds a cooldown back until sticky has run out. */
  cooldownWaitsForSticky?: boolean;
  /** How a book that is analysed alone is bound, if not to the character, where a card's own settings count. */
  analysisScope?: Scope;
}

export const AS_CARD_V3: DeliveryOption = { id: 'card_v3', label: 'In a V3 card', format: 'card_v3' };
export const AS_CARD_V2: DeliveryOption = { id: 'card_v2', label: 'In a V2 card', format: 'card_v2' };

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

export function settingsSummary({ settings, summary }: AppDescription, given: JsonObject): string {
  for (const setting of settings)
    if (setting.kind === 'group' && setting.summary && isJsonObject(given[setting.name]))
      return setting.summary;
  return summary.replace(/\{(\w+)\}/g, (_, name: string) => {
    const setting = settings.find((candidate) => candidate.name === name);
    const value = given[name] ?? setting?.default;
    if (setting?.kind === 'choice')
      return setting.choices.find((choice) => choice.value === value)?.label.toLowerCase() ?? '';
    return typeof value === 'boolean' ? (value ? 'on' : 'off') : JSON.stringify(value);
  });
}

/** What a setting takes, if the value is not that. */
function expectedInstead(setting: Setting, value: Json): string | undefined {
  switch (setting.kind) {
    case 'flag':
      return typeof value === 'boolean' ? undefined : 'true or false';
    case 'number':
      return typeof value === 'number' ? undefined : 'a number';
    case 'text':
      return typeof value === 'string' ? undefined : 'text';
    case 'group':
      return isJsonObject(value) ? undefined : 'an object';
    case 'choice': {
      const values = setting.choices.map((choice) => choice.value);
      return values.some((allowed) => allowed === value) ? undefined : listed(values.map(String), 'or');
    }
  }
}

/** The given settings, with the defaults for the rest. A value of the wrong kind is refused. */
export function withDefaults(settings: readonly Setting[], given: JsonObject = {}): JsonObject {
  return Object.fromEntries(
    settings.map((setting) => {
      const value = given[setting.name];
      if (value == null) return [setting.name, setting.default];
      const expected = expectedInstead(setting, value);
      if (expected) {
        throw new Refusal(
          `The setting ${quoted(setting.name)} takes ${expected}, not ${JSON.stringify(value)}.`,
        );
      }
      const isGroup = setting.kind === 'group' && isJsonObject(value);
      return [setting.name, isGroup ? withDefaults(setting.settings, value) : value];
    }),
  );
}
