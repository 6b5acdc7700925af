import { isCardFormat, type CardFormat } from '../../model/formats';
import { isJsonObject, sameJson, type Json, type JsonObject } from '../../model/json';
import type { Character } from '../../model/scopes';
import type { FormatId } from '../../model/source';
import { list, number, text, worded, type Codec } from '../mapping/codecs';
import type { Dialect } from '../mapping/dialect';
import { mapField, type FieldMapper } from '../mapping/mapping';
import { getAt, objectAt, type Path } from '../mapping/paths';
import { CHARACTER_VALUES, isBlank, type CharacterValues } from '../mapping/values';
import { writeRecord } from '../mapping/write-record';
import { hasAny } from './layout';

export const CARD_BOOK_PATH: Path = ['data', 'character_book'];

/** Goes by `spec`, and by the shape where that is missing or misspelt. */
export function cardFormatOf(file: Json): CardFormat | undefined {
  if (!isJsonObject(file)) return undefined;
  const version =
    typeof file.spec === 'string' ? /^chara_card_v(\d+)$/i.exec(file.spec.trim())?.[1] : undefined;
  if (isJsonObject(file.data)) {
    if (version) return Number(version) >= 3 ? 'card_v3' : 'card_v2';
    if (hasAny(file.data, 'first_mes', 'character_book')) return 'card_v2';
  }
  return hasAny(file, 'first_mes', 'char_greeting', 'char_persona', 'mes_example') ||
    (hasAny(file, 'name') && hasAny(file, 'personality') && !hasAny(file, 'entries'))
    ? 'card_v1'
    : undefined;
}

/** Where a card keeps its book. V1 has no place for one, but some editors put it at the top. */
export function cardBookPath(format: CardFormat): Path {
  return format === 'card_v1' ? ['character_book'] : CARD_BOOK_PATH;
}

export const characterField: FieldMapper<CharacterValues> = mapField;

/** The six texts of V1, each with the name that older editors give it as well. */
const V1_TEXTS = [
  ['name', 'name', 'char_name'],
  ['description', 'description', undefined],
  ['personality', 'personality', 'char_persona'],
  ['scenario', 'scenario', 'world_scenario'],
  ['firstMessage', 'first_mes', 'char_greeting'],
  ['exampleMessages', 'mes_example', 'example_dialogue'],
] as const;

const V1_BLANK = Object.fromEntries(V1_TEXTS.map(([, name]) => [name, '']));
const V2_BLANK = {
  ...V1_BLANK,
  creator_notes: '',
  system_prompt: '',
  post_history_instructions: '',
  alternate_greetings: [],
  tags: [],
  creator: '',
  character_version: '',
  extensions: {},
};

const V1_BODY: Dialect<CharacterValues> = {
  family: 'card',
  fields: CHARACTER_VALUES,
  carriesNothing: true,
  blank: V1_BLANK,
  mappings: V1_TEXTS.map(([field, name, older]) =>
    characterField(field, name, text, { aliases: older ? [older] : [] }),
  ),
};

const NOTE_ROLE = worded({ system: ['system', 0], user: ['user', 1], assistant: ['assistant', 2] });

/** Each script is kept whole, as its app wrote it. `typeWhenOn` is ours, and stays in the library. */
const scripts: Codec<JsonObject[]> = {
  read: (json) => (Array.isArray(json) ? json.filter(isJsonObject) : undefined),
  fits: () => true,
  write: (value) => value.map(({ typeWhenOn: _, ...script }) => script),
};

