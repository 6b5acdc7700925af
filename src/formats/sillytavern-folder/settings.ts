// settings.json holds passwords too. So every value is taken by its name, and no part of the file is handed on whole.
import type { TokenizerId } from '../../model/chat';
import type { JsonObject } from '../../model/json';
import type { Profile } from '../../model/profile';
import { m } from '../../model/words/message';
import type { Notice } from '../draft';
import { fileNotice } from '../notices';
import { CHAT_COMPLETION_SIZES } from './shipped-sizes';
import { originOf, SETTINGS_PATH } from './user-folder';
import { namesIn, numberIn, objectIn, objectsIn, parsedObject, textIn, withoutUnset } from './values';

export interface FolderPersona {
  /** The name of its picture. */
  id: string;
  name: string;
  description?: string;
  world?: string;
  /** Where its text goes in the prompt, by SillyTavern's numbers. */
  position?: number;
  /** The files of the cards that it is connected to. */
  cards: string[];
}

/** All that the settings say of lore. The maps are by a card's file name, with or without its ending as in the file. */
export interface FolderSettings {
  profile: Omit<Profile, 'id' | 'name'>;
  globalWorlds: string[];
  extraWorlds: Map<string, string[]>;
  cardNotes: Map<string, { text: string; position?: number }>;
  tagIds: Map<string, string[]>;
  cardsWithScripts: string[];
  personas: FolderPersona[];
  selectedPersona: FolderPersona;
  defaultPersonaId?: string;
  /** Where a test will differ from the app. */
  warnings: Notice[];
}

const NUMBERS = [
  'world_info_depth',
  'world_info_budget',
  'world_info_budget_cap',
  'world_info_max_recursion_steps',
  'world_info_min_activations',
  'world_info_min_activations_depth_max',
];

/** With what each is when the file lacks it, which is not always as shipped. */
const FLAGS = {
  world_info_recursive: false,
  world_info_match_whole_words: false,
  world_info_case_sensitive: false,
  world_info_use_group_scoring: false,
  world_info_include_names: true,
};

const SCRIPT_FIELDS = [
  ...['id', 'scriptName', 'findRegex', 'replaceString', 'trimStrings', 'placement', 'disabled'],
  ...['markdownOnly', 'promptOnly', 'runOnEdit', 'substituteRegex', 'minDepth', 'maxDepth'],
];

/** For each API: where its settings are, and which of them names its preset. */
const API_SETTINGS = new Map<string, readonly [string, string]>([
  ['openai', ['oai_settings', 'preset_settings_openai']],
  ['textgenerationwebui', ['textgenerationwebui_settings', 'preset']],
  ['novel', ['nai_settings', 'preset_settings_novel']],
  ['kobold', ['kai_settings', 'preset_settings']],
]);

const NOVELAI_CONTEXT = 8192;

function sizesOf(file: JsonObject): JsonObject {
  if (file.main_api === 'openai') {
    const { openai_max_context: context, openai_max_tokens: reply } = objectIn(file.oai_settings);
    return {
      max_context: numberIn(context) ?? CHAT_COMPLETION_SIZES.max_context,
      amount_gen: numberIn(reply) ?? CHAT_COMPLETION_SIZES.amount_gen,
    };
  }
  const context = numberIn(file.max_context);
  return {
    max_context: context && file.main_api === 'novel' ? Math.min(context, NOVELAI_CONTEXT) : context,
    amount_gen: numberIn(file.amount_gen),
  };
}

function scanSettingsOf(file: JsonObject, lore: JsonObject): JsonObject {
  const note = objectIn(objectIn(file.extension_settings).note);
  const settings: JsonObject = {
    ...sizesOf(file),
    world_info_character_strategy: [0, 1, 2].find((n) => n === numberIn(lore.world_info_character_strategy)),
    allowWIScan: Boolean(note.allowWIScan),
    note_prompt: textIn(note.default) || undefined,
    note_interval: numberIn(note.defaultInterval),
  };
  for (const name of NUMBERS) settings[name] = numberIn(lore[name]);
  for (const [name, missing] of Object.entries(FLAGS))
    settings[name] = lore[name] === undefined ? missing : Boolean(lore[name]);
  if (Number(settings.world_info_budget) > 100) settings.world_info_budget = 25;
  return withoutUnset(settings);
}

const SAME_TOKENIZERS: Partial<Record<number, TokenizerId>> = { 0: 'estimate', 2: 'cl100k', 12: 'llama3' };

/** Those with a vocabulary about as large as Llama 3's. The estimate is nearer to the others. */
const LIKE_LLAMA_3 = [1, 11, 13, 15, 16, 17, 18, 19];

function tokenizerOf(file: JsonObject): { id: TokenizerId; isSame: boolean } {
  if (file.main_api === 'openai') {
    const { chat_completion_source: source = 'openai', openai_model: model } = objectIn(file.oai_settings);
    const isSame = source === 'openai';
    const isNewer = /^(?:o\d|chatgpt|gpt-(?:4o|4\.|[5-9]))/.test(textIn(model) ?? '');
    return { id: isSame && isNewer ? 'o200k' : 'cl100k', isSame };
  }
  const chosen = numberIn(objectIn(file.power_user).tokenizer) ?? NaN;
  const same = SAME_TOKENIZERS[chosen];
  return { id: same ?? (LIKE_LLAMA_3.includes(chosen) ? 'llama3' : 'estimate'), isSame: same !== undefined };
}

