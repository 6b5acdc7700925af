import { isJsonObject, type JsonObject } from '../../model/json';
import {
  agnaiWildcards,
  allKeysAsSecondary,
  patternsInSlashes,
  USUAL_CONVERSIONS,
} from '../conversions/common';
import { decoratorsAsFields } from '../conversions/from-decorators';
import { flag, identifier, list, negatedFlag, number, text } from '../mapping/codecs';
import type { Dialect } from '../mapping/dialect';
import { mapTitle, type Mapping } from '../mapping/mapping';
import { merged, objectAt } from '../mapping/paths';
import { BOOK_VALUES, type BookValues, type EntryValues } from '../mapping/values';
import { NUMBER_IDS } from './ids';
import { bareList, bookField, entryField, hasAny, someRow, type Layout } from './layout';
import { bookSettings, entryDialect, mapRow, numberedPosition, SILLYTAVERN_SETTINGS } from './shared-fields';

const FILTER_PARTS = [
  entryField('characterNames', 'characterFilter.names', list),
  entryField('characterTags', 'characterFilter.tags', list),
  entryField('excludeCharacters', 'characterFilter.isExclude', flag),
];

/** SillyTavern expects all three parts of a filter, or none. */
const characterFilter: Mapping<EntryValues> = {
  fields: FILTER_PARTS.flatMap((part) => part.fields),
  paths: [['characterFilter'], ['extensions', 'characterFilter']],
  reader: 'app',
  read(record, into) {
    if (record.characterFilter) for (const part of FILTER_PARTS) part.read(record, into);
  },
  write(record, { characterNames = [], characterTags = [], excludeCharacters = false }) {
    const filter = { isExclude: excludeCharacters, names: characterNames, tags: characterTags };
    record.characterFilter = merged(objectAt(record, ['characterFilter']) ?? {}, filter);
    const extensions = objectAt(record, ['extensions']);
    if (extensions?.characterFilter !== undefined) extensions.characterFilter = record.characterFilter;
  },
};

/** The card spellings are Chub's, which says most things twice. `extensions` is left on an entry that came from a card. */
const MAPPINGS = [
  entryField('fileId', 'uid', identifier, { aliases: ['id'] }),
  entryField('keys', 'key', list, { aliases: ['keys'] }),
  entryField('secondaryKeys', 'keysecondary', list, { aliases: ['secondary_keys'] }),
  mapTitle<EntryValues>('comment', 'name', text),
  entryField('content', 'content', text),
  entryField('constant', 'constant', flag),
  entryField('selective', 'selective', flag),
  entryField('enabled', 'disable', negatedFlag, { aliases: [['enabled', flag]] }),
  entryField('order', 'order', number, { aliases: ['insertion_order'] }),
  entryField('position', 'position', numberedPosition, { mirrors: ['extensions.position'] }),
  entryField('caseSensitive', 'caseSensitive', flag, {
    aliases: ['case_sensitive'],
    mirrors: ['extensions.case_sensitive'],
  }),
  entryField('addMemo', 'addMemo', flag, { mirrors: ['extensions.addMemo'] }),
  characterFilter,
  ...SILLYTAVERN_SETTINGS.map((row) => {
    const [field, , world, card] = row;
    const mirrors = [...new Set([world, card])].map((name) => `extensions.${name}`);
    return mapRow(row, world, { mirrors, missing: field === 'useProbability' ? false : undefined });
  }),
];

const decorators = decoratorsAsFields(
  MAPPINGS.flatMap((mapping) => mapping.fields),
  ['activate', 'dont_activate'],
);

