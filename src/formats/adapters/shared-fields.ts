import { LOGICS_BY_NUMBER, POSITIONS_BY_NUMBER, PROMPT_ROLES, type Logic } from '../../model/entry';
import type { EntryField } from '../../model/entry-fields';
import { flag, identifier, level, list, number, numbered, text, worded, type Codec } from '../mapping/codecs';
import type { Dialect } from '../mapping/dialect';
import type { FieldOptions, Mapping } from '../mapping/mapping';
import {
  ENTRY_VALUES,
  FOLDER_VALUES,
  type BookValues,
  type EntryValues,
  type FolderValues,
} from '../mapping/values';
import { uuidFrom } from './ids';
import { bookField, entryField, folderField, type FolderRule } from './layout';

/** A field with its codec, and then its names in the formats of one table. */
export type FieldRow<Names extends unknown[]> = {
  [F in EntryField]: readonly [field: F, codec: Codec<NonNullable<EntryValues[F]>>, ...names: Names];
}[EntryField];

/** Maps one row of such a table. TypeScript cannot see that a row's field and codec still go together. */
export function mapRow(
  [field, codec]: FieldRow<unknown[]>,
  path: string,
  options?: Omit<FieldOptions<never>, 'missing'> & { missing?: unknown },
): Mapping<EntryValues> {
  return entryField(field, path, codec as Codec<never>, options as FieldOptions<never>);
}

export const numberedLogic = numbered(LOGICS_BY_NUMBER);
export const numberedPosition = numbered(POSITIONS_BY_NUMBER);
export const wordedRole = worded({ system: ['system', 0], user: ['user', 1], assistant: ['assistant', 2] });

/** A setting that the file has no member for, because its app always acts so. `valueOf` sees the fields mapped before it. */
export function implied<F extends EntryField>(
  field: F,
  valueOf: (values: EntryValues) => EntryValues[F],
): Mapping<EntryValues> {
  return {
    fields: [field],
    paths: [],
    reader: 'app',
    read: (_, into) => void (into[field] = valueOf(into)),
    write: () => undefined,
  };
}

/** SillyTavern's settings: the name in a world file, and the name in a card's `extensions`. */
export const SILLYTAVERN_SETTINGS: readonly FieldRow<[world: string, card: string]>[] = [
  ['selectiveLogic', numberedLogic, 'selectiveLogic', 'selectiveLogic'],
  ['depth', number, 'depth', 'depth'],
  ['role', numbered(PROMPT_ROLES), 'role', 'role'],
  ['outletName', text, 'outletName', 'outlet_name'],
  ['probability', number, 'probability', 'probability'],
  ['useProbability', flag, 'useProbability', 'useProbability'],
  ['scanDepth', number, 'scanDepth', 'scan_depth'],
  ['matchWholeWords', flag, 'matchWholeWords', 'match_whole_words'],
  ['useGroupScoring', flag, 'useGroupScoring', 'use_group_scoring'],
  ['excludeRecursion', flag, 'excludeRecursion', 'exclude_recursion'],
  ['preventRecursion', flag, 'preventRecursion', 'prevent_recursion'],
  ['delayUntilRecursion', level, 'delayUntilRecursion', 'delay_until_recursion'],
  ['group', text, 'group', 'group'],
  ['groupOverride', flag, 'groupOverride', 'group_override'],
  ['groupWeight', number, 'groupWeight', 'group_weight'],
  ['sticky', number, 'sticky', 'sticky'],
  ['cooldown', number, 'cooldown', 'cooldown'],
  ['delay', number, 'delay', 'delay'],
  ['ignoreBudget', flag, 'ignoreBudget', 'ignore_budget'],
  ['triggers', list, 'triggers', 'triggers'],
  ['matchPersonaDescription', flag, 'matchPersonaDescription', 'match_persona_description'],
  ['matchCharacterDescription', flag, 'matchCharacterDescription', 'match_character_description'],
  ['matchCharacterPersonality', flag, 'matchCharacterPersonality', 'match_character_personality'],
  ['matchCharacterDepthPrompt', flag, 'matchCharacterDepthPrompt', 'match_character_depth_prompt'],
  ['matchScenario', flag, 'matchScenario', 'match_scenario'],
  ['matchCreatorNotes', flag, 'matchCreatorNotes', 'match_creator_notes'],
  ['vectorized', flag, 'vectorized', 'vectorized'],
  ['automationId', text, 'automationId', 'automation_id'],
  ['displayIndex', number, 'displayIndex', 'display_index'],
];

