import { slashPattern } from '../../../model/syntax/patterns';
import type { KeyOptions } from '../../app-rules';
import { asWritten, lowerCase } from '../../keys/folding';
import { isAsciiWordAt, PatternKey, PlainKey, tryPattern, type Key, type PlainRule } from '../../keys/key';

/** Bug: only ASCII counts as a word, so "кот" stands alone in "который". */
function standsAlone(text: string, start: number, end: number): boolean {
  return !isAsciiWordAt(text, start - 1) && !isAsciiWordAt(text, end);
}

const SUBSTRING = { exact: { fold: asWritten }, anyCase: { fold: lowerCase } };
const WORD = { exact: { fold: asWritten, standsAlone }, anyCase: { fold: lowerCase, standsAlone } };

/** `text` is the key once it is expanded and trimmed. Anything short of a valid pattern is plain text. */
export function sillyTavernKey(written: string, options: KeyOptions, text = written.trim()): Key {
  const slashed = slashPattern(text);
  if (slashed && !/[dv]/.test(slashed.flags) && !/(?:^|[^\\])\//.test(slashed.body)) {
    const pattern = tryPattern(slashed.body, slashed.flags);
    if (pattern) return new PatternKey(written, pattern);
  }
  // Bug: whole words are off for a key with white space in it.
  const rules: Record<'exact' | 'anyCase', PlainRule> =
    options.wholeWords && !/\s/.test(text) ? WORD : SUBSTRING;
  return new PlainKey(written, options.caseSensitive ? rules.exact : rules.anyCase, text);
}
