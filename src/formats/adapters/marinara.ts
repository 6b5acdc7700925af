import type { Entry, Logic, Position } from '../../model/entry';
import type { EntryField } from '../../model/entry-fields';
import { isJsonObject, type Json, type JsonObject } from '../../model/json';
import { m } from '../../model/words/message';
import { patternsInSlashes, unusedChanceLeftOut, USUAL_CONVERSIONS } from '../conversions/common';
import { decoratorsAsText } from '../conversions/from-decorators';
import type { Notice } from '../draft';
import { flag, identifier, list, negatedFlag, number, text, worded, type Codec } from '../mapping/codecs';
import type { Mapping } from '../mapping/mapping';
import { getAt, isEmptyObject } from '../mapping/paths';
import { FOLDER_VALUES, isBlank, type EntryValues } from '../mapping/values';
import { bookOffNotices, namesNotice, rowsNotice } from './doubts';
import { UUID_IDS, uuidFrom } from './ids';
import { bookField, entryField, folderField, hasAny, plainBook, someRow, type Layout } from './layout';
import {
  entryDialect,
  implied,
  mapRow,
  numberedPosition,
  SILLYTAVERN_SETTINGS,
  wordedRole,
} from './shared-fields';
import { sillyTavernWorld } from './sillytavern';

const APP = 'Marinara Engine';

const SHARED_SETTINGS: readonly EntryField[] = [
  'depth',
  'outletName',
  'probability',
  'scanDepth',
  'matchWholeWords',
  'sticky',
  'cooldown',
  'delay',
  'group',
  'groupWeight',
  'preventRecursion',
  'excludeRecursion',
  'delayUntilRecursion',
];

const chanceApplies = implied('useProbability', ({ probability }) =>
  probability === undefined ? undefined : true,
);
const useRegex = entryField('useRegex', 'useRegex', flag);

const ENTRY = entryDialect({
  family: 'marinara',
  mappings: [
    entryField('fileId', 'id', identifier),
    entryField('title', 'name', text),
    entryField('content', 'content', text),
    entryField('note', 'description', text),
    entryField('kind', 'tag', text),
    entryField('keys', 'keys', list),
    entryField('secondaryKeys', 'secondaryKeys', list),
    entryField('selective', 'selective', flag),
    entryField(
      'selectiveLogic',
      'selectiveLogic',
      worded<Logic>({ any: ['or', 'and'], not_all: ['not_all'], not_any: ['not'], all: ['and_all'] }),
    ),
    entryField('enabled', 'enabled', flag),
    entryField('constant', 'constant', flag),
    entryField('order', 'order', number),
    entryField(
      'position',
      'position',
      worded<Position>({
        before_char: [0],
        after_char: [1],
        depth: [2],
        outlet: [7],
        before_examples: [1],
        after_examples: [1],
        note_top: [1],
        note_bottom: [1],
      }),
    ),
    entryField('role', 'role', wordedRole),
    entryField('caseSensitive', 'caseSensitive', flag),
    useRegex,
    entryField('folderRef', 'folderId', text),
    ...SILLYTAVERN_SETTINGS.filter(([field]) => SHARED_SETTINGS.includes(field)).map((row) =>
      mapRow(row, row[2]),
    ),
    chanceApplies,
  ],
  blank: {
    id: '',
    name: '',
    content: '',
    description: '',
    keys: [],
    secondaryKeys: [],
    enabled: true,
    constant: false,
    selective: false,
    selectiveLogic: 'or',
    probability: null,
    scanDepth: null,
    useRegex: false,
    position: 0,
    depth: 4,
    order: 100,
    role: 'system',
    folderId: null,
    locked: false,
    delayUntilRecursion: false,
  },
  bookkeeping: [['lorebookId'], ['createdAt'], ['updatedAt'], ['embedding']],
  conversions: [...USUAL_CONVERSIONS, unusedChanceLeftOut],
  cautions: [decoratorsAsText],
});

const CONDITION = /^(ephemeral|activationConditions|schedule|decisionMode|\w+FilterMode)$/;
const IDLE: readonly Json[] = [null, false, 0, 'any', 'off', 'none'];

function conditionNotices(entries: readonly Entry[]): Notice[] {
  return namesNotice(
    entries,
    {
      code: 'conditions-not-run',
      says: (fields) => m('Some entries have conditions that Lorebench cannot run: {fields}', { fields }),
      detail: m('The file keeps them. In the test and in other apps, these entries fire without them.'),
    },
    (row) =>
      Object.entries(row).flatMap(([name, value = null]) =>
        CONDITION.test(name) && !IDLE.includes(value) && !isBlank(value) && !isEmptyObject(value) ? name : [],
      ),
  );
}

