import type { DeliveredRow } from '../../../formats/delivery';
import { m, type Message } from '../../../model/words/message';
import type { ReadEntry } from '../../app-rules';
import { simpleCaseFold } from '../../keys/folding';
import { isAsciiWordAt, patternKey, PlainKey, type Key, type PlainRule } from '../../keys/key';
import { looksLikePattern } from '../../misread-keys';
import { numberOf, textOf, textsOf } from '../../row-values';
import type { Rejection } from '../../verdict';

export interface MemoryEntry extends ReadEntry {
  readonly text: string;
  readonly priority: number;
  readonly weight: number;
  readonly barred: Rejection | undefined;
  /** It is set to be always active, which Agnai ignores. */
  readonly isMeantAsConstant: boolean;
  /** Its place in the one list, or -1 if its book is not used. Set whenever the books are taken in. */
  rank: number;
}

function isBoundary(text: string, index: number): boolean {
  return isAsciiWordAt(text, index - 1) !== isAsciiWordAt(text, index);
}

/** Bug: a key that begins or ends outside ASCII has no boundary beside a space, so it misses in ordinary text. */
const BETWEEN_BOUNDARIES: PlainRule = {
  fold: simpleCaseFold,
  standsAlone: (text, start, end) => isBoundary(text, start) && isBoundary(text, end),
};

/** Bug: these are deleted rather than escaped, so "St. Ives" never matches itself. */
export const DELETED_PUNCTUATION = /[\\^$+.()|[\]{}_]/g;

export function agnaiKey(written: string): Key {
  const kept = written.trim().replace(DELETED_PUNCTUATION, '');
  if (!/[*?]/.test(kept)) return new PlainKey(written, BETWEEN_BOUNDARIES, kept);
  return patternKey(written, `\\b${kept.replace(/\*+/g, '\\w*').replaceAll('?', '\\w')}\\b`, 'iu');
}

export function agnaiMisreading(key: Key): Message | undefined {
  const written = key.written.trim();
  const kept = written.replace(DELETED_PUNCTUATION, '');
  if (looksLikePattern(key))
    return m('Agnai has no patterns but * and ?, so it misreads “{key}”.', { key: written });
  if (/^[^\w*?]|[^\w*?]$/.test(kept))
    return m(
      'Agnai misses “{key}” in ordinary text. Its keys must begin and end with one of A to Z or a digit.',
      { key: written },
    );
  return kept === written
    ? undefined
    : m('Agnai drops the punctuation from “{key}”, and looks for “{sought}”.', {
        key: written,
        sought: kept,
      });
}

export function readMemoryEntry({ id, record }: DeliveredRow, isCard: boolean): MemoryEntry {
  const fields = isCard
    ? {
        keywords: record.keys,
        entry: record.content,
        enabled: record.enabled,
        priority: numberOf(record.priority) ?? 100,
        weight: numberOf(record.insertion_order) ?? 100,
      }
    : {
        keywords: record.keywords,
        entry: record.entry,
        enabled: record.enabled ?? true,
        priority: numberOf(record.priority) ?? 0,
        weight: numberOf(record.weight) ?? 0,
      };
  const text = textOf(fields.entry);
  return {
    id,
    keys: textsOf(fields.keywords).map(agnaiKey),
    secondaryKeys: [],
    text,
    priority: fields.priority,
    weight: fields.weight,
    barred: !isCard && text === '' ? { code: 'empty' } : fields.enabled ? undefined : { code: 'off' },
    isMeantAsConstant: record.constant === true,
    rank: -1,
  };
}