/** Many V2 and V3 cards repeat the V1 fields at the top. */
const V2_BODY: Dialect<CharacterValues> = {
  ...V1_BODY,
  blank: { data: V2_BLANK },
  mappings: [
    ...V1_TEXTS.map(([field, name, older]) =>
      characterField(field, `data.${name}`, text, { mirrors: older ? [name, older] : [name] }),
    ),
    characterField('nickname', 'data.nickname', text),
    characterField('alternateGreetings', 'data.alternate_greetings', list),
    characterField('systemPrompt', 'data.system_prompt', text),
    characterField('postHistoryInstructions', 'data.post_history_instructions', text),
    characterField('creatorNotes', 'data.creator_notes', text, { mirrors: ['creatorcomment'] }),
    characterField('depthPrompt', 'data.extensions.depth_prompt.prompt', text),
    characterField('depthPromptDepth', 'data.extensions.depth_prompt.depth', number),
    characterField('depthPromptRole', 'data.extensions.depth_prompt.role', NOTE_ROLE),
    characterField('creator', 'data.creator', text, { mirrors: ['creator'] }),
    characterField('version', 'data.character_version', text, { mirrors: ['character_version'] }),
    characterField('regexScripts', 'data.extensions.regex_scripts', scripts),
    characterField('risuScripts', 'data.extensions.risuai.customScripts', scripts),
    characterField('defaultVariables', 'data.extensions.risuai.defaultVariables', text),
    characterField('toggles', 'data.extensions.risuai.toggles', text),
    characterField('tags', 'data.tags', list, { mirrors: ['tags'] }),
  ],
};

export function cardBodyDialect(format: CardFormat): Dialect<CharacterValues> {
  return format === 'card_v1' ? V1_BODY : V2_BODY;
}

/** The oldest version, from this one on, that has a place for a book. */
export function formatWithBook(format: CardFormat): CardFormat {
  return format === 'card_v1' ? 'card_v2' : format;
}

/** Whether the format is V1, and the character has a value that V1 has no place for. */
export function outgrows(format: FormatId, character: CharacterValues): boolean {
  return (
    format === 'card_v1' &&
    V2_BODY.mappings
      .flatMap(({ fields }) => fields)
      .some((field) => !isBlank(character[field]) && !V1_TEXTS.some(([own]) => own === field))
  );
}

/** A card under a version's name, with all that this version requires: RisuAI refuses one without `extensions`. */
export function asVersion({ character_book: _, ...card }: JsonObject, format: CardFormat): JsonObject {
  const isV3 = format === 'card_v3';
  const data = { ...objectAt(card, ['data']) };
  for (const [name, blank] of Object.entries({ ...V2_BLANK, ...(isV3 && { group_only_greetings: [] }) }))
    data[name] ??= blank;
  if (!isJsonObject(data.extensions)) data.extensions = {};
  return {
    ...card,
    spec: isV3 ? 'chara_card_v3' : 'chara_card_v2',
    spec_version: isV3 ? '3.0' : '2.0',
    data,
  };
}

/** The card of a character, without a book. A character that came from no card gets a new one. */
export function writeCardBody(
  character: Omit<Character, 'id'>,
  format: CardFormat,
  tidy = false,
): JsonObject {
  const own = isCardFormat(character.source?.format) ? character.source : undefined;
  const dialect = cardBodyDialect(format);
  const keepsShape = own?.format === format && (!tidy || format === 'card_v1');
  const record = keepsShape ? own.record : asVersion(own?.record ?? {}, format);
  return writeRecord<CharacterValues>(dialect, character, { original: { dialect, record, isHome: true } })
    .record;
}

/** Whether the author has changed anything in a character since it came out of its card. */
export function isCardBodyEdited(character: Omit<Character, 'id'>): boolean {
  const { source, linkedToBook = false } = character;
  if (!isCardFormat(source?.format)) return false;
  return (
    linkedToBook ||
    outgrows(source.format, character) ||
    !sameJson(writeCardBody(character, source.format), source.record)
  );
}

/** The version that a card claims, if it is newer than any that we know. */
export function newerCardVersion(card: JsonObject, format: CardFormat): string | undefined {
  const claimed = text.read(getAt(card, ['spec_version']) ?? '') ?? '';
  const named = Number(/\d+$/.exec(text.read(card.spec ?? '') ?? '')?.[0]);
  if (named > 3) return claimed || String(named);
  return format !== 'card_v1' && parseFloat(claimed) > (format === 'card_v2' ? 2 : 3) ? claimed : undefined;
}

/** The `extensions` of the card that an export would write, where apps find its scripts and its note's place. */
export function cardExtras(character: Omit<Character, 'id'>): { extensions?: JsonObject } {
  return { extensions: objectAt(writeCardBody(character, 'card_v3'), ['data', 'extensions']) };
}