export const marinaraLorebook: Layout = {
  id: 'marinara',
  format: 'marinara',
  app: APP,
  ending: 'marinara.json',
  matches: (file) => getAt(file, ['type']) === 'marinara_lorebook',
  bookPath: ['data'],
  rowsMember: 'entries',
  book: {
    ...plainBook('marinara', { lorebook: {}, entries: [], folders: [] }),
    mappings: [
      bookField('name', 'lorebook.name', text),
      bookField('description', 'lorebook.description', text),
      bookField('scanDepth', 'lorebook.scanDepth', number),
      bookField('tokenBudget', 'lorebook.tokenBudget', number),
      bookField('recursiveScanning', 'lorebook.recursiveScanning', flag),
    ],
    bookkeeping: [['folders'], ['lorebook', 'id']],
  },
  entry: ENTRY,
  ids: UUID_IDS,
  folders: {
    listedIn: 'folders',
    obeysOff: true,
    nests: true,
    makeRef: uuidFrom,
    dialect: {
      family: 'marinara',
      fields: FOLDER_VALUES,
      mappings: [
        folderField('name', 'name', text),
        folderField('ref', 'id', text),
        folderField('parentRef', 'parentFolderId', text),
        folderField('off', 'enabled', negatedFlag),
      ],
      blank: { id: '', name: '', enabled: true, parentFolderId: null, order: 0 },
      bookkeeping: [['lorebookId'], ['order'], ['createdAt'], ['updatedAt']],
    },
  },
  warnings: (entries, book) => [
    ...bookOffNotices(APP, flag.read(getAt(book, ['lorebook', 'enabled']) ?? true) === false),
    ...rowsNotice(
      entries,
      {
        code: 'logic-unclear',
        message: m('The logic “and” is read as any of the secondary keys'),
        detail: m(
          'In Marinara Engine of May 2026 it meant all of them. The file does not say which is meant.',
        ),
      },
      (row, { secondaryKeys }) => row.selectiveLogic === 'and' && secondaryKeys.length > 1,
    ),
    ...conditionNotices(entries),
  ],
};

/** Marinara's own 2 is at a depth, so nothing can stand above the author's note. */
function worldPosition(depth: number): Codec<Position> {
  return {
    ...numberedPosition,
    read: (json) => (number.read(json) === 2 ? 'depth' : numberedPosition.read(json)),
    write: (position) =>
      position === 'depth'
        ? depth
        : numberedPosition.write(position === 'note_top' ? 'note_bottom' : position),
  };
}

/** SillyTavern gives every entry a switch for its chance, so a world that has those is no longer Marinara's. */
function isCompatibleExport(file: Json): file is JsonObject {
  return (
    isJsonObject(file) &&
    hasAny(file.extensions, 'marinara') &&
    someRow(file.entries, (row) => hasAny(row, 'key')) &&
    !someRow(file.entries, (row) => hasAny(row, 'useProbability'))
  );
}

function worldEntry(own: readonly Mapping<EntryValues>[]): Layout['entry'] {
  const replaced = own.flatMap(({ fields }) => fields);
  const { useProbability: _, ...blank } = sillyTavernWorld.entry.blank;
  return {
    ...sillyTavernWorld.entry,
    family: 'marinara-world',
    mappings: [
      ...sillyTavernWorld.entry.mappings.filter(
        ({ fields }) => !fields.some((one) => replaced.includes(one)),
      ),
      ...own,
    ],
    blank: replaced.includes('useRegex') ? { ...blank, useRegex: false } : blank,
    conversions: [
      ...USUAL_CONVERSIONS,
      unusedChanceLeftOut,
      ...(replaced.includes('useRegex') ? [] : [patternsInSlashes]),
    ],
    cautions: [decoratorsAsText],
  };
}

/** Its "compatible" export, which is a SillyTavern world but for a few meanings. */
export const marinaraWorld: Layout = {
  ...sillyTavernWorld,
  id: 'marinara-world',
  format: 'marinara',
  app: APP,
  matches: (file) => isCompatibleExport(file) && someRow(file.entries, (row) => hasAny(row, 'useRegex')),
  book: { ...sillyTavernWorld.book, family: 'marinara-world', bookkeeping: [['extensions', 'marinara']] },
  entry: worldEntry([entryField('position', 'position', worldPosition(4)), useRegex, chanceApplies]),
  warnings: conditionNotices,
};

const oldEntry = worldEntry([
  entryField('position', 'position', worldPosition(2)),
  entryField(
    'selectiveLogic',
    'selectiveLogic',
    worded<Logic>({ all: [0], any: [1], not_any: [2], not_all: [2] }),
  ),
  chanceApplies,
]);

export const marinaraOldWorld: Layout = {
  ...marinaraWorld,
  id: 'marinara-old-world',
  matches: isCompatibleExport,
  entry: { ...oldEntry, family: 'marinara-old-world', blank: { ...oldEntry.blank, selectiveLogic: 1 } },
};
