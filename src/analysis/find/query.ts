import type { SearchedPart } from '../../model/record-kinds';
import { Refusal } from '../../model/refusal';
import { escapePattern, slashPattern } from '../../model/syntax/patterns';
import { m } from '../../model/words/message';

export interface Query {
  text: string;
  replacement: string;
  parts: readonly SearchedPart[];
  matchCase: boolean;
  wholeWords: boolean;
  /** The text is a JavaScript pattern, bare or as `/body/flags`, and the replacement may name its groups. */
  isPattern: boolean;
  /** Where plain text is found in other capitals than were typed, the replacement follows them. */
  keepCapitals: boolean;
}

/** Accents may be stored composed or apart, and apostrophes straight or curly. */
function literalSource(text: string): string {
  const spellings = new Set([text, text.normalize('NFC'), text.normalize('NFD')]);
  return Array.from(spellings, (spelling) => escapePattern(spelling).replace(/['’]/g, "['’]")).join('|');
}

/** Throws a `Refusal` for a pattern that is not valid. Compiling does not run it. */
export function compileQuery({ text, isPattern, matchCase }: Query): RegExp {
  const usual = matchCase ? 'gm' : 'gmi';
  if (!isPattern) return new RegExp(literalSource(text), `${usual}u`);
  const { body, flags: own } = slashPattern(text) ?? { body: text, flags: '' };
  const flags = [...new Set(usual + own.replace(/[uvy]/g, ''))].join('');
  try {
    return new RegExp(body, flags + (own.includes('v') ? 'v' : 'u'));
  } catch {
    // Unicode mode rejects much that authors write, such as `{{char}}` and `\-`.
    try {
      return new RegExp(body, flags);
    } catch (error) {
      // The browser's own words repeat the pattern before they give the cause.
      const cause = String(error).split(': ').at(-1) ?? '';
      throw new Refusal(m('The pattern is not valid: {cause}.', { cause }));
    }
  }
}

const ESCAPES: Record<string, string> = { $$: '$', '\\n': '\n', '\\t': '\t', '\\\\': '\\' };

/** As `String.replace` reads `$1`, `$<name>`, `$&` and `$$`; also `\n`, `\t` and `\\`. */
function fillGroups(template: string, match: RegExpExecArray): string {
  return template.replace(/\$(?:[$&]|\d\d?|<[^>]*>)|\\[nt\\]/g, (mark) => {
    const name = mark.slice(1);
    if (name === '&') return match[0];
    if (name.startsWith('<')) return match.groups ? (match.groups[name.slice(1, -1)] ?? '') : mark;
    const digits = Number(name) < match.length ? name : name.charAt(0);
    const group = Number(digits);
    if (group > 0 && group < match.length) return (match[group] ?? '') + name.slice(digits.length);
    return ESCAPES[mark] ?? mark;
  });
}

function capitalsOf(text: string): 'none' | 'first' | 'all' | 'other' {
  if (text === text.toLowerCase()) return 'none';
  if (text === text.toUpperCase() && /\p{Lu}.*\p{Lu}/u.test(text)) return 'all';
  return /^\P{L}*\p{Lu}/u.test(text) ? 'first' : 'other';
}

function inCapitalsOf(found: string, { text, replacement }: Query): string {
  const capitals = capitalsOf(found);
  if (capitals === capitalsOf(text) || capitals === 'other') return replacement;
  if (capitals === 'first') return replacement.replace(/\p{L}/u, (letter) => letter.toUpperCase());
  return capitals === 'all' ? replacement.toUpperCase() : replacement.toLowerCase();
}

export function replacementFor(match: RegExpExecArray, query: Query): string {
  if (query.isPattern) return fillGroups(query.replacement, match);
  return query.keepCapitals ? inCapitalsOf(match[0], query) : query.replacement;
}