const ENTRY = entryDialect({
  family: 'sillytavern',
  mappings: MAPPINGS,
  blank: {
    uid: 0,
    key: [],
    keysecondary: [],
    comment: '',
    content: '',
    constant: false,
    vectorized: false,
    selective: true,
    selectiveLogic: 0,
    addMemo: false,
    order: 100,
    position: 0,
    disable: false,
    ignoreBudget: false,
    excludeRecursion: false,
    preventRecursion: false,
    matchPersonaDescription: false,
    matchCharacterDescription: false,
    matchCharacterPersonality: false,
    matchCharacterDepthPrompt: false,
    matchScenario: false,
    matchCreatorNotes: false,
    delayUntilRecursion: false,
    probability: 100,
    useProbability: true,
    depth: 4,
    outletName: '',
    group: '',
    groupOverride: false,
    groupWeight: 100,
    scanDepth: null,
    caseSensitive: null,
    matchWholeWords: null,
    useGroupScoring: null,
    automationId: '',
    role: null,
    sticky: null,
    cooldown: null,
    delay: null,
    triggers: [],
  },
  required: ['key', 'content'],
  keepsExtensions: true,
  conversions: [...USUAL_CONVERSIONS, allKeysAsSecondary, decorators.conversion, patternsInSlashes],
  cautions: [decorators.caution, agnaiWildcards],
});

/** A member that only some files have, and that SillyTavern does not read. We never add it. */
function ifPresent<V>(mapping: Mapping<V>): Mapping<V> {
  return {
    ...mapping,
    reader: 'nobody',
    write(record, values, options) {
      const isPresent = mapping.paths.some(([name = '']) => record[name] !== undefined);
      if (isPresent) mapping.write(record, values, { ...options, standard: false });
    },
  };
}

const LABELS = [bookField('name', 'name', text), bookField('description', 'description', text)];
const CHUB_BOOK: Dialect<BookValues> = {
  family: 'sillytavern',
  fields: BOOK_VALUES,
  mappings: [...LABELS, ...bookSettings('snake', 'app')],
  blank: { entries: {} },
  bookkeeping: [['originalData'], ['is_creation']],
};
const priority = entryField('priority', 'priority', number);

export const sillyTavernWorld: Layout = {
  id: 'sillytavern',
  format: 'sillytavern',
  app: 'SillyTavern',
  isWorldInfo: true,
  matches: (file) =>
    isJsonObject(file) &&
    (someRow(file.entries, (row) => hasAny(row, 'key', 'keysecondary')) ||
      (isJsonObject(file.entries) && !someRow(file.entries, (row) => hasAny(row, 'keys', 'keywords')))),
  bookPath: [],
  rowsMember: 'entries',
  book: { ...CHUB_BOOK, mappings: CHUB_BOOK.mappings.map(ifPresent) },
  entry: { ...ENTRY, mappings: [...ENTRY.mappings, ifPresent(priority)] },
  ids: NUMBER_IDS,
};

/** SillyTavern keeps Chub's settings when it saves such a file, so it takes both spellings of a key to tell. */
export const chubLorebook: Layout = {
  ...sillyTavernWorld,
  id: 'chub',
  format: 'chub',
  app: 'Chub',
  matches: (file) =>
    isJsonObject(file) &&
    hasAny(file, 'is_creation') &&
    hasAny(file, 'recursive_scanning') &&
    someRow(file.entries, (row) => hasAny(row, 'key') && hasAny(row, 'keys')),
  book: CHUB_BOOK,
  entry: {
    ...ENTRY,
    mappings: [...ENTRY.mappings, priority],
    blank: {
      ...ENTRY.blank,
      id: 0,
      keys: [],
      secondary_keys: [],
      name: '',
      enabled: true,
      insertion_order: 100,
      extensions: {},
    },
  },
};

/** What tells a row of SillyTavern's from one of KoboldAI's, which has the same names for the rest. */
export const hasWorldSettings = (row: JsonObject): boolean => hasAny(row, 'order', 'disable', 'position');

/** A world's entries, saved as a list with nothing round it. */
export const sillyTavernRows: Layout = {
  ...sillyTavernWorld,
  id: 'sillytavern-rows',
  ...bareList((row) => Array.isArray(row.key) || (hasAny(row, 'key') && hasWorldSettings(row))),
};
