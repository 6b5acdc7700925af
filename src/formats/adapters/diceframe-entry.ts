import type { Logic } from '../../model/entry';
import type { JsonObject } from '../../model/json';
import { splitAtCommas } from '../../model/syntax/keys';
import { FOR_DICEFRAME } from '../conversions/for-diceframe';
import {
  flag,
  identifier,
  level,
  list,
  negatedFlag,
  number,
  text,
  worded,
  type Codec,
} from '../mapping/codecs';
import type { Dialect } from '../mapping/dialect';
import { mapTitle, type Mapping } from '../mapping/mapping';
import { getAt, objectAt, pathOf, setAt } from '../mapping/paths';
import { ENTRY_VALUES, type EntryValues } from '../mapping/values';
import { COLUMN_DEFAULTS, SCORING_WORDS } from './diceframe-columns';
import { entryField } from './layout';
import { DICEFRAME_OWN, mapRow, type FieldRow } from './shared-fields';

/** While a download is unpacked, each row holds its twin from `native_backup` under this name. */
export const BACKUP_ROW = 'native_backup';

/** To DiceFrame, `and` means any. */
const logic = worded<Logic>({
  any: ['and_any', 'and', 'any', 'or', 0],
  not_all: ['not_all', 1],
  not_any: ['not_any', 2],
  all: ['and_all', 'all', 3],
});

const scoring: Codec<boolean> = {
  read: (json) => SCORING_WORDS.includes(text.read(json) ?? '') || undefined,
  fits: text.fits,
  write: (isOn) => (isOn ? 'score' : ''),
};

const levelAsFlag: Codec<number> = { ...level, write: (value) => value > 0 };

/** Each field's name in an exported entry, and its column if that is another. */
const FIELDS: readonly FieldRow<[name: string, column?: string]>[] = [
  ['fileId', identifier, 'id'],
  ['content', text, 'content'],
  ['keys', list, 'keys', 'keywords'],
  ['secondaryKeys', list, 'secondary_keys'],
  ['constant', flag, 'constant', 'is_constant'],
  ['order', number, 'insertion_order', 'order'],
  ['priority', number, 'priority'],
  ['selective', flag, 'selective'],
  ['selectiveLogic', logic, 'selective_logic'],
  ['useRegex', flag, 'use_regex'],
  ['caseSensitive', flag, 'case_sensitive'],
  ['matchWholeWords', flag, 'match_whole_words'],
  ['recursionLimit', number, 'scan_depth'],
  ['probability', number, 'probability'],
  ['groupWeight', number, 'group_weight'],
  ['groupOverride', flag, 'prioritize_inclusion'],
  ['useGroupScoring', scoring, 'group_scoring'],
  ['sticky', number, 'sticky'],
  ['cooldown', number, 'cooldown'],
  ['delay', number, 'delay'],
  ['vectorActivation', text, 'vector_activation'],
  ['promptSlot', text, 'prompt_slot'],
  ['excludeRecursion', flag, 'non_recursable'],
  ['preventRecursion', flag, 'prevent_further_recursion'],
  ['delayUntilRecursion', levelAsFlag, 'delay_until_recursion'],
  ['recursionLevel', number, 'recursion_level'],
];

const MISSING: EntryValues = { selective: true, groupWeight: 1, priority: 0 };

/** An entry's groups are its list and the older single name together. */
const GROUP_PATHS = ['groups', 'group', `${BACKUP_ROW}.groups`, `${BACKUP_ROW}.group`].map(pathOf);

const groups: Mapping<EntryValues> = {
  fields: ['group'],
  paths: GROUP_PATHS,
  reader: 'app',
  read(record, into) {
    const names = GROUP_PATHS.flatMap((path) => list.read(getAt(record, path) ?? []) ?? []);
    if (names.length > 0) into.group = [...new Set(names)].join(', ');
  },
  write(record, { group = '' }) {
    const names = splitAtCommas(group);
    const onlySingle = record.groups === undefined && record.group !== undefined && names.length < 2;
    for (const path of GROUP_PATHS) {
      const previous = getAt(record, path);
      if (path.at(-1) === 'groups') {
        if (previous !== undefined || (path.length === 1 && !onlySingle)) setAt(record, path, names);
      } else if (previous !== undefined) setAt(record, path, onlySingle ? (names[0] ?? '') : '');
    }
  },
};

/** No member says so: every pattern in DiceFrame's files is Python's. */
const python: Mapping<EntryValues> = {
  fields: ['patternDialect'],
  paths: [],
  reader: 'app',
  read: (_, into) => void (into.patternDialect = 'python'),
  write: () => undefined,
};

function mappings(asColumns: boolean): Mapping<EntryValues>[] {
  const inBackup = (column: string): string[] => (asColumns ? [] : [`${BACKUP_ROW}.${column}`]);
  return [
    mapTitle<EntryValues>('name', 'comment', text, inBackup('name')),
    entryField('enabled', 'enabled', flag, {
      aliases: [['disabled', negatedFlag]],
      mirrors: inBackup('enabled'),
    }),
    ...FIELDS.map((row) => {
      const [field, , name, column = name] = row;
      const [own, other] = asColumns ? [column, name] : [name, column];
      return mapRow(row, own, {
        aliases: own === other ? [] : [other],
        mirrors: inBackup(column),
        missing: MISSING[field],
      });
    }),
    ...DICEFRAME_OWN.map((row) => {
      const [field, , name] = row;
      if (asColumns) return mapRow(row, name);
      const extension = mapRow(row, `extensions.diceframe.${name}`, { mirrors: [name, ...inBackup(name)] });
      if (field === 'regexExecutable') return extension;
      // A value at the top of the entry wins, unless it is empty text.
      const top = mapRow(row, name);
      return {
        ...extension,
        read: (record, into, onUntidy) =>
          (record[name] ?? '') === '' ? extension.read(record, into, onUntidy) : top.read(record, into),
      } satisfies Mapping<EntryValues>;
    }),
    groups,
    python,
  ];
}

const SHARED = {
  fields: ENTRY_VALUES,
  ...FOR_DICEFRAME,
  cardMembers: (row: JsonObject) => objectAt(row, ['extensions', '_external_raw']),
  bookkeeping: [
    BACKUP_ROW,
    'world_id',
    'book_id',
    'created_at',
    'updated_at',
    'extensions_json',
    'provenance_json',
    'extensions._external_raw',
  ].map(pathOf),
};

const BLANK: JsonObject = {
  id: '',
  keys: [],
  ...COLUMN_DEFAULTS,
  constant: false,
  insertion_order: 100,
  selective_logic: 'and_any',
  extensions: { diceframe: {} },
};
/** An entry of a `lorebook_v3` file. */
export const EXPORTED_ENTRY: Dialect<EntryValues> = {
  ...SHARED,
  family: 'diceframe',
  mappings: mappings(false),
  blank: BLANK,
  required: ['keys', 'content', 'insertion_order', 'selective', 'scan_depth'],
  keepsExtensions: true,
};

/** A row of the database, which is also what the old editor and world templates hold. */
export const DATABASE_ENTRY: Dialect<EntryValues> = {
  ...SHARED,
  family: 'diceframe-row',
  mappings: mappings(true),
  blank: { id: '', name: '', keywords: [], content: '', tier: 'background' },
};
