import { POSITIONS_BY_NUMBER, type Entry, type Logic, type Position } from '../../model/entry';
import type { EntryField } from '../../model/entry-fields';
import type { CardFormat } from '../../model/formats';
import { isJsonObject, type Json, type JsonObject } from '../../model/json';
import { m } from '../../model/words/message';
import { USUAL_CONVERSIONS } from '../conversions/common';
import { decoratorsAsText } from '../conversions/from-decorators';
import type { Notice } from '../draft';
import { flag, identifier, list, negatedFlag, number, numbered, text, type Codec } from '../mapping/codecs';
import type { Dialect } from '../mapping/dialect';
import type { Mapping } from '../mapping/mapping';
import { getAt } from '../mapping/paths';
import type { EntryValues } from '../mapping/values';
import { bareBook, CARD_BOOKS, lorebookV3 } from './card-book';
import { nearestPosition, rowsNotice } from './doubts';
import { UUID_IDS } from './ids';
import { bookField, entryField, hasAny, plainBook, someRow, type Layout } from './layout';
import { entryDialect, mapRow, numberedLogic, SILLYTAVERN_SETTINGS, wordedRole } from './shared-fields';

const APP = 'Lumiverse';
const [AT_MARKER, OUTLET] = [7, 8];

const ownLogic = numbered<Logic>(['all', 'not_any', 'any', 'not_all']);

/** A prompt marker is no position of ours, so it is read as unset. */
const ownPosition: Codec<Position> = {
  read(json) {
    const place = number.read(json) ?? -1;
    return place === AT_MARKER ? undefined : place === OUTLET ? 'outlet' : POSITIONS_BY_NUMBER[place];
  },
  fits: (json) => typeof json === 'number' && json >= 0 && json <= OUTLET,
  write: (position) => (position === 'outlet' ? OUTLET : POSITIONS_BY_NUMBER.indexOf(position)),
};

const SNAKE_SETTINGS: readonly EntryField[] = [
  'outletName',
  'probability',
  'scanDepth',
  'groupOverride',
  'groupWeight',
  'sticky',
  'cooldown',
  'delay',
  'preventRecursion',
  'excludeRecursion',
  'delayUntilRecursion',
  'vectorized',
  'automationId',
];

/** The settings that a card's book has in `extensions`, and the other two files on the entry. */
function settings(prefix: string): Mapping<EntryValues>[] {
  return [
    entryField('priority', `${prefix}priority`, number),
    entryField('useRegex', `${prefix}use_regex`, flag),
    ...SILLYTAVERN_SETTINGS.filter(([field]) => SNAKE_SETTINGS.includes(field)).map((row) =>
      mapRow(row, prefix + row[3]),
    ),
  ];
}

const ON_EVERY_ENTRY = [
  entryField('title', 'comment', text),
  entryField('content', 'content', text),
  entryField('constant', 'constant', flag),
  entryField('selective', 'selective', flag),
  entryField('position', 'position', ownPosition),
  entryField('depth', 'depth', number),
  entryField('role', 'role', wordedRole),
  entryField('caseSensitive', 'case_sensitive', flag),
  entryField('matchWholeWords', 'match_whole_words', flag),
];

const CARD_NAMES = [
  entryField('keys', 'keys', list),
  entryField('secondaryKeys', 'secondary_keys', list),
  entryField('enabled', 'enabled', flag),
  entryField('order', 'insertion_order', number),
  entryField('group', 'group', text),
];

const BLANK = {
  comment: '',
  content: '',
  constant: false,
  selective: false,
  position: 0,
  depth: 4,
  role: null,
};
const CARD_BLANK = { ...BLANK, keys: [], secondary_keys: [], enabled: true, insertion_order: 100 };

/** What an import into Lumiverse leaves in `extensions`. The entry's own fields win, so these go to no other format. */
function staleSettings(mappings: readonly Mapping<EntryValues>[]): string[][] {
  const mapped = mappings.flatMap(({ fields }) => fields);
  return SILLYTAVERN_SETTINGS.filter(([field]) => mapped.includes(field))
    .flatMap(([, , world, card]) => [world, card])
    .concat('position', 'case_sensitive', 'selective_logic', 'use_probability', 'use_regex', 'uid')
    .map((name) => ['extensions', name]);
}

function entryOf(family: string, own: Mapping<EntryValues>[], blank: JsonObject): Dialect<EntryValues> {
  const mappings = [...ON_EVERY_ENTRY, ...own];
  return entryDialect({
    family,
    mappings,
    blank,
    bookkeeping: staleSettings(mappings),
    conversions: USUAL_CONVERSIONS,
    cautions: [decoratorsAsText],
  });
}