/** The global ones, and then those of the preset in use, if they are allowed. */
function scriptsOf(file: JsonObject): JsonObject[] {
  const extensions = objectIn(file.extension_settings);
  const api = textIn(file.main_api)?.replace('koboldhorde', 'kobold') ?? 'kobold';
  const [place = '', presetField = ''] = API_SETTINGS.get(api) ?? [];
  const preset = objectIn(file[place]);
  const allowed = namesIn(objectIn(extensions.preset_allowed_regex)[api]);
  const isAllowed = allowed.some((name) => name === (preset[presetField] ?? file[presetField]));
  return objectsIn(extensions.regex)
    .concat(isAllowed ? objectsIn(objectIn(preset.extensions).regex_scripts) : [])
    .map((script) => withoutUnset(Object.fromEntries(SCRIPT_FIELDS.map((field) => [field, script[field]]))));
}

function globalVariablesOf(extensions: JsonObject): Record<string, string> {
  const values = Object.entries(objectIn(objectIn(extensions.variables).global));
  return Object.fromEntries(
    values.flatMap(([name, value]) =>
      value == null ? [] : [[name, textIn(value) ?? JSON.stringify(value)]],
    ),
  );
}

function personasOf(file: JsonObject): Pick<FolderSettings, 'personas' | 'selectedPersona'> {
  const user = objectIn(file.power_user);
  const [names, details] = [objectIn(user.personas), objectIn(user.persona_descriptions)];
  const selectedId = textIn(file.user_avatar) ?? '';
  function persona(id: string): FolderPersona {
    const own = objectIn(details[id]);
    // Of the selected persona, the app reads a copy.
    const copy = id === selectedId ? user : {};
    return {
      id,
      name: textIn(names[id]) ?? textIn(file.username) ?? 'User',
      description: textIn(copy.persona_description ?? own.description) || undefined,
      world: textIn(copy.persona_description_lorebook ?? own.lorebook),
      position: numberIn(copy.persona_description_position ?? own.position),
      cards: objectsIn(own.connections).flatMap((connection) => namesIn(connection.id)),
    };
  }
  const ids = new Set([...Object.keys(details), ...Object.keys(names)]);
  return { personas: Array.from(ids, persona), selectedPersona: persona(selectedId) };
}

function warningsOf(file: JsonObject): Notice[] {
  const { vectors } = objectIn(file.extension_settings);
  const mayShrink =
    file.main_api === 'koboldhorde' && objectIn(file.horde_settings).auto_adjust_context_length;
  const found = [
    !tokenizerOf(file).isSame &&
      fileNotice(
        'other-tokenizer',
        m('Your tokenizer is not one of ours, so token counts are close, not exact'),
      ),
    mayShrink && fileNotice('smaller-context', m('AI Horde may lower the context size, and so the budget')),
    objectIn(file.power_user).experimental_macro_engine === false &&
      fileNotice('older-macros', m('You use the older macro engine, and the test runs the newer one')),
    objectIn(vectors).enabled_world_info &&
      fileNotice('vector-matches', m('Entries may also fire by likeness of meaning, which no test can tell')),
  ];
  return found.filter(Boolean) as Notice[];
}

/** Nothing if the text is no JSON object. */
export function readSettings(text: string): FolderSettings | undefined {
  const file = parsedObject(text);
  if (!file) return undefined;
  // Older files have these at the top, and the global worlds in place of `world_info`.
  const lore = objectIn(file.world_info_settings ?? file);
  const bound = objectIn(lore.world_info);
  const extensions = objectIn(file.extension_settings);
  const runsScripts = !namesIn(extensions.disabledExtensions).includes('regex');
  // Of two rows for one card, the first counts.
  const byCard = <T>(rows: JsonObject[], read: (row: JsonObject) => T): Map<string, T> =>
    new Map(rows.toReversed().map((row) => [textIn(row.name) ?? '', read(row)]));
  return {
    profile: {
      app: 'sillytavern',
      origin: originOf(SETTINGS_PATH),
      settings: scanSettingsOf(file, lore),
      tokenizer: tokenizerOf(file).id,
      deliveries: { sillytavern: 'sillytavern' },
      globalScripts: runsScripts ? scriptsOf(file) : [],
      globalVariables: globalVariablesOf(extensions),
    },
    globalWorlds: namesIn(bound.globalSelect ?? lore.world_info),
    extraWorlds: byCard(objectsIn(bound.charLore), (row) => namesIn(row.extraBooks)),
    cardNotes: byCard(
      objectsIn(objectIn(extensions.note).chara).filter((row) => row.useChara),
      (row) => ({ text: textIn(row.prompt) ?? '', position: numberIn(row.position) }),
    ),
    tagIds: new Map(Object.entries(objectIn(file.tag_map)).map(([card, ids]) => [card, namesIn(ids)])),
    cardsWithScripts: runsScripts ? namesIn(extensions.character_allowed_regex) : [],
    ...personasOf(file),
    defaultPersonaId: textIn(objectIn(file.power_user).default_persona),
    warnings: warningsOf(file),
  };
}
