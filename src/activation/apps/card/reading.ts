import type { DeliveredRow } from '../../../formats/delivery';
import { splitDecorators } from '../../../model/syntax/decorators';
import type { Id } from '../../../model/ids';
import { slashPattern } from '../../../model/syntax/patterns';
import type { Context, KeyOptions, ReadEntry } from '../../app-rules';
import { asWritten, lowerCase } from '../../keys/folding';
import { DeadKey, patternKey, PlainKey, type Key } from '../../keys/key';
import { mayHoldMacro } from '../../macros/simple';
import { numberOf, textOf, textsOf } from '../../row-values';
import type { Rejection } from '../../verdict';
import { readDecorators, type Decorators } from './decorators';
import { expand } from './macros';

export interface CardEntry extends ReadEntry {
  readonly bookId: Id;
  /** Without its decorator lines, and with its macros still in. */
  readonly content: string;
  readonly hasMacros: boolean;
  readonly decorators: Decorators;
  /** Why it cannot match, whatever its decorators say. */
  readonly barred: Rejection | undefined;
  readonly invalidKey: string | undefined;
  readonly constant: boolean;
  readonly caseSensitive: boolean;
  /** `use_regex` has switched off its `constant` or its secondary keys. */
  readonly losesToRegex: boolean;
  /** The secondary keys, if they gate it. */
  readonly gateKeys: readonly Key[];
  readonly additionalKeys: readonly (readonly Key[])[];
  readonly excludeKeys: readonly Key[];
  readonly order: number;
  readonly priority: number;
  readonly slot: 'before_char' | 'after_char';
  /** Its place among the entries of all the books. Set whenever they are taken in. */
  rank: number;
}

const EXACT = { fold: asWritten };
const ANY_CASE = { fold: lowerCase };
const NO_DECORATORS: Decorators = {};

export function cardKey(written: string, { caseSensitive, useRegex }: KeyOptions, expanded = written): Key {
  if (!useRegex) return new PlainKey(written, caseSensitive ? EXACT : ANY_CASE, expanded);
  const { body, flags } = slashPattern(written) ?? { body: written, flags: caseSensitive ? '' : 'i' };
  return patternKey(written, body, flags.replace(/[gy]/g, ''));
}

export function readCardEntry({ id, record }: DeliveredRow, bookId: Id, context: Context): CardEntry {
  const { lines, body } = splitDecorators(textOf(record.content));
  const decorators = lines.length > 0 ? readDecorators(lines, context) : NO_DECORATORS;
  const useRegex = record.use_regex === true;
  const options = { useRegex, caseSensitive: record.case_sensitive === true };
  const readKeys = (list: readonly string[]): Key[] =>
    list.flatMap((written) => {
      const expanded = useRegex ? written : expand(written, context);
      return expanded.trim() === '' ? [] : cardKey(written, options, expanded);
    });
  const primary = textsOf(record.keys);
  const secondary = record.selective === true ? textsOf(record.secondary_keys) : [];
  const keys = readKeys(primary);
  const gateKeys = useRegex ? [] : readKeys(secondary);
  const additionalKeys = decorators.additional_keys?.map(readKeys) ?? [];
  const excludeKeys = useRegex ? [] : readKeys(decorators.exclude_keys ?? []);
  const secondaryKeys = [gateKeys, ...additionalKeys, excludeKeys].flat();
  const order = numberOf(record.insertion_order) ?? 0;
  return {
    id,
    keys,
    secondaryKeys,
    usesContext: lines.length > 0 || primary.some(mayHoldMacro) || secondary.some(mayHoldMacro),
    bookId,
    content: body,
    hasMacros: mayHoldMacro(body),
    decorators,
    barred:
      record.mode === 'folder' ? { code: 'folder' } : record.enabled === false ? { code: 'off' } : undefined,
    invalidKey: keys.concat(secondaryKeys).find((key) => key instanceof DeadKey)?.written,
    constant: record.constant === true && !useRegex,
    caseSensitive: options.caseSensitive,
    losesToRegex: useRegex && (record.constant === true || secondary.length > 0),
    gateKeys,
    additionalKeys,
    excludeKeys,
    order,
    priority: numberOf(record.priority) ?? order,
    slot: record.position === 'after_char' ? 'after_char' : 'before_char',
    rank: 0,
  };
}
