import type { Position } from '../../model/entry';
import type { Json, JsonObject } from '../../model/json';
import { splitDecorators } from '../../model/syntax/decorators';
import { m } from '../../model/words/message';
import {
  agnaiWildcards,
  allKeysAsSecondary,
  isLiteral,
  isSlashed,
  patternsInSlashes,
  USUAL_CONVERSIONS,
  usesSecondaryKeys,
  type EntryCaution,
  type EntryConversion,
} from '../conversions/common';
import { offForRisuAi, SPELT_OUT_FOR_AGNAI, SPELT_OUT_FOR_RISUAI } from '../conversions/for-card-readers';
import { decoratorsAsFields, decoratorsRemoved } from '../conversions/from-decorators';
import { flag, identifier, list, negatedFlag, number, text, type Codec } from '../mapping/codecs';
import type { Circumstances, Dialect, Rewrite } from '../mapping/dialect';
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
    return mapRow(row, `extensions.${card}`, { aliases });
  }),
];

const patternsFlagged: EntryConversion = {
  code: 'patterns-flagged',
  covers: ['keys'],
  quiet: true,
  message: m('“Keys are patterns” is switched on for keys in slashes'),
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
    message: m('The order is negative or has a fraction'),
    detail: m('Strict readers of cards refuse that.'),
    applies: ({ order = 0 }) => order < 0 || !Number.isInteger(order),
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

const MAPPED_FIELDS = MAPPINGS.flatMap((mapping) => mapping.fields);

export const V3_ENTRY = entryDialect({
  ...SHARED,
  mappings: [...MAPPINGS, useRegex],
  blank: { ...BLANK, use_regex: false },
  required: [...REQUIRED, 'use_regex'],
  conversions: [...USUAL_CONVERSIONS, allKeysAsSecondary, patternsFlagged],
  cautions: CAUTIONS,
});

// RisuAI would add a delay to the decorator's, which it counts in another way.
const v3Decorators = decoratorsAsFields(MAPPED_FIELDS.filter((field) => field !== 'delay'));

/** In a card, which more apps read than a V3 lorebook. */
export const V3_CARD_ENTRY: Dialect<EntryValues> = {
  ...V3_ENTRY,
  conversions: [
    ...USUAL_CONVERSIONS,
    allKeysAsSecondary,
    {
      ...v3Decorators.conversion,
      mends: true,
      message: m('Decorators are also written as settings, for apps that ignore them'),
      rewrite(values: EntryValues, circumstances: Circumstances): Rewrite<EntryValues> | undefined {
        // With that switch, RisuAI would roll for the field and again for the decorator.
        const { useProbability, ...set } = v3Decorators.conversion.rewrite(values, circumstances)?.set ?? {};
        // A fallback switches it off only where the line above is unknown, which SillyTavern works out for itself.
        if (!splitDecorators(values.content ?? '').lines.some((line) => line.startsWith('@@dont_activate')))
          delete set.enabled;
        return Object.keys(set).length > 0 ? { set } : undefined;
      },
    },
    patternsFlagged,
    offForRisuAi,
    ...SPELT_OUT_FOR_RISUAI,
  ],
};

const v2Decorators = decoratorsAsFields(MAPPED_FIELDS);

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
    offForRisuAi,
    ...SPELT_OUT_FOR_RISUAI,
    ...SPELT_OUT_FOR_AGNAI,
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
