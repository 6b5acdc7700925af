import type { DeliveredRow } from '../../../formats/delivery';
import { slashPattern } from '../../../model/syntax/patterns';
import type { ReadEntry } from '../../app-rules';
import { lowerCase } from '../../keys/folding';
import { DeadKey, isAsciiWordAt, patternKey, PlainKey, type Key, type PlainRule } from '../../keys/key';
import { numberOf, objectOf, textOf, textsOf } from '../../row-values';

export interface StoryEntry extends ReadEntry {
  /** For a key written `a & b`, which is indexed by its first part: the others. */
  readonly companions: ReadonlyMap<Key, readonly Key[]>;
  readonly text: string;
  readonly enabled: boolean;
  readonly forced: boolean;
  readonly category: string;
  /** In characters, from the end of the story. */
  readonly range: number;
  readonly cascading: boolean;
  readonly priority: number;
  /** These two are tokens, or from 0 to 1 a share of the context. */
  readonly cap: number;
  readonly reserved: number;
  readonly prefix: string;
  readonly suffix: string;
  /** The text between its prefix and its suffix. */
  readonly wrapped: string;
  readonly position: number;
  readonly trimDirection: string;
  readonly finestTrim: string;
  readonly keyRelative: boolean;
  readonly hasConditions: boolean;
  /** Its place among the entries of all the books. Set whenever they are taken in. */
  rank: number;
}

const BOUNDED: PlainRule = {
  fold: lowerCase,
  standsAlone: (text, start, end) =>
    !(isAsciiWordAt(text, start) && isAsciiWordAt(text, start - 1)) &&
    !(isAsciiWordAt(text, end - 1) && isAsciiWordAt(text, end)),
};

export function novelAiKey(written: string, sought = written.trim()): Key {
  const slashed = slashPattern(sought);
  if (slashed && /^[imsu]*$/.test(slashed.flags)) return patternKey(written, slashed.body, slashed.flags);
  return sought === '' ? new DeadKey(written, 'empty') : new PlainKey(written, BOUNDED, sought);
}

export function readStoryEntry({ id, record }: DeliveredRow): StoryEntry {
  const config = objectOf(record.contextConfig);
  const [prefix, text, suffix] = [textOf(config.prefix), textOf(record.text), textOf(config.suffix, '\n')];
  const companions = new Map<Key, Key[]>();
  const keys = textsOf(record.keys).map((written) => {
    const [first = '', ...others] = slashPattern(written) ? [written] : written.split(' & ');
    const key = novelAiKey(written, first.trim());
    if (others.length > 0)
      companions.set(
        key,
        others.map((part) => novelAiKey(part.trim())),
      );
    return key;
  });
  return {
    id,
    keys,
    secondaryKeys: Array.from(companions.values()).flat(),
    companions,
    text,
    enabled: record.enabled !== false,
    forced: record.forceActivation === true,
    category: textOf(record.category),
    range: numberOf(record.searchRange) ?? 1000,
    cascading: record.nonStoryActivatable === true,
    priority: numberOf(config.budgetPriority) ?? 400,
    cap: numberOf(config.tokenBudget) ?? 1,
    reserved: numberOf(config.reservedTokens) ?? 0,
    prefix,
    suffix,
    wrapped: prefix + text + suffix,
    position: numberOf(config.insertionPosition) ?? -1,
    trimDirection: textOf(config.trimDirection, 'trimBottom'),
    finestTrim: textOf(config.maximumTrimType, 'sentence'),
    keyRelative: record.keyRelative === true,
    hasConditions: Array.isArray(record.advancedConditions) && record.advancedConditions.length > 0,
    rank: 0,
  };
}
