import { describeFormat } from '../../model/formats';
import { keyError } from '../../model/syntax/pattern-dialects';
import { slashPattern } from '../../model/syntax/patterns';
import { m } from '../../model/words/message';
import type { Caution, Conversion } from '../mapping/dialect';
import type { EntryValues } from '../mapping/values';

export type EntryConversion = Conversion<EntryValues>;
export type EntryCaution = Caution<EntryValues>;

export function usesSecondaryKeys({ selective, secondaryKeys = [] }: EntryValues): boolean {
  return Boolean(selective) && secondaryKeys.length > 0;
}

/** The keys that can decide whether the entry activates. */
export function keysInUse(values: EntryValues): string[] {
  const { keys = [], secondaryKeys = [] } = values;
  return usesSecondaryKeys(values) ? keys.concat(secondaryKeys) : keys;
}

export function isSlashed(key: string): boolean {
  return slashPattern(key) !== undefined;
}

/** Whether a key means the same as a pattern and as plain text. */
export function isLiteral(key: string): boolean {
  return !/[\\^$.*+?()[\]{}|]/.test(key);
}

export function hasPatterns(values: EntryValues): boolean {
  return keysInUse(values).some((key) => values.useRegex || isSlashed(key));
}

/** The chance in percent, as it acts. */
export function chanceOf({ probability = 100, useProbability = true }: EntryValues): number {
  return useProbability ? probability : 100;
}

export const offWithFolder: EntryConversion = {
  code: 'folder-off',
  covers: ['folderOff'],
  message: m('Written as off, because the folder is off'),
  rewrite: ({ folderOff }) => (folderOff ? { set: { enabled: false, folderOff: undefined } } : undefined),
};

function inSlashes(key: string, { caseSensitive }: EntryValues): string {
  if (isSlashed(key)) return key;
  const body = key.replace(/\\[^]|\//g, (found) => (found === '/' ? '\\/' : found));
  return keyError(key, 'javascript', true) ? key : `/${body}/${caseSensitive ? '' : 'i'}`;
}

/** For apps that know a pattern only by its slashes. The pattern itself is not touched. */
export const patternsInSlashes: EntryConversion = {
  code: 'patterns-in-slashes',
  covers: ['useRegex'],
  message: m('Patterns are written between slashes'),
  detail: m('That is how this app tells a pattern from a plain key.'),
  rewrite(values) {
    if (!values.useRegex) return undefined;
    const slashed = (keys: string[] = []): string[] => keys.map((key) => inSlashes(key, values));
    return {
      set: { useRegex: undefined, keys: slashed(values.keys), secondaryKeys: slashed(values.secondaryKeys) },
    };
  },
};

/** "All of these keys" is the first key, with the others as secondary keys that must all be found. */
export const allKeysAsSecondary: EntryConversion = {
  code: 'all-keys-as-secondary',
  covers: ['matchMode'],
  message: m('“All keys” is written as one key and secondary keys'),
  rewrite(values) {
    const { matchMode, keys = [] } = values;
    if (matchMode !== 'all' || keys.length < 2) return undefined;
    const gated = usesSecondaryKeys(values);
    if (gated && values.selectiveLogic !== 'all') return undefined;
    const secondaryKeys = keysInUse(values).slice(1);
    return {
      set: {
        matchMode: undefined,
        keys: keys.slice(0, 1),
        secondaryKeys,
        selective: true,
        selectiveLogic: 'all',
      },
    };
  },
};

export const priorityFromOrder: EntryConversion = {
  code: 'priority-from-order',
  covers: ['priority'],
  quiet: true,
  message: m('The order is also written as the priority'),
  rewrite: ({ priority, order = 100 }) => (priority === undefined ? { set: { priority: order } } : undefined),
};

/** For apps that have a chance, but no switch for it. */
export const unusedChanceLeftOut: EntryConversion = {
  code: 'unused-chance',
  covers: ['useProbability', 'probability'],
  quiet: true,
  message: m('A chance that is switched off is left out'),
  rewrite: ({ useProbability, probability = 100 }) =>
    useProbability === false && probability !== 100
      ? { set: { useProbability: undefined, probability: undefined } }
      : undefined,
};

export const noChanceAsOff: EntryConversion = {
  code: 'no-chance-as-off',
  covers: ['probability', 'enabled'],
  message: m('Written as off, because the chance is 0'),
  detail: m('This app would read a chance of 0 as 100.'),
  rewrite: (values) =>
    chanceOf(values) === 0 && values.enabled
      ? { set: { enabled: false, probability: undefined } }
      : undefined,
};

export const constantAsStar: EntryConversion = {
  code: 'constant-as-star',
  covers: ['constant'],
  message: m('“Always active” is written as the key *'),
  detail: m('Agnai has no such switch, and that key matches every message.'),
  rewrite: ({ constant, keys = [] }) =>
    constant && !keys.includes('*') ? { set: { keys: [...keys, '*'] } } : undefined,
};

export const agnaiStarAsConstant: EntryConversion = {
  code: 'star-as-constant',
  covers: [],
  message: m('Agnai’s key “*” is written as always active'),
  rewrite: ({ keys, constant }, { origin }) =>
    describeFormat(origin).hasWildcards && !constant && keys?.includes('*')
      ? { set: { constant: true } }
      : undefined,
};

/** What every conversion of an entry starts with. */
export const USUAL_CONVERSIONS = [offWithFolder, agnaiStarAsConstant];

export const patternsAsText: EntryCaution = {
  code: 'patterns-as-text',
  message: m('This app runs no patterns, and looks for them as plain text'),
  applies: hasPatterns,
};

export const commasSplitKeys: EntryCaution = {
  code: 'comma-in-key',
  message: m('A key with a comma in it becomes two keys'),
  detail: m('This app keeps all the keys in one text, and splits it at every comma.'),
  applies: (values) => keysInUse(values).some((key) => key.includes(',')),
};

export const agnaiWildcards: EntryCaution = {
  code: 'wildcards-as-text',
  message: m('Agnai’s wildcards * and ? are plain text here'),
  applies: ({ keys = [] }, { origin }) =>
    describeFormat(origin).hasWildcards === true && keys.some((key) => key !== '*' && /[*?]/.test(key)),
};
