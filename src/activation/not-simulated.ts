import { moduleExtras } from '../formats/adapters/risuai';
import type { Book } from '../model/book';
import type { Entry } from '../model/entry';
import type { Id } from '../model/ids';
import { isJsonObject, type Json } from '../model/json';
import { firstFew, inQuotes, m, type Message } from '../model/words/message';
import { cardMacroTexts, extensionsOf, type CardCharacter } from './card-texts';
import { notRun } from './caveats';
import { objectOf } from './row-values';
import type { Caveat } from './verdict';

interface Recogniser {
  /** A noun phrase that stands alone. */
  label: Message;
  /** What gives it away in a text. */
  sign?: RegExp;
  /** The first group of each match is a variable that it sets. */
  setters?: RegExp[];
}

const SLASH_SETTER = /\/(?:set|add|inc|dec)(?:global|chat)?var\s+(?:key=)?["']?([\p{L}\p{N}_.-]+)/gu;

const RECOGNISERS = {
  ejs: {
    label: m('EJS templates'),
    sign: /<%[\s=_#-]|<%(?:if|for)\b/,
    setters: [/\b(?:set|inc|dec)(?:Local|Global|Message)?var\(\s*["'`]([^"'`\n]{1,200})["'`]/gi],
  },
  mvu: {
    label: m('MVU’s stat_data'),
    sign: /\bstat_data\b|<UpdateVariable>|\[(?:initvar|mvu_update)\]|\bMagVarUpdate\b/i,
    setters: [
      /\b_\.(?:set|add|assign|insert)\(\s*["'`]([^"'`\n${}]{1,200})["'`]/g,
      /\b(stat_data(?:\.[\p{L}\p{N}_]+)+)/gu,
    ],
  },
  'tavern-helper': {
    label: m('Tavern Helper scripts'),
    sign: /\{\{(?:get|format)_\w{1,12}_variable::|\bTavernHelper\.|\b(?:triggerSlash|(?:get|replace|insert|insertOrAssign)Variables)\(/,
    setters: [/\b(?:replace|insert|insertOrAssign)Variables\(\s*\{\s*["']?([\p{L}\p{N}_]+)/gu, SLASH_SETTER],
  },
  'slash-commands': {
    label: m('slash commands'),
    sign: /(?:^|\|)[ \t]{0,20}\/(?:(?:set|get|add|inc|dec|flush)(?:global|chat)?var|trigger|inject|genraw|setentryfield)\b/m,
    setters: [SLASH_SETTER],
  },
  lua: {
    label: m('Lua scripts'),
    sign: /\b(?:[gs]etChatVar|listenEdit)\(|\bfunction on(?:Start|Input|Output)\(/,
    setters: [/\bsetChatVar\(\s*\w+\s*,\s*["']([^"'\n]{1,200})["']/g],
  },
  triggers: { label: m('RisuAI’s triggers') },
  module: { label: m('any scripts and triggers in the card’s RisuAI module') },
} satisfies Record<string, Recogniser>;

type ScriptKind = keyof typeof RECOGNISERS;
const KINDS = Object.keys(RECOGNISERS) as ScriptKind[];

/** One kind of script that the app or an extension runs, and the test does not. */
export interface NotSimulated {
  kind: ScriptKind;
  label: Message;
  entryIds: Id[];
  /** It is in the card, or in a module apart from its lore. */
  isInCard: boolean;
  /** Those that it seems to set. It may set others. */
  variables: string[];
}

type Found = Map<ScriptKind, Set<string>>;

function add(found: Found, kind: ScriptKind, variables: Iterable<string> = []): void {
  found.set(kind, new Set([...(found.get(kind) ?? []), ...variables]));
}

function setBy(kind: ScriptKind, text: string): string[] {
  const { setters = [] }: Recogniser = RECOGNISERS[kind];
  return setters.flatMap((setter) => Array.from(text.matchAll(setter), ([, name = '']) => name));
}

function lookThrough(text: string, found: Found): void {
  for (const kind of KINDS) {
    const { sign }: Recogniser = RECOGNISERS[kind];
    if (sign?.test(text)) add(found, kind, setBy(kind, text));
  }
}

type ScriptedEntry = Pick<Entry, 'id' | 'title' | 'content' | 'automationId'>;

const foundInEntries = new WeakMap<ScriptedEntry, Found>();
const NOTHING: Found = new Map();

function inEntry(entry: ScriptedEntry): Found {
  const known = foundInEntries.get(entry);
  if (known) return known;
  const found: Found = new Map();
  lookThrough(entry.title, found);
  lookThrough(entry.content, found);
  // An automation id runs a Quick Reply.
  if (entry.automationId) add(found, 'slash-commands');
  foundInEntries.set(entry, found.size > 0 ? found : NOTHING);
  return found;
}

/** Each text at any depth, with the name of the member that holds it. */
function textsIn(whole: Json | undefined): [name: string, text: string][] {
  const texts: [string, string][] = [];
  const waiting: [string, Json | undefined][] = [['', whole]];
  for (const [name, value] of waiting) {
    if (typeof value === 'string') texts.push([name, value]);
    else if (Array.isArray(value) || isJsonObject(value))
      for (const member of Object.entries<Json | undefined>(value)) waiting.push(member);
  }
  return texts;
}

function lookThroughTriggers(triggers: Json | undefined, found: Found): void {
  const effects = (Array.isArray(triggers) ? triggers : []).map((each) => objectOf(each).effect ?? null);
  for (const [name, text] of textsIn(effects)) {
    if (text === '') continue;
    if (name === 'code') add(found, 'lua', setBy('lua', text));
    else if (name === 'var' || name === 'outputVar') add(found, 'triggers', [text]);
    else if (name === 'type' && !['triggerlua', 'v2Header'].includes(text)) add(found, 'triggers');
  }
}

function inCard(character: CardCharacter | undefined, books: readonly Pick<Book, 'source'>[]): Found {
  const found: Found = new Map();
  const extensions = extensionsOf(character);
  const { risuai } = extensions;
  const helper = textsIn([extensions.tavern_helper ?? null, extensions.TavernHelper_scripts ?? null]);
  for (const [name, code] of helper)
    if (name === 'content' && code !== '') add(found, 'tavern-helper', setBy('tavern-helper', code));
  for (const text of cardMacroTexts(character)) lookThrough(text, found);
  for (const [, text] of [...helper, ...textsIn(extensions.regex_scripts)]) lookThrough(text, found);
  lookThroughTriggers(objectOf(risuai).triggerscript, found);
  for (const book of books) lookThroughTriggers(moduleExtras(book).triggers, found);
  // RisuAI moves a CHARX's scripts out of the card and into its module.risum, which cannot be read.
  if (character?.source?.container === 'charx' && isJsonObject(risuai) && !risuai.triggerscript)
    add(found, 'module');
  return found;
}

/** All that is not simulated in these entries, this card and these books. Give it a turn's active entries, or a whole book's. */
export function notSimulatedIn(
  entries: Iterable<ScriptedEntry>,
  character?: CardCharacter,
  books: readonly Pick<Book, 'source'>[] = [],
): NotSimulated[] {
  const ofCard = inCard(character, books);
  const scripted = Array.from(entries).filter((entry) => inEntry(entry).size > 0);
  return KINDS.flatMap((kind) => {
    const holders = scripted.filter((entry) => inEntry(entry).has(kind));
    if (holders.length === 0 && !ofCard.has(kind)) return [];
    const variables = [ofCard, ...holders.map(inEntry)].flatMap((found) => [...(found.get(kind) ?? [])]);
    return {
      kind,
      label: RECOGNISERS[kind].label,
      entryIds: holders.map(({ id }) => id),
      isInCard: ofCard.has(kind),
      variables: Array.from(new Set(variables)),
    };
  });
}

export function notSimulatedCaveat({ kind, label, variables }: NotSimulated): Caveat {
  return notRun(
    kind,
    variables.length === 0
      ? m('The test does not run {scripts}.', { scripts: label })
      : m('The test does not run {scripts}. You can set {variables} by hand.', {
          scripts: label,
          variables: firstFew(variables.map(inQuotes)),
        }),
  );
}
