import { RegExpParser, visitRegExpAST, type AST } from '@eslint-community/regexpp';
import type { Entry } from '../entry';
import { slashPattern, type SlashPattern } from './patterns';
import { readPythonPattern } from './python-pattern';
import { causeOf, uncapitalised } from '../wording';

export type PatternDialect = NonNullable<Entry['patternDialect']>;

/** One edition, so that the verdict is the same in every browser and in Node. */
const parser = new RegExpParser({ ecmaVersion: 2024 });

function parseJavaScript({ body, flags }: SlashPattern): AST.Pattern | string {
  try {
    return parser.parsePattern(body, 0, body.length, parser.parseFlags(flags));
  } catch (error) {
    if (error instanceof RangeError) return 'its groups are nested too deeply';
    return uncapitalised(causeOf(error).split(': ').at(-1) ?? '');
  }
}

function encloses(outer: AST.Node, inner: AST.Node): boolean {
  return outer.start <= inner.start && inner.end <= outer.end;
}

/** Whether a match can reach the reference without having passed through the group. */
function mayBeSkipped(group: AST.Node, reference: AST.Node): boolean {
  for (let node = group.parent; node; node = node.parent) {
    if (encloses(node, reference)) return node.type !== 'Alternative';
    if (node.type === 'Quantifier' && node.min === 0) return true;
    if ('alternatives' in node && (node.alternatives.length > 1 || ('negate' in node && node.negate)))
      return true;
  }
  return false;
}

function looseReference(pattern: AST.Pattern): string | undefined {
  let found: string | undefined;
  visitRegExpAST(pattern, {
    onBackreferenceEnter(reference) {
      if ([reference.resolved].flat().some((group) => mayBeSkipped(group, reference))) {
        found ??= `${reference.raw} matches when its group was skipped in JavaScript, and fails in Python`;
      }
    },
  });
  return found;
}

/** Why a pattern does not compile, as a clause in lower case; nothing if it does. Only JavaScript has `flags`. */
export function patternError(body: string, dialect: PatternDialect, flags = ''): string | undefined {
  if (dialect === 'python') return readPythonPattern(body).error;
  const parsed = parseJavaScript({ body, flags });
  return typeof parsed === 'string' ? parsed : undefined;
}

/**
 * Why JavaScript (with no flags) and Python do not agree on a pattern: only one compiles it, or they read it
 * differently. Nothing if both read it alike or both reject it. Case folding, `.` and `$` differ only on rare
 * characters, and do not count.
 */
export function dialectDifference(body: string): string | undefined {
  const javascript = parseJavaScript({ body, flags: '' });
  const python = readPythonPattern(body);
  if (typeof javascript === 'string')
    return python.error ? undefined : `JavaScript rejects it (${javascript})`;
  return python.error
    ? `Python rejects it (${python.error})`
    : (python.peculiarity ?? looseReference(javascript));
}

/** The pattern that a key stands for, if any. DiceFrame's Python knows no flags: to it, `/cat/i` has slashes in it. */
export function keyPattern(key: string, dialect: PatternDialect, useRegex = false): SlashPattern | undefined {
  const slashed = slashPattern(key);
  if (slashed && (dialect === 'javascript' || !slashed.flags)) return slashed;
  return useRegex ? { body: key, flags: '' } : undefined;
}

/** Why a key that is a pattern in its own dialect does not compile there. */
export function keyError(key: string, dialect: PatternDialect, useRegex = false): string | undefined {
  const pattern = keyPattern(key, dialect, useRegex);
  return pattern && patternError(pattern.body, dialect, pattern.flags);
}

/** Why a key would mean something else in the other dialect, whichever it was written for. */
export function keyMismatch(key: string, useRegex = false): string | undefined {
  const pattern = keyPattern(key, 'javascript', useRegex);
  if (!pattern?.flags) return pattern && dialectDifference(pattern.body);
  return 'DiceFrame knows no flags, and looks for the slashes and letters themselves';
}

/** Whether DiceFrame's importer leaves `regex_executable` on for this key. It also objects to an escaped `\\d`. */
export function passesDiceFrameImport(key: string): boolean {
  return !/\\[dwsb]/i.test(key) && !readPythonPattern(key).error;
}
