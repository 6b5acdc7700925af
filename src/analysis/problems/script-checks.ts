import { SearchText } from '../../activation/keys/folding';
import { DeadKey, PlainKey, type Key } from '../../activation/keys/key';
import { slashPattern } from '../../model/syntax/patterns';
import { m } from '../../model/words/message';
import { excerpt, keyListsInForce, type EntryCheck, type Finding, type CheckedApp } from './finding';

/** Written without spaces between words or, in Korean, with particles joined on. */
const RUN_ON =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/u;
const NOT_LATIN = /(?!\p{sc=Latin})\p{L}/u;

function finds(key: Key, text: string): boolean {
  return key.indexIn(new SearchText(text), {}) >= 0;
}

/** Whether a plain key is found in a message that says just what it does. */
function findsItself(key: PlainKey): boolean {
  return (
    finds(key, ` ${key.written.trim()} `) ||
    (key.written.includes('{{') && finds(key, ` ${key.sought} `)) ||
    /<\w+>/.test(key.written)
  );
}

function hasForeignEnd({ sought }: PlainKey): boolean {
  return /^(?!\w)\p{L}|(?!\w)[\p{L}\p{M}]$/u.test(sought.trim());
}

/** Each fault is found by trying the key, as the app has read it, on a text made for the purpose. */
function scriptFault(
  key: PlainKey,
  { appName, quirks }: CheckedApp,
): Omit<Finding, 'code' | 'severity'> | undefined {
  const word = key.sought.trim();
  if (!key.rule.standsAlone || !hasForeignEnd(key) || slashPattern(word)) return undefined;
  const example = excerpt(key.written);
  const switchOff = {
    label: m('Switch off whole words'),
    guess: true,
    edit: { op: 'set', patch: { matchWholeWords: false } },
  } as const;
  if (!finds(key, ` ${word} `)) {
    const message = m(
      '{app} knows only the letters A to Z, so it misses a key such as “{key}” in ordinary text.',
      { app: appName, key: example },
    );
    return { subject: 'missed', message };
  }
  if (!NOT_LATIN.test(word)) return undefined;
  const isFoundInside = finds(key, ` ${word}${word}${word} `);
  if (!RUN_ON.test(word)) {
    const message = m(
      '{app}’s whole words know only the letters A to Z, so a key such as “{key}” is also found inside longer words.',
      { app: appName, key: example },
    );
    return isFoundInside && quirks.wholeWords !== 'unknown' ? { subject: 'inside', message } : undefined;
  }
  if (!isFoundInside) {
    const message = m(
      'This script has no space after each word, so with whole words on {app} misses a key such as “{key}” inside a sentence.',
      { app: appName, key: example },
    );
    return { subject: 'run-on', message, fix: switchOff };
  }
  if (quirks.wholeWords !== 'beside-latin') return undefined;
  const message = m(
    '{app}’s whole words know only the letters A to Z, so a key such as “{key}” is found inside longer words, and missed beside a digit or a Latin letter.',
    { app: appName, key: example },
  );
  return { subject: 'no-effect', message, fix: switchOff };
}

export const wholeWordScripts: EntryCheck = ({ outline }, target) =>
  keyListsInForce(outline)
    .flat()
    .flatMap((key): Finding[] => {
      const fault = key instanceof PlainKey && scriptFault(key, target);
      return fault ? [{ ...fault, code: 'whole-word-script', severity: 'warning', pooled: true }] : [];
    });

/** A key that the app does not find even where it is written out, for a reason other than its script. */
export function isUnfindable(key: Key): boolean {
  if (key instanceof DeadKey) return key.why === 'ignored';
  return (
    key instanceof PlainKey &&
    key.rule.standsAlone !== undefined &&
    key.sought !== '' &&
    !hasForeignEnd(key) &&
    !key.written.includes(' & ') &&
    !findsItself(key)
  );
}