function markerNotices(entries: readonly Entry[]): Notice[] {
  return rowsNotice(entries, nearestPosition('wi_marker'), ({ position }) => Number(position) === AT_MARKER);
}

function bookOf(entries: Json): Layout['book'] {
  return {
    ...plainBook('lumiverse', { name: '', description: '', entries }),
    mappings: [bookField('name', 'name', text), bookField('description', 'description', text)],
    bookkeeping: [['type'], ['version'], ['exported_at']],
  };
}

export const lumiverseBook: Layout = {
  id: 'lumiverse',
  format: 'lumiverse',
  app: APP,
  matches: (file) => getAt(file, ['type']) === 'lumiverse_world_book',
  bookPath: [],
  rowsMember: 'entries',
  book: bookOf([]),
  ids: UUID_IDS,
  entry: entryOf(
    'lumiverse',
    [
      entryField('fileId', 'uid', identifier),
      entryField('keys', 'key', list),
      entryField('secondaryKeys', 'keysecondary', list),
      entryField('enabled', 'disabled', negatedFlag),
      entryField('order', 'order_value', number),
      entryField('group', 'group_name', text),
      entryField('selectiveLogic', 'selective_logic', ownLogic),
      entryField('useProbability', 'use_probability', flag),
      ...settings(''),
    ],
    { ...BLANK, uid: '', key: [], keysecondary: [], disabled: false, order_value: 100, selective_logic: 2 },
  ),
  warnings: markerNotices,
};

/** What it calls its SillyTavern export. */
export const lumiverseWorld: Layout = {
  ...lumiverseBook,
  id: 'lumiverse-world',
  matches: (file) =>
    isJsonObject(file) &&
    isJsonObject(file.entries) &&
    someRow(
      file.entries,
      (row) =>
        hasAny(row, 'keys') &&
        !hasAny(row, 'key') &&
        hasAny(row, 'selectiveLogic', 'useProbability') &&
        hasAny(row, 'match_whole_words', 'prevent_recursion', 'group_weight', 'scan_depth'),
    ),
  book: bookOf({}),
  entry: entryOf(
    'lumiverse-world',
    [
      entryField('fileId', 'uid', identifier),
      ...CARD_NAMES,
      entryField('selectiveLogic', 'selectiveLogic', numberedLogic),
      entryField('useProbability', 'useProbability', flag),
      ...settings(''),
    ],
    { ...CARD_BLANK, uid: '', selectiveLogic: 0, useProbability: true, group_weight: 100 },
  ),
  warnings: (entries) => [
    ...rowsNotice(
      entries,
      {
        code: 'logic-unclear',
        message: m('The logic of the secondary keys is read by SillyTavern’s numbers'),
        detail: m('Lumiverse means something else by them, and does not renumber on export. Check each.'),
      },
      (_, { secondaryKeys }) => secondaryKeys.length > 0,
    ),
    ...markerNotices(entries),
  ],
};

const CARD_ROWS = {
  app: APP,
  folders: undefined,
  isForOneApp: true,
  warnings: markerNotices,
  entry: entryOf(
    'lumiverse-card',
    [
      entryField('fileId', 'id', identifier),
      ...CARD_NAMES,
      entryField('selectiveLogic', 'extensions.selective_logic', ownLogic),
      entryField('useProbability', 'extensions.use_probability', flag),
      ...settings('extensions.'),
    ],
    { ...CARD_BLANK, extensions: { selective_logic: 2, uid: '' } },
  ),
};

/** Another app keeps these `extensions` when it saves the book, but writes the position as a word. */
function hasOwnRows(book: Json | undefined): boolean {
  return someRow(
    getAt(book, ['entries']),
    ({ extensions, position }) =>
      hasAny(extensions, 'selective_logic') && hasAny(extensions, 'uid') && typeof position !== 'string',
  );
}

function cardBook(format: CardFormat): Layout {
  return { ...CARD_BOOKS[format], ...CARD_ROWS, id: `lumiverse-${format}`, matchesInCard: hasOwnRows };
}

/** Its `character_book`: in a card, alone, or as a V3 lorebook. */
export const LUMIVERSE_CARD_BOOKS: readonly Layout[] = [
  cardBook('card_v2'),
  cardBook('card_v3'),
  { ...bareBook, ...CARD_ROWS, id: 'lumiverse-bare-book', format: 'lumiverse', matches: hasOwnRows },
  {
    ...lorebookV3,
    ...CARD_ROWS,
    id: 'lumiverse-v3-book',
    format: 'lumiverse',
    matches: (file) => hasOwnRows(getAt(file, ['data'])),
  },
];
