import { slashPattern } from '../model/syntax/patterns';
import { m, type Message } from '../model/words/message';
import type { AppRules, ReadEntry } from './app-rules';
import { DeadKey, PatternKey, PlainKey, tryPattern, type Key, type PatternWatch } from './keys/key';
import type { Misreading, Verdict } from './verdict';

/** More than the punctuation of a name. */
const BARE_PATTERN = /\\[bdsw]|\.[*+]\w|\(.*\|.*\)/;

export function looksLikePattern({ written }: Key): boolean {
  return slashPattern(written.trim()) !== undefined || BARE_PATTERN.test(written);
}

/** What can be wrong with a pattern in any app. */
function patternFault(key: Key, { skip }: PatternWatch): Message | undefined {
  const { written } = key;
  if (key instanceof PatternKey)
    return skip?.has(key.written)
      ? m('The pattern “{key}” was skipped for running too long.', { key: written })
      : undefined;
  if (key instanceof DeadKey && key.why === 'invalid')
    return m('“{key}” is not a valid pattern.', { key: written });
  if (key instanceof DeadKey && key.why === 'python-only')
    return m('The pattern “{key}” needs Python, which Lorebench cannot run.', { key: written });
  if (!(key instanceof PlainKey) || !looksLikePattern(key)) return undefined;
  const slashed = slashPattern(key.written.trim());
  return slashed && !tryPattern(slashed.body, slashed.flags)
    ? m('“{key}” is not a valid pattern, so it is looked for as plain text.', { key: written })
    : m('“{key}” is not run as a pattern, but looked for as plain text.', { key: written });
}

/** The keys whose absence a verdict rests on. */
function missingKeys(verdict: Verdict, { keys, secondaryKeys }: ReadEntry): readonly Key[] {
  if (verdict.code === 'no-key-found') return keys;
  if (!('tally' in verdict) || verdict.tally.logic.startsWith('not_')) return [];
  const absent = new Set(verdict.tally.absent);
  return (verdict.code === 'primary-keys' ? keys : secondaryKeys).filter(({ written }) =>
    absent.has(written),
  );
}

/** Adds the missing keys that the app would miss even if they were said, since "it is not in the chat" may then be untrue. */
export function withMisreadKeys<Entry extends ReadEntry>(
  verdict: Verdict,
  entry: Entry,
  rules: AppRules<Entry>,
  watch: PatternWatch,
): Verdict {
  const missing = missingKeys(verdict, entry);
  const keys = missing.flatMap((key): Misreading | [] => {
    const why = rules.misreading?.(key, entry) ?? patternFault(key, watch);
    return why ? { key: key.written, why } : [];
  });
  return keys.length > 0
    ? { ...verdict, misread: { keys, areAll: keys.length === missing.length } }
    : verdict;
}
