import type { AppId } from '../model/chat';
import type { JsonObject } from '../model/json';
import type { Message } from '../model/words/message';

interface Access<Value> {
  read(script: JsonObject): Value;
  /** The members to lay over the script. */
  write(value: Value, script: JsonObject): JsonObject;
}

/** One setting of a script, as an author sees it. */
export type ScriptOption = { label: Message; help?: Message } & (
  | ({ kind: 'choice'; choices: Record<string, Message> } & Access<string>)
  | ({ kind: 'flag' } & Access<boolean>)
  | ({ kind: 'number'; min: number } & Access<number | undefined>)
  | ({ kind: 'line' | 'lines' } & Access<string>)
);

/** How one app writes a card's regex scripts. A script stays the app's own JSON, and an edit changes only the members concerned. */
export interface ScriptDialect {
  app: AppId;
  /** The character's field that holds them. */
  field: 'regexScripts' | 'risuScripts';
  members: { name: string; find: string; replacement: string };
  findHelp: Message;
  replacementHelp: Message;
  /** A new script. `seed` is unique to it. */
  blank(seed: string): JsonObject;
  /** What to find, written so that every match of this pattern is replaced. */
  everyMatchOf(pattern: string): string;
  power: Access<boolean>;
  options: readonly ScriptOption[];
  rareOptions: readonly ScriptOption[];
  /** The members whose macros run. Each is a text, or a list of texts. */
  macroMembers(script: JsonObject): string[];
  /** What the app fills in, in a replacement, before it runs the macros. */
  filledIn: RegExp;
  /** The script, changed so that it runs on a reply that arrives. */
  onArrivingReply(script: JsonObject): JsonObject;
  /** Whether the macros that it writes can set variables. */
  setsVariables(script: JsonObject): boolean;
}
