import { RegExpParser, visitRegExpAST, type AST } from '@eslint-community/regexpp';
import type { Entry } from '../entry';
import { m, type Message, type Words } from '../words/message';
import { slashPattern, type SlashPattern } from './patterns';
import { readPythonPattern } from './python-pattern';

export type PatternDialect = NonNullable<Entry['patternDialect']>;

/** One edition, so that the verdict is the same in every browser and in Node. */
const parser = new RegExpParser({ ecmaVersion: 2024 });

/** By the parser's name for each. Its rarer complaints are shown as they are. */
const SYNTAX_ERRORS: Partial<Record<string, Message>> = {
  'Unterminated group': m('unterminated group'),
  'Unterminated character class': m('unterminated character class'),
  "Unmatched ')'": m('a “)” closes nothing'),
  'Nothing to repeat': m('nothing to repeat'),
  'Lone quantifier brackets': m('a bracket stands alone'),
  'Incomplete quantifier': m('a repeat is incomplete'),
  'numbers out of order in {} quantifier': m('a repeat counts backwards'),
  'Range out of order in character class': m('a range runs backwards'),
  'Invalid character class': m('invalid character class'),
  'Invalid group': m('invalid group'),
  'Invalid escape': m('invalid escape'),
  'Invalid unicode escape': m('invalid escape'),
  'Invalid property name': m('invalid property name'),
  'Invalid capture group name': m('a group’s name is not valid'),
  'Duplicate capture group name': m('two groups have one name'),
  'Invalid named capture referenced': m('it refers to a group that is missing'),
  '\\ at end of pattern': m('it ends with a backslash'),
};

function parseJavaScript({ body, flags }: SlashPattern): AST.Pattern | { error: Words } {
  try {
    return parser.parsePattern(body, 0, body.length, parser.parseFlags(flags));
  } catch (error) {
    if (error instanceof RangeError) return { error: m('its groups are nested too deeply') };
    const complaint = (error as Error).message.split(': ').at(-1) ?? '';
    return { error: SYNTAX_ERRORS[complaint] ?? complaint };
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

function looseReference(pattern: AST.Pattern): Words | undefined {
  let found: Words | undefined;
  visitRegExpAST(pattern, {
    onBackreferenceEnter(reference) {
      if ([reference.resolved].flat().some((group) => mayBeSkipped(group, reference))) {
        found ??= m('{reference} matches when its group was skipped in JavaScript, and fails in Python', {
          reference: reference.raw,
        });
      }
    },
  });
  return found;
}

/** Why a pattern does not compile, in lower case, to stand after a colon or in brackets; nothing if it does. Only JavaScript has `flags`. */
export function patternError(body: string, dialect: PatternDialect, flags = ''): Words | undefined {
  if (dialect === 'python') return readPythonPattern(body).error;
  const parsed = parseJavaScript({ body, flags });
  return 'error' in parsed ? parsed.error : undefined;
}

/**
 * Why JavaScript (with no flags) and Python do not agree on a pattern: only one compiles it, or they read it
 * differently. Nothing if both read it alike or both reject it. Case folding, `.` and `$` differ only on rare
 * characters, and do not count.
 */
export function dialectDifference(body: string): Words | undefined {
  const javascript = parseJavaScript({ body, flags: '' });
  const python = readPythonPattern(body);
  if ('error' in javascript)
    return python.error ? undefined : m('JavaScript rejects it ({cause})', { cause: javascript.error });
  return python.error
    ? m('Python rejects it ({cause})', { cause: python.error })
    : (python.peculiarity ?? looseReference(javascript));
}

/** The pattern that a key stands for, if any. DiceFrame's Python knows no flags: to it, `/cat/i` has slashes in it. */
export function keyPattern(key: string, dialect: PatternDialect, useRegex = false): SlashPattern | undefined {
  const slashed = slashPattern(key);
  if (slashed && (dialect === 'javascript' || !slashed.flags)) return slashed;
  return useRegex ? { body: key, flags: '' } : undefined;
}

/** Why a key that is a pattern in its own dialect does not compile there. */
export function keyError(key: string, dialect: PatternDialect, useRegex = false): Words | undefined {
  const pattern = keyPattern(key, dialect, useRegex);
  return pattern && patternError(pattern.body, dialect, pattern.flags);
}

/** Why a key would mean something else in the other dialect, whichever it was written for. */
export function keyMismatch(key: string, useRegex = false): Words | undefined {
  const pattern = keyPattern(key, 'javascript', useRegex);
  if (!pattern?.flags) return pattern && dialectDifference(pattern.body);
  return m('DiceFrame knows no flags, and looks for the slashes and letters themselves');
}

/** Whether DiceFrame's importer leaves `regex_executable` on for this key. It also objects to an escaped `\\d`. */
export function passesDiceFrameImport(key: string): boolean {
  return !/\\[dwsb]/i.test(key) && !readPythonPattern(key).error;
}
