import type { Position } from '../../model/entry';
import type { Json, JsonObject } from '../../model/json';
import {
  agnaiWildcards,
  allKeysAsSecondary,
  isSlashed,
  keysInUse,
  patternsInSlashes,
  USUAL_CONVERSIONS,
  usesSecondaryKeys,
  type EntryCaution,
  type EntryConversion,
} from '../conversions/common';
import { decoratorsAsFields, decoratorsRemoved } from '../conversions/from-decorators';
import { flag, identifier, list, negatedFlag, number, text, type Codec } from '../mapping/codecs';
import { mapTitle, type Mapping } from '../mapping/mapping';
import { getAt, setAt } from '../mapping/paths';
import type { EntryValues } from '../mapping/values';
import { entryField, folderField, hasAny } from './layout';
import {
  entryDialect,
  folderRows,
  mapRow,
  modeField,
  numberedPosition,
  SILLYTAVERN_SETTINGS,
} from './shared-fields';

const EXTENDED_POSITION = ['extensions', 'position'];
const isSpecPosition = (position: Json | undefined): boolean =>
  position === 'before_char' || position === 'after_char';

/** The spec has two words. SillyTavern's number in `extensions` says the rest, and wins. */
const position: Mapping<EntryValues> = {
  fields: ['position'],
  paths: [['position'], EXTENDED_POSITION],
  reader: 'app',
  read(record, into, onUntidy) {
    const [extended, word] = [getAt(record, EXTENDED_POSITION), record.position].map(
      (json) => json ?? undefined,
    );
    const read = (json: NonNullable<Json> | undefined): Position | undefined =>
      json === undefined ? undefined : numberedPosition.read(json);
    const found = read(extended) ?? read(word);
    if (found) into.position = found;
    if (word !== undefined && !isSpecPosition(word))
      onUntidy?.(position, ['position'], word !== '' && !found);
  },
  write(record, { position: wanted }, { standard }) {
    const numbered = wanted && numberedPosition.write(wanted);
    const staysNumber = typeof record.position === 'number' && !standard;
    const word = wanted && (wanted === 'before_char' ? wanted : 'after_char');
    setAt(record, ['position'], staysNumber ? numbered : (word ?? 'before_char'));
    const isNeeded = wanted !== undefined && !isSpecPosition(wanted) && !staysNumber;
    if (isNeeded || getAt(record, EXTENDED_POSITION) !== undefined)
      setAt(record, EXTENDED_POSITION, numbered);
  },
};

const useRegexFlag = entryField('useRegex', 'use_regex', flag, { aliases: ['useRegex'] });

/** SillyTavern writes `use_regex: true` on every entry, and means nothing by it. Its own extensions give it away. */
const useRegex: Mapping<EntryValues> = {
  ...useRegexFlag,
  read(record, into, onUntidy) {
    useRegexFlag.read(record, into, onUntidy);
    if (into.useRegex && hasAny(record.extensions, 'position', 'display_index', 'exclude_recursion'))
      delete into.useRegex;
  },
};

const MAPPINGS = [
  entryField('fileId', 'id', identifier, { aliases: ['uid'] }),
  entryField('keys', 'keys', list, { aliases: ['key', 'keywords'] }),
  entryField('secondaryKeys', 'secondary_keys', list, { aliases: ['secondaryKeys', 'keysecondary'] }),
  mapTitle<EntryValues>('comment', 'name', text),
  entryField('content', 'content', text),
  entryField('enabled', 'enabled', flag, { aliases: [['disable', negatedFlag]] }),
  entryField('constant', 'constant', flag),
  entryField('selective', 'selective', flag),
  entryField('order', 'insertion_order', number, { aliases: ['insertionOrder', 'order'] }),
  entryField('priority', 'priority', number),
  entryField('caseSensitive', 'extensions.case_sensitive', flag, {
    twin: 'case_sensitive',
    aliases: ['caseSensitive'],
    mirrors: ['extensions.risu_case_sensitive', 'extensions.caseSensitive'],
  }),
  position,
  modeField,
  entryField('folderRef', 'folder', text),
  // Chub puts some of these beside `extensions` too, and some into it under their world-file names.
  ...SILLYTAVERN_SETTINGS.map((row) => {
    const [, , world, card] = row;
    const aliases = world === card ? [world] : [`extensions.${world}`, world];
    return mapRow(row, `extensions.${card}`, { aliases, reader: 'sillytavern' });
  }),
];

