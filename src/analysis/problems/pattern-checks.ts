import { DeadKey, PatternKey, PlainKey, type Key } from '../../activation/keys/key';
import type { Entry } from '../../model/entry';
import { keyError, keyPattern } from '../../model/syntax/pattern-dialects';
import { slashPattern } from '../../model/syntax/patterns';
import { cited, fieldOf, keyListsInForce, type EntryCheck, type Finding, type CheckedApp } from './finding';
import { isUnfindable } from './script-checks';
import { slownessOf, type Slowness } from './slow-pattern';

const slownesses = new WeakMap<Key, Slowness | undefined>();

/** Of a key that the app runs as a pattern, even one that only Python can. */
export function keySlowness(key: Key): Slowness | undefined {
  if (key instanceof PlainKey) return undefined;
  if (!slownesses.has(key)) {
    const isPythons = key instanceof DeadKey && key.why === 'python-only';
    const pattern =
      key instanceof PatternKey
        ? { body: key.pattern.source, flags: key.pattern.flags }
        : isPythons && keyPattern(key.written, 'python', true);
    slownesses.set(key, pattern ? slownessOf(pattern) : undefined);
  }
  return slownesses.get(key);
}

const GROWTHS: Record<Slowness['growth'], string> = {
  exponential: 'can match the same text in many ways, so a message that nearly fits can freeze the app',
  latent:
    'can match the same text in many ways, which can freeze the app as soon as anything is added after it',
  polynomial: 'has repeats that compete for the same text, so a long message can stall the app',
};

export const slowPatterns: EntryCheck = ({ outline }, { watch }) =>
  keyListsInForce(outline)
    .flat()
    .flatMap((key): Finding[] => {
      const slowness = keySlowness(key);
      if (!slowness && !(key instanceof PatternKey && watch.skip?.has(key.written))) return [];
      return [
        {
          code: 'slow-regex',
          severity: !slowness || slowness.growth === 'exponential' ? 'error' : 'warning',
          subject: key.written,
          message: slowness
            ? `In ${cited(key.written)}, the part ${cited(slowness.part)} ${GROWTHS[slowness.growth]}. Repeat each thing only once.`
            : `${cited(key.written)} ran for so long that it was stopped. It can freeze the app too.`,
        },
      ];
    });

const PATTERN_SIGNS = /[\\|[(*+?^$]/;

/** Why a key that was meant as a pattern is none, as a clause. */
function patternFault(key: Key, entry: Entry, { quirks: { patterns } }: CheckedApp): string | undefined {
  const written = key.written.trim();
  const dialect = patterns === 'python' && key instanceof DeadKey ? 'python' : 'javascript';
  if (key instanceof DeadKey && key.why === 'invalid')
    return keyError(written, dialect, true) ?? 'it does not compile';
  const error = keyError(written, dialect, entry.useRegex);
  if (error || !written.startsWith('/') || slashPattern(written)) return error;
  const [, body = '', flags] = /^\/(.+)\/([a-z]+)$/i.exec(written) ?? [];
  if (flags && (flags.length <= 2 || PATTERN_SIGNS.test(body)))
    return `${cited(flags)} is not a set of flags`;
  return /[\\|]|\[.*\]/.test(written) && !written.includes('/', 1)
    ? 'its closing slash is missing'
    : undefined;
}

/** More than the punctuation of a name: SillyTavern's own cards say of every entry that its keys are patterns. */
const BARE_PATTERN = /\\[bdsw]|\.[*+]|[)\]][*+?]|\w\|\w|^\^\w/;

/** Why the app does not look for what a well-formed key says, to follow the app's name in a sentence. */
function misreading(key: Key, { useRegex }: Entry, { quirks: { patterns } }: CheckedApp): string | undefined {
  const isPattern = slashPattern(key.written.trim()) !== undefined;
  if (key instanceof PatternKey) {
    if (patterns === 'keeps-slash') return 'keeps the opening slash in a pattern, and so misreads';
    return isPattern && patterns === 'none' ? 'has no patterns, and so misreads' : undefined;
  }
  if (isPattern && key instanceof PlainKey) return 'takes this pattern for plain text, slashes and all:';
  if (patterns === 'needs-slashes' && useRegex && key instanceof PlainKey && BARE_PATTERN.test(key.written))
    return 'runs a pattern only if it is between slashes, and so looks for the very text';
  if (!isUnfindable(key)) return undefined;
  if (key instanceof PlainKey) return 'drops or stumbles on the punctuation, and so never finds';
  return patterns === 'python' ? 'will not run this entry’s patterns, and so never finds' : 'can never find';
}

export const brokenPatterns: EntryCheck = ({ entry, outline }, target) =>
  keyListsInForce(outline).flatMap((keys, list) =>
    keys.flatMap((key): Finding[] => {
      const { written } = key;
      const fault =
        key instanceof PatternKey && target.quirks.patterns !== 'none'
          ? undefined
          : patternFault(key, entry, target);
      const invalid = { code: 'invalid-regex', severity: 'error', subject: written } as const;
      if (fault) {
        const effect =
          key instanceof PlainKey ? `${target.appName} looks for it as plain text` : 'It never matches';
        // Cards often say that their keys are patterns when they are words, such as "C++".
        const severity = key instanceof PlainKey && !written.trim().startsWith('/') ? 'warning' : 'error';
        return [
          { ...invalid, severity, message: `${cited(written)} is not a valid pattern: ${fault}. ${effect}.` },
        ];
      }
      const slashed =
        target.quirks.patterns === 'needs-slashes' && key instanceof PlainKey && slashPattern(written.trim());
      if (slashed && /(?:^|[^\\])\//.test(slashed.body)) {
        const field = fieldOf(entry, key, list === 0);
        const escaped = `/${slashed.body.replace(/\\.|\//g, (part) => (part === '/' ? '\\/' : part))}/${slashed.flags}`;
        return [
          {
            ...invalid,
            message: `${cited(written)} has a slash inside it with no backslash before it, so ${target.appName} looks for it as plain text.`,
            fix: field && {
              label: 'Add the backslash',
              guess: true,
              edit: { op: 'replace-key', field, key: written, keys: [escaped] },
            },
          },
        ];
      }
      const why = misreading(key, entry, target);
      return why
        ? [
            {
              code: 'ignored-by-app',
              severity: 'warning',
              subject: written,
              message: `${target.appName} ${why} ${cited(written)}.`,
            },
          ]
        : [];
    }),
  );
