import { m } from '../../../model/words/message';
import { appBug } from '../../caveats';
import { PlainKey } from '../../keys/key';
import type { KeySearch } from '../../keys/key-search';
import type { Caveat, Sighting } from '../../verdict';
import type { WorldEntry } from './reading';

/** SillyTavern's bugs, as they are pointed out on an entry whose result they had a say in. */
export const BUGS = {
  bystander: appBug(
    'dropped-twice',
    m('When an entry loses in its groups twice, SillyTavern removes the last candidate in its place.'),
  ),
  multiGroupWinner: appBug(
    'multi-group-winner',
    m(
      'An entry of this group was already active, but SillyTavern forgets a winner that is in several groups.',
    ),
  ),
  stickyWithCooldown: appBug(
    'sticky-with-cooldown',
    m('SillyTavern drops a grouped entry that is sticky while its first cooldown timer runs.'),
  ),
  scoringSkipsMacros: appBug(
    'scoring-skips-macros',
    m('SillyTavern’s group scoring does not expand the macros in keys.'),
  ),
  forgottenText: appBug(
    'forgotten-text',
    m('This goes over the budget: SillyTavern forgets the text of entries that wake no others.'),
  ),
  exemptTextSpends: appBug(
    'exempt-text-spends',
    m('It would fit, but in SillyTavern entries that ignore the budget still use it up.'),
  ),
  refusedTextWakes: appBug(
    'refused-text-wakes',
    m('The entry that woke it is not in the prompt: SillyTavern also scans text that the budget refused.'),
  ),
  depthMaxPassed: appBug(
    'depth-max-passed',
    m('SillyTavern looks back one message further than its Max Depth.'),
  ),
  levelForcesRecursion: appBug(
    'level-forces-recursion',
    m('Recursion is off, but two recursion levels make SillyTavern recurse anyway.'),
  ),
  missingOrder: appBug(
    'missing-order',
    m(
      'It has no order, so where it sorts can depend on the browser until the book is opened in SillyTavern’s editor.',
    ),
  ),
  asciiWords: appBug(
    'ascii-words',
    m('The key is inside a longer word, but SillyTavern’s whole words know only the letters A to Z.'),
  ),
  phraseIsSubstring: appBug(
    'phrase-is-substring',
    m('The key is inside longer words, but SillyTavern ignores whole words for a key with a space.'),
  ),
};

/** A letter or digit, but not of a script that is written without spaces, where nobody expects a boundary. */
const WORD_LETTER = /(?![\p{sc=Han}\p{scx=Hira}\p{scx=Kana}\p{sc=Hang}\p{sc=Thai}])[\p{L}\p{N}]/u;

function isWholeWord(text: string, start: number, end: number): boolean {
  const isLetter = (index: number): boolean => WORD_LETTER.test(text.charAt(index));
  return !(isLetter(start - 1) && isLetter(start)) && !(isLetter(end) && isLetter(end - 1));
}

/** The bug by which a key that is set to whole words was found, if it is nowhere as a whole word. */
export function wholeWordBug(
  entry: WorldEntry,
  found: Sighting,
  search: KeySearch<WorldEntry>,
): Caveat | undefined {
  const key = entry.keys.find(({ written }) => written === found.key);
  if (!(key instanceof PlainKey) || /\p{Cc}/u.test(key.sought)) return undefined;
  const strict = new PlainKey(key.written, { fold: key.rule.fold, standsAlone: isWholeWord }, key.sought);
  if (key.sought === '' || search.find(strict, search.leadsFor(key))) return undefined;
  return key.rule.standsAlone ? BUGS.asciiWords : BUGS.phraseIsSubstring;
}