/** Whether a key means the same as a pattern and as plain text. */
const isLiteral = (key: string): boolean => !/[\\^$.*+?()[\]{}|]/.test(key);

const patternsFlagged: EntryConversion = {
  code: 'patterns-flagged',
  covers: ['keys'],
  quiet: true,
  message: (entries) => `“Keys are patterns” is switched on for keys in slashes: ${entries}`,
  rewrite(values, { origin, record }) {
    const { keys = [], useRegex, constant } = values;
    // With the flag on, the spec ignores "constant" and secondary keys.
    if (useRegex || constant || usesSecondaryKeys(values)) return undefined;
    if (record.use_regex === true || origin === 'card_v3' || origin === 'lorebook_v3') return undefined;
    const fits = keys.some(isSlashed) && keys.every((key) => isSlashed(key) || isLiteral(key));
    return fits ? { set: { useRegex: true } } : undefined;
  },
};

const CAUTIONS: EntryCaution[] = [
  agnaiWildcards,
  {
    code: 'odd-order',
    message: (entries) => `The order is negative or has a fraction: ${entries}`,
    detail: 'Strict readers of cards refuse that.',
    applies: ({ order = 0 }) => order < 0 || !Number.isInteger(order),
  },
];

const V3_CAUTIONS: EntryCaution[] = [
  {
    code: 'bare-patterns',
    message: (entries) => `SillyTavern and RisuAI read a pattern without slashes as plain text: ${entries}`,
    applies: (values) =>
      Boolean(values.useRegex) && keysInUse(values).some((key) => !isSlashed(key) && !isLiteral(key)),
  },
  {
    code: 'unflagged-patterns',
    message: (entries) => `Only SillyTavern runs the keys in slashes as patterns: ${entries}`,
    detail:
      'Other apps need “Keys are patterns”, under which they ignore secondary keys and “Always active”.',
    applies: (values, { record }) =>
      record.use_regex !== true && !values.constant && keysInUse(values).some(isSlashed),
  },
];

const BLANK: JsonObject = {
  keys: [],
  content: '',
  extensions: {},
  enabled: true,
  insertion_order: 100,
  name: '',
  comment: '',
  selective: false,
  secondary_keys: [],
  constant: false,
  position: 'before_char',
};
const REQUIRED = ['keys', 'content', 'extensions', 'enabled', 'insertion_order'];
const SHARED = {
  family: 'card',
  keepsExtensions: true,
  bookkeeping: [['addMemo'], ['extensions', 'addMemo']],
};

export const V3_ENTRY = entryDialect({
  ...SHARED,
  mappings: [...MAPPINGS, useRegex],
  blank: { ...BLANK, use_regex: false },
  required: [...REQUIRED, 'use_regex'],
  conversions: [...USUAL_CONVERSIONS, allKeysAsSecondary, patternsFlagged],
  cautions: [...CAUTIONS, ...V3_CAUTIONS],
});

const v2Decorators = decoratorsAsFields(MAPPINGS.flatMap((mapping) => mapping.fields));

export const V2_ENTRY = entryDialect({
  ...SHARED,
  mappings: [...MAPPINGS, { ...useRegex, reader: 'nobody' }],
  blank: BLANK,
  required: REQUIRED,
  conversions: [
    ...USUAL_CONVERSIONS,
    allKeysAsSecondary,
    v2Decorators.conversion,
    decoratorsRemoved,
    patternsInSlashes,
  ],
  cautions: [...CAUTIONS, v2Decorators.caution],
});

/** A folder's only key. */
const soleKey: Codec<string> = {
  read: (json) => (typeof json === 'string' ? json : list.read(json)?.[0]),
  fits: list.fits,
  write: (key) => [key],
};

export const CARD_FOLDERS = folderRows({
  family: 'card',
  blank: { ...BLANK, use_regex: false, mode: 'folder' },
  mappings: [
    folderField('ref', 'keys', soleKey),
    folderField(
      'name',
      'name',
      { ...text, read: (json) => text.read(json) || undefined },
      { twin: 'comment' },
    ),
  ],
  // Other editors give a folder's row all the settings of an entry.
  bookkeeping: MAPPINGS.flatMap((mapping) => mapping.paths).filter(([name]) => name !== 'content'),
});
