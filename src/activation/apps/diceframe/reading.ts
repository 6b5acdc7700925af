import { TIERS } from '../../../formats/adapters/diceframe-columns';
import type { DeliveredRow } from '../../../formats/delivery';
import { LOGICS, type Logic } from '../../../model/entry';
import type { Id } from '../../../model/ids';
import type { Json, JsonObject } from '../../../model/json';
import { splitAtCommas } from '../../../model/syntax/keys';
import { passesDiceFrameImport } from '../../../model/syntax/pattern-dialects';
import type { DeliveredBook, KeyOptions, ReadEntry } from '../../app-rules';
import { DeadKey, type Key } from '../../keys/key';
import { numberOf, objectOf, textOf, textsOf } from '../../row-values';
import type { ActingFields, Bar } from '../../traits';
import { POSITION_WITHOUT_ORDER, unknownTier } from './import-faults';
import { diceFrameKey } from './keys';

/** An entry as DiceFrame's database holds it. */
export interface StoredEntry extends ReadEntry {
  readonly bookId: Id;
  /** Its `id` in the file, if it has one. */
  readonly fileId: string | undefined;
  readonly content: string;
  readonly enabled: boolean;
  readonly constant: boolean;
  readonly matchMode: Logic;
  readonly selective: boolean;
  readonly selectiveLogic: Logic;
  /** None of its keys can match, since it has `use_regex` without `regex_executable`. */
  readonly isInert: boolean;
  readonly allowsFuzzy: boolean;
  readonly keyOptions: KeyOptions;
  /** What DiceFrame stores and shows, and its scan has no use for. */
  readonly extras: ActingFields;
  readonly vectorActivation: string;
  readonly visibleTo: readonly string[];
  readonly links: readonly string[];
  readonly tier: number;
  readonly order: number;
  readonly priority: number;
  readonly probability: number;
  readonly sticky: number;
  readonly cooldown: number;
  readonly delay: number;
  readonly groups: readonly string[];
  readonly groupWeight: number;
  readonly groupScoring: string;
  readonly isPrioritised: boolean;
  readonly nonRecursable: boolean;
  readonly wakesNoOthers: boolean;
  readonly waitsForRecursion: boolean;
  readonly recursionLevel: number;
  /** Its `scan_depth`, which is the last pass that may reach it. 0 is no limit. */
  readonly passLimit: number;
  /** Why this row makes the import of its whole book fail. */
  readonly importFault: Bar | undefined;
  /** Its `fileId`, or else its place in the file. Set whenever the books are taken in. */
  rowId: string;
}

const SELECTIVE_LOGICS = new Map<string, Logic>([
  ['not_all', 'not_all'],
  ['1', 'not_all'],
  ['not_any', 'not_any'],
  ['2', 'not_any'],
  ['and_all', 'all'],
  ['all', 'all'],
  ['3', 'all'],
]);

function unlessBlank(value: Json | undefined): Json | undefined {
  return value === '' ? undefined : (value ?? undefined);
}

function listOf(value: Json | undefined): string[] {
  if (typeof value === 'string') return splitAtCommas(value);
  return textsOf(value)
    .map((item) => item.trim())
    .filter((item) => item !== '');
}

function importFault(record: JsonObject, tier: string): Bar | undefined {
  if (!TIERS.includes(tier)) return unknownTier(tier);
  const lacksOrder = (record.insertion_order ?? record.order) == null && Boolean(record.position);
  return lacksOrder && numberOf(record.position) === undefined ? POSITION_WITHOUT_ORDER : undefined;
}

export function readStoredEntry({ id, record }: DeliveredRow, book: DeliveredBook): StoredEntry {
  const isImported = !book.isStored;
  const own = objectOf(objectOf(record.extensions).diceframe);
  const field = (name: string, alias = name): Json | undefined =>
    unlessBlank(record[name]) ?? unlessBlank(record[alias]) ?? unlessBlank(own[name]);
  // A stored book may come as rows of the database, in which a few fields have other names.
  const column = (name: string): Json | undefined => (isImported ? undefined : record[name]);
  const number = (name: string, fallback = 0, alias = name): number =>
    Math.trunc(numberOf(field(name, alias)) ?? fallback);
  const word = (name: string, alias = name): string => textOf(field(name, alias)).trim().toLowerCase();
  // Bug: the importer takes 0 for unset.
  const hundredUnlessSet = (name: string, alias = name): number =>
    number(name, 100, alias) || (isImported ? 100 : 0);

  const options = {
    useRegex: Boolean(field('use_regex')),
    caseSensitive: Boolean(field('case_sensitive')),
    wholeWords: Boolean(field('match_whole_words')),
  };
  const primary = listOf(field('keys', 'key') ?? column('keywords'));
  const isInert =
    options.useRegex &&
    (!(own.regex_executable ?? column('regex_executable') ?? true) ||
      (isImported && !primary.every(passesDiceFrameImport)));
  const readKey = (written: string): Key =>
    isInert ? new DeadKey(written, 'ignored') : diceFrameKey(written, options);
  const tier = textOf(field('tier'), 'background');
  const fileId = record.id || record.uid;
  return {
    id,
    keys: primary.map(readKey),
    secondaryKeys: listOf(field('secondary_keys', 'keysecondary')).map(readKey),
    bookId: book.id,
    fileId: fileId ? textOf(fileId) : undefined,
    content: textOf(record.content),
    enabled: Boolean(field('enabled') ?? !column('disabled')),
    constant: Boolean(field('constant') ?? column('is_constant')),
    matchMode: LOGICS.find((logic) => logic === word('match_mode')) ?? 'any',
    selective: Boolean(field('selective') ?? true),
    selectiveLogic: SELECTIVE_LOGICS.get(word('selective_logic', 'selectiveLogic')) ?? 'any',
    isInert,
    allowsFuzzy: !options.useRegex && !options.caseSensitive && !options.wholeWords,
    keyOptions: options,
    extras: {
      unreliable: Boolean(field('unreliable')),
      syncOnEnter: Boolean(field('sync_on_enter')),
      connectedTo: listOf(field('connected_to')),
      promptSlot: textOf(field('prompt_slot')),
      regexExecutable: !isInert,
    },
    vectorActivation: word('vector_activation'),
    visibleTo: listOf(field('visible_to')).map((viewer) => viewer.toLowerCase()),
    links: listOf(field('triggers_recursive')),
    tier: TIERS.includes(tier) ? TIERS.indexOf(tier) : 1,
    order: hundredUnlessSet('insertion_order', 'order'),
    priority: number('priority'),
    probability: hundredUnlessSet('probability'),
    sticky: number('sticky'),
    cooldown: number('cooldown'),
    delay: number('delay'),
    groups: Array.from(new Set([...listOf(field('groups')), ...listOf(field('group'))])),
    groupWeight: Math.max(1, number('group_weight', 1)),
    groupScoring: word('group_scoring'),
    isPrioritised: Boolean(field('prioritize_inclusion')),
    nonRecursable: Boolean(field('non_recursable')),
    wakesNoOthers: Boolean(field('prevent_further_recursion')),
    waitsForRecursion: Boolean(field('delay_until_recursion')),
    recursionLevel: number('recursion_level'),
    passLimit: number('scan_depth', isImported ? numberOf(book.book.scan_depth) : 0, 'depth'),
    importFault: isImported ? importFault(record, tier) : undefined,
    rowId: '',
  };
}
