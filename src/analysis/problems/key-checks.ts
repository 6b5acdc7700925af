import { SearchText } from '../../activation/keys/folding';
import { DeadKey, PatternKey, PlainKey, type Key } from '../../activation/keys/key';
import type { Entry } from '../../model/entry';
import { splitKeys } from '../../model/syntax/keys';
import { addTo } from '../../model/support/lists';
import { slashPattern } from '../../model/syntax/patterns';
import { m, sentences, type Message } from '../../model/words/message';
import { keyIdentity } from '../triggers/key-identity';
import { isKeyed } from '../triggers/trigger-graph';
import { excerpt, fieldOf, keyListsInForce, type EntryCheck, type Finding, type CheckedApp } from './finding';

/** Whether the repeat adds nothing in the other apps either, which may heed case or spaces, or score a group by its keys. */
function isMereRepeat({ caseSensitive, group }: Entry, kept: Key, repeat: Key): boolean {
  const heedsCase = caseSensitive || slashPattern(kept.written.trim());
  const spelling = ({ written }: Key): string => (heedsCase ? written : written.toLowerCase()).trim();
  return !group && spelling(kept) === spelling(repeat);
}

export const duplicateKeys: EntryCheck = ({ entry, outline }, { appName }) =>
  keyListsInForce(outline).flatMap((keys, list) => {
    const alike = new Map<string, Key[]>();
    for (const key of keys.length > 1 ? keys : []) {
      if (key instanceof DeadKey || key.written.trim() === '') continue;
      addTo(alike, keyIdentity(key), key);
    }
    return [...alike.values()].flatMap(([kept, ...repeats]): Finding[] => {
      const field = kept && repeats.length > 0 && fieldOf(entry, kept, list === 0);
      if (!field) return [];
      const variant = repeats.find(({ written }) => written !== kept.written);
      // Two macros can stand for the same name today and for different ones tomorrow.
      if (variant && [kept, variant].some(({ written }) => written.includes('{{'))) return [];
      return [
        {
          code: 'duplicate-key',
          severity: 'warning',
          subject: `${field} ${kept.written}`,
          otherSubjects: repeats.map(({ written }) => `${field} ${written}`),
          message: variant
            ? m('“{key}” and “{otherKey}” are the same key to {app}.', {
                key: excerpt(kept.written),
                otherKey: excerpt(variant.written),
                app: appName,
              })
            : m('“{key}” is in the list {count, plural, =2 {twice} other {# times}}.', {
                key: excerpt(kept.written),
                count: repeats.length + 1,
              }),
          fix: {
            label: m('Remove the repeat'),
            guess: !repeats.every((repeat) => isMereRepeat(entry, kept, repeat)),
            edit: {
              op: 'drop-repeats',
              field,
              kept: kept.written,
              repeats: repeats.map((key) => key.written),
            },
          },
        },
      ];
    });
  });

/** A comma inside a number, as in "1,000", parts nothing. */
const SEPARATOR = /(?<!\d),|,(?!\d{3}(?!\d))|[，、;；\n]/;

export const unsplitKeys: EntryCheck = ({ entry, outline }, { appName }) =>
  keyListsInForce(outline).flatMap((keys, list) =>
    keys.flatMap((key): Finding[] => {
      const written = key.written.trim();
      if (!SEPARATOR.test(written) || written.includes('{{')) return [];
      const isList =
        key instanceof PlainKey || /^[\p{L}\p{N}\s'’-]+(?:,\s[\p{L}\p{N}\s'’-]+)+$/u.test(written);
      if (!isList || (slashPattern(written) && splitKeys(written).length < 2)) return [];
      // The entry's own text shows a phrase that really has a comma in it.
      if (outline.text.toLowerCase().includes(written.toLowerCase())) return [];
      const field = fieldOf(entry, key, list === 0);
      const parts = splitKeys(written.replace(/[、;；]/g, ','));
      if (!field || parts.length === 0) return [];
      return [
        {
          code: 'unsplit-key',
          severity: 'warning',
          subject: written,
          message: m('“{key}” is one key, so {app} looks for all of it at once, punctuation included.', {
            key: excerpt(written),
            app: appName,
          }),
          fix: {
            label:
              parts.length > 1
                ? m('Split it into {count, plural, one {# key} other {# keys}}', { count: parts.length })
                : m('Remove the punctuation'),
            guess: true,
            edit: { op: 'replace-key', field, key: written, keys: parts },
          },
        },
      ];
    }),
  );

/** Very common words. One of another language is listed only if it is neither a word nor a name in English. */
const COMMON_WORDS =
  `the a an and or but if so as of to in on at by for with from is are was were be been am it its
  this that these those i me my you your he him his she her we our they them their not no yes do does did have has had
  what who there then than und ist nicht ich das ein eine les une et est que los las una por
  и в не на что я он она это ты の は を に が です 的 了 是 我 你 他 她 이 그 는`.split(/\s+/);
const EVERYDAY_TEXT = new SearchText(` ${COMMON_WORDS.join(' \n ')} `);
const UNRELATED_TEXTS = ['7', 'xq zj'].map((text) => new SearchText(text));

/** Why the key is in nearly every message, if it is. */
function commonness(key: Key, { appName, watch }: CheckedApp): Message | undefined {
  const written = key.written.trim();
  const shown = excerpt(key.written);
  if (UNRELATED_TEXTS.every((text) => key.indexIn(text, watch) >= 0)) {
    if (written === '') return m('A blank key matches every message.');
    // "*" and "/.*/" are how an author asks for every message.
    return /\p{L}{2}/u.test(written)
      ? m('The key “{key}” matches every message.', { key: shown })
      : undefined;
  }
  if (key instanceof PatternKey && key.literals.includes('')) return undefined;
  if (/^[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}]$/u.test(written))
    return m('The key “{key}” is a single letter.', { key: shown });
  if (key.indexIn(EVERYDAY_TEXT, watch) < 0) return undefined;
  const word = COMMON_WORDS.find((common) => key.indexIn(new SearchText(` ${common} `), watch) >= 0);
  if (word === undefined) return undefined;
  if (written === '') return m('A blank key matches nearly every message.');
  return word === written.toLowerCase()
    ? m('The key “{key}” is an everyday word.', { key: shown })
    : m('The key “{key}” is found by {app} in the word “{word}”.', { key: shown, app: appName, word });
}

export const commonKeys: EntryCheck = ({ entry, outline }, target) => {
  const isNarrowed =
    outline.conditions.some(({ logic }) => logic === 'any' || logic === 'all') ||
    (outline.matchMode === 'all' && outline.keys.length > 1);
  if (!isKeyed(outline) || isNarrowed) return [];
  const common = outline.keys.flatMap((key) => {
    const why = commonness(key, target);
    return why ? { key, why } : [];
  });
  const hasOthers = outline.keys.filter((key) => !(key instanceof DeadKey)).length > common.length;
  return common.map(({ key, why }): Finding => {
    const field = hasOthers && fieldOf(entry, key, true);
    return {
      code: 'common-key',
      severity: 'warning',
      subject: key.written,
      message: sentences(why, m('The entry fires when it is not wanted.')),
      fix: field
        ? {
            label: m('Remove the key'),
            guess: true,
            edit: { op: 'replace-key', field, key: key.written, keys: [] },
          }
        : undefined,
    };
  });
};