/** DiceFrame's own fields, by their names in `extensions.diceframe`. */
export const DICEFRAME_OWN: readonly FieldRow<[name: string]>[] = [
  ['kind', text, 'type'],
  ['tier', text, 'tier'],
  ['unreliable', flag, 'unreliable'],
  ['syncOnEnter', flag, 'sync_on_enter'],
  ['visibleTo', list, 'visible_to'],
  ['connectedTo', list, 'connected_to'],
  ['links', list, 'triggers_recursive'],
  [
    'matchMode',
    worded<Logic>({ any: ['any'], all: ['all'], not_any: ['not_any'], not_all: ['not_all'] }),
    'match_mode',
  ],
  ['regexExecutable', flag, 'regex_executable'],
];

/** An entry's dialect in any app but DiceFrame, whose own fields ride along under its name. */
export function entryDialect(dialect: Omit<Dialect<EntryValues>, 'fields'>): Dialect<EntryValues> {
  const mapped = dialect.mappings.flatMap((mapping) => mapping.fields);
  const guests = DICEFRAME_OWN.filter(([field]) => !dialect.carriesNothing && !mapped.includes(field)).map(
    (row) => mapRow(row, `extensions.diceframe.${row[2]}`, { reader: 'nobody' }),
  );
  return {
    ...dialect,
    fields: ENTRY_VALUES,
    guestMembers: [['extensions', 'diceframe']],
    mappings: [...dialect.mappings, ...guests],
  };
}

/** A card book's three settings, which other formats spell in either case. */
export function bookSettings(
  style: 'snake' | 'camel',
  reader: Mapping<BookValues>['reader'],
): Mapping<BookValues>[] {
  const spell = <T>(snake: string, camel: string, codec: Codec<T>): [string, Codec<T>, FieldOptions<T>] =>
    style === 'snake'
      ? [snake, codec, { aliases: [camel], reader }]
      : [camel, codec, { aliases: [snake], reader }];
  return [
    bookField('scanDepth', ...spell('scan_depth', 'scanDepth', number)),
    bookField('tokenBudget', ...spell('token_budget', 'tokenBudget', number)),
    bookField('recursiveScanning', ...spell('recursive_scanning', 'recursiveScanning', flag)),
  ];
}

/** An entry never has the mode that would turn its row into a folder. */
export const modeField = entryField('mode', 'mode', {
  ...text,
  write: (mode) => (mode === 'folder' ? 'normal' : mode),
});

/** RisuAI's folder rows, which cards have too. */
export function folderRows(
  dialect: Pick<Dialect<FolderValues>, 'family' | 'blank' | 'mappings' | 'bookkeeping'>,
): FolderRule {
  return {
    dialect: {
      ...dialect,
      fields: FOLDER_VALUES,
      mappings: [
        ...dialect.mappings,
        folderField('parentRef', 'folder', text),
        folderField('fileId', 'id', identifier),
      ],
    },
    makeRef: (seed) => `\uf000folder:${uuidFrom(seed)}`,
  };
}

/** Folders in a format that has none: a list that rides along on the book. */
export const CARRIED_FOLDERS: FolderRule = {
  dialect: {
    family: 'lorebench',
    fields: FOLDER_VALUES,
    blank: {},
    mappings: [
      folderField('name', 'name', text),
      folderField('ref', 'id', text),
      folderField('parentRef', 'parent', text),
      folderField('off', 'off', flag),
    ],
  },
  makeRef: uuidFrom,
};

/** Folders do not nest, so an entry is in its topmost one. `none` is the name of the top level. */
export function topFolder(none: string): Codec<string[]> {
  return {
    read: (json) => (typeof json === 'string' && json !== '' && json !== none ? [json] : undefined),
    fits: text.fits,
    write: ([name = none]) => name,
  };
}
