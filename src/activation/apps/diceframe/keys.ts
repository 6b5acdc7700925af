import { dialectDifference, keyPattern, patternError } from '../../../model/syntax/pattern-dialects';
import { slashPattern } from '../../../model/syntax/patterns';
import { m, type Message } from '../../../model/words/message';
import type { KeyOptions } from '../../app-rules';
import { notRun } from '../../caveats';
import { asWritten, fullCaseFold, simpleCaseFold, type Fold, type SearchText } from '../../keys/folding';
import {
  DeadKey,
  PatternKey,
  patternKey,
  PlainKey,
  tryPattern,
  type Key,
  type PatternWatch,
  type PlainRule,
  type Span,
} from '../../keys/key';
import type { Caveat } from '../../verdict';

/** As Python's patterns ignore case, to which the Turkish "İ" and "ı" are "i" too. */
const patternCaseFold: Fold = (text) => simpleCaseFold(text).replace(/[İı]/g, 'i');

function standsAlone(text: string, start: number, end: number): boolean {
  return (
    !/[\p{L}\p{N}_]$/u.test(text.slice(Math.max(0, start - 2), start)) &&
    !/^[\p{L}\p{N}_]/u.test(text.slice(end, end + 2))
  );
}

const PLAIN_RULES: Record<'substring' | 'word', Record<'exact' | 'anyCase', PlainRule>> = {
  substring: { exact: { fold: asWritten }, anyCase: { fold: fullCaseFold } },
  word: { exact: { fold: asWritten, standsAlone }, anyCase: { fold: patternCaseFold, standsAlone } },
};

/** The characters on which the two languages' `\d`, `\w`, `\s` and `\b` disagree. */
const DISPUTED = /(?![\w\t-\r])[\p{L}\p{N}\p{Cc}\p{Cs}\ufeff]/u;

/** A pattern that Python reads differently only by those classes. It counts where no disputed character has a say. */
class AsciiClassKey extends PatternKey {
  override indexIn(text: SearchText, watch: PatternWatch): number {
    return DISPUTED.test(text.raw) ? (this.spansIn(text, watch)[0]?.start ?? -1) : super.indexIn(text, watch);
  }

  override spansIn(text: SearchText, watch: PatternWatch): Span[] {
    const reach = /\(\?<?[=!]/.test(this.pattern.source) ? Infinity : 1;
    return super
      .spansIn(text, watch)
      .filter(({ start, end }) => !DISPUTED.test(text.raw.slice(Math.max(0, start - reach), end + reach)));
  }
}

export function pythonPatterns(keys: readonly Key[]): Caveat[] {
  return keys.flatMap((key) => {
    if (key instanceof AsciiClassKey) {
      return notRun(
        'python-pattern',
        m(
          'The pattern “{key}” is not run on letters and digits outside ASCII, where Python reads it differently from JavaScript.',
          { key: key.written },
        ),
      );
    }
    return key instanceof DeadKey && key.why === 'python-only'
      ? notRun(
          'python-pattern',
          m('The pattern “{key}” is not run, because Python reads it differently from JavaScript.', {
            key: key.written,
          }),
        )
      : [];
  });
}

export function diceFrameKey(written: string, { caseSensitive, wholeWords, useRegex }: KeyOptions): Key {
  const body = keyPattern(written, 'python', useRegex)?.body;
  if (body === undefined) {
    return new PlainKey(
      written,
      PLAIN_RULES[wholeWords ? 'word' : 'substring'][caseSensitive ? 'exact' : 'anyCase'],
    );
  }
  if (patternError(body, 'python')) return new DeadKey(written, 'invalid');
  const flags = caseSensitive ? '' : 'i';
  if (!dialectDifference(body)) return patternKey(written, body, flags);
  const withoutClasses = body.replace(/\\([dwsb])|\\[^]/gi, (escape, isClass) => (isClass ? '(?:)' : escape));
  const pattern = dialectDifference(withoutClasses) ? undefined : tryPattern(body, flags);
  return pattern ? new AsciiClassKey(written, pattern) : new DeadKey(written, 'python-only');
}

export function diceFrameMisreading({ written }: Key): Message | undefined {
  return slashPattern(written)?.flags
    ? m('DiceFrame’s patterns take no flags, so it looks for the very slashes and letters of “{key}”.', {
        key: written,
      })
    : undefined;
}

/** Each two adjacent characters, in any case, which is all that a fuzzy match asks for. */
export function pairsOf(text: string): string[] {
  const letters = Array.from(text.toLowerCase());
  return letters.slice(1).map((letter, index) => `${letters[index]}${letter}`);
}
