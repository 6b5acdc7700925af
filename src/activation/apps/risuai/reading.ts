import type { DeliveredRow } from '../../../formats/delivery';
import type { JsonObject } from '../../../model/json';
import { splitAtCommas } from '../../../model/syntax/keys';
import type { Context, DeliveredBook, ReadEntry } from '../../app-rules';
import { numberOf, objectOf, scriptIdOf, textOf } from '../../row-values';
import { readDecorated, type Decorated } from './decorators';
import { loreFromCard, upgradedContent } from './lore';
import { readQuery, type Query } from './queries';

export interface Settings {
  depth: number;
  budget: number;
  recursive: boolean;
  fullWord: boolean;
}

/** A query besides the entry's `key`, and what it has to come to. */
export interface Condition extends Query {
  code: 'secondary-keys' | 'extra-keys';
  /** `not_all`: it is stopped only by every key being in every text. */
  logic: 'any' | 'not_any' | 'not_all';
}

export interface LoreEntry extends ReadEntry, Pick<Query, 'rounds'> {
  readonly title: string;
  readonly content: string;
  readonly decorated: Decorated;
  readonly conditions: readonly Condition[];
  readonly order: number;
  readonly alwaysActive: boolean;
  /** It has an empty `key` and is not always active, so the scan never looks at it. */
  readonly isSkipped: boolean;
  readonly isChild: boolean;
  /** Its `id` in the file. */
  readonly fileId: string | undefined;
  /** Its card says that it is off. */
  readonly isMeantAsOff: boolean;
  /** Its place in the one list. Set whenever the books are taken in. */
  rank: number;
}

/** A card's settings count only if it has all three. */
function settingsOfCard({
  scan_depth,
  token_budget,
  recursive_scanning,
  extensions,
}: JsonObject): JsonObject | undefined {
  if (scan_depth == null || token_budget == null || recursive_scanning == null) return undefined;
  return {
    scanDepth: scan_depth,
    tokenBudget: token_budget,
    recursiveScanning: recursive_scanning,
    fullWordMatching: objectOf(extensions).risu_fullWordMatching,
  };
}

export function settingsOf(books: readonly DeliveredBook[], { settings }: Context): Settings {
  const card = books.find(({ scope, format }) => scope === 'character' && format !== 'risuai');
  const own = objectOf(settings.loreSettings ?? (card && settingsOfCard(card.book)));
  return {
    depth: numberOf(own.scanDepth) ?? Number(settings.loreBookDepth),
    budget: numberOf(own.tokenBudget) ?? Number(settings.loreBookToken),
    recursive: Boolean(own.recursiveScanning ?? true),
    fullWord: Boolean(own.fullWordMatching),
  };
}

export function readLoreEntry(
  { id, record }: DeliveredRow,
  book: DeliveredBook,
  settings: Settings,
): LoreEntry {
  const isCard = book.format !== 'risuai';
  const lore = isCard ? loreFromCard(record) : record;
  const content = book.scope === 'character' ? upgradedContent(lore) : textOf(lore.content);
  const decorated = readDecorated(content);
  const useRegex = Boolean(lore.useRegex);
  const query = (keys: readonly string[]): Query =>
    readQuery(keys, useRegex, decorated.fullWord ?? settings.fullWord);
  const conditions = decorated.queries.map(({ name, keys }): Condition => {
    const exclusion = name === 'exclude_keys_all' && !useRegex ? 'not_all' : 'not_any';
    return { ...query(keys), code: 'extra-keys', logic: name === 'additional_keys' ? 'any' : exclusion };
  });
  if (lore.selective && lore.secondkey) {
    conditions.unshift({
      ...query(splitAtCommas(textOf(lore.secondkey))),
      code: 'secondary-keys',
      logic: 'any',
    });
  }
  const { keys, rounds } = query(splitAtCommas(textOf(lore.key)));
  return {
    id,
    keys,
    rounds,
    secondaryKeys: conditions.flatMap((condition) => condition.keys),
    title: textOf(lore.comment),
    content,
    decorated,
    conditions,
    order: Number(lore.insertorder),
    alwaysActive: Boolean(lore.alwaysActive),
    isSkipped: !lore.key && !lore.alwaysActive,
    isChild: lore.mode === 'child',
    fileId: lore.id == null ? undefined : scriptIdOf(lore.id),
    isMeantAsOff: isCard && record.enabled === false,
    rank: 0,
  };
}
