import { DeadKey, PatternKey, PlainKey, type Key } from '../../activation/keys/key';
import type { Entry } from '../../model/entry';
import { keyError, keyPattern } from '../../model/syntax/pattern-dialects';
import { slashPattern } from '../../model/syntax/patterns';
import { m, sentences, type Message, type Words } from '../../model/words/message';
import { excerpt, fieldOf, keyListsInForce, type EntryCheck, type Finding, type CheckedApp } from './finding';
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

const GROWTHS: Record<Slowness['growth'], (key: string, part: string) => Message> = {
  exponential: (key, part) =>
    m(
      'In “{key}”, the part “{part}” can match the same text in many ways, so a message that nearly fits can freeze the app.',
      { key, part },
    ),
  latent: (key, part) =>
    m(
      'In “{key}”, the part “{part}” can match the same text in many ways, which can freeze the app as soon as anything is added after it.',
      { key, part },
    ),
  polynomial: (key, part) =>
    m(
      'In “{key}”, the part “{part}” has repeats that compete for the same text, so a long message can stall the app.',
      { key, part },
    ),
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
            ? sentences(
                GROWTHS[slowness.growth](excerpt(key.written), excerpt(slowness.part)),
                m('Repeat each thing only once.'),
              )
            : m('“{key}” ran for so long that it was stopped. It can freeze the app too.', {
                key: excerpt(key.written),
              }),
        },
      ];
    });

const PATTERN_SIGNS = /[\\|[(*+?^$]/;

/** Why a key that was meant as a pattern is none. */
function patternFault(key: Key, entry: Entry, { quirks: { patterns } }: CheckedApp): Words | undefined {
  const written = key.written.trim();
  const dialect = patterns === 'python' && key instanceof DeadKey ? 'python' : 'javascript';
  if (key instanceof DeadKey && key.why === 'invalid')
    return keyError(written, dialect, true) ?? m('it does not compile');
  const error = keyError(written, dialect, entry.useRegex);
  if (error || !written.startsWith('/') || slashPattern(written)) return error;
  const [, body = '', flags] = /^\/(.+)\/([a-z]+)$/i.exec(written) ?? [];
  if (flags && (flags.length <= 2 || PATTERN_SIGNS.test(body)))
    return m('“{flags}” is not a set of flags', { flags: excerpt(flags) });
  return /[\\|]|\[.*\]/.test(written) && !written.includes('/', 1)
    ? m('its closing slash is missing')
    : undefined;
}

/** More than the punctuation of a name: SillyTavern's own cards say of every entry that its keys are patterns. */
const BARE_PATTERN = /\\[bdsw]|\.[*+]|[)\]][*+?]|\w\|\w|^\^\w/;

/** Why the app does not look for what a well-formed key says. */
function misreading(
  key: Key,
  { useRegex }: Entry,
  { appName: app, quirks: { patterns } }: CheckedApp,
): Message | undefined {
  const isPattern = slashPattern(key.written.trim()) !== undefined;
  const shown = excerpt(key.written);
  if (key instanceof PatternKey) {
    if (patterns === 'keeps-slash')
      return m('{app} keeps the opening slash in a pattern, and so misreads “{key}”.', { app, key: shown });
    return isPattern && patterns === 'none'
      ? m('{app} has no patterns, and so misreads “{key}”.', { app, key: shown })
      : undefined;
  }
  if (isPattern && key instanceof PlainKey)
    return m('{app} takes this pattern for plain text, slashes and all: “{key}”.', { app, key: shown });
  if (patterns === 'needs-slashes' && useRegex && key instanceof PlainKey && BARE_PATTERN.test(key.written))
    return m('{app} runs a pattern only if it is between slashes, and so looks for the very text “{key}”.', {
      app,
      key: shown,
    });
  if (!isUnfindable(key)) return undefined;
  if (key instanceof PlainKey)
    return m('{app} drops or stumbles on the punctuation, and so never finds “{key}”.', { app, key: shown });
  return patterns === 'python'
    ? m('{app} will not run this entry’s patterns, and so never finds “{key}”.', { app, key: shown })
    : m('{app} can never find “{key}”.', { app, key: shown });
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
          key instanceof PlainKey
            ? m('{app} looks for it as plain text.', { app: target.appName })
            : m('It never matches.');
        // Cards often say that their keys are patterns when they are words, such as "C++".
        const severity = key instanceof PlainKey && !written.trim().startsWith('/') ? 'warning' : 'error';
        const cause = m('“{key}” is not a valid pattern: {fault}.', { key: excerpt(written), fault });
        return [{ ...invalid, severity, message: sentences(cause, effect) }];
      }
      const slashed =
        target.quirks.patterns === 'needs-slashes' && key instanceof PlainKey && slashPattern(written.trim());
      if (slashed && /(?:^|[^\\])\//.test(slashed.body)) {
        const field = fieldOf(entry, key, list === 0);
        const escaped = `/${slashed.body.replace(/\\.|\//g, (part) => (part === '/' ? '\\/' : part))}/${slashed.flags}`;
        return [
          {
            ...invalid,
            message: m(
              '“{key}” has a slash inside it with no backslash before it, so {app} looks for it as plain text.',
              { key: excerpt(written), app: target.appName },
            ),
            fix: field && {
              label: m('Add the backslash'),
              guess: true,
              edit: { op: 'replace-key', field, key: written, keys: [escaped] },
            },
          },
        ];
      }
      const message = misreading(key, entry, target);
      return message ? [{ code: 'ignored-by-app', severity: 'warning', subject: written, message }] : [];
    }),
  );
