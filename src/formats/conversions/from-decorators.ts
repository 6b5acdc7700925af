import { splitDecorators } from '../../model/syntax/decorators';
import { PROMPT_ROLES, type Logic } from '../../model/entry';
import { describeFormat } from '../../model/formats';
import { splitAtCommas } from '../../model/syntax/keys';
import type { FormatId, Source } from '../../model/source';
import { m } from '../../model/words/message';
import { carriedIn } from '../mapping/carried';
import { ENTRY_VALUES, sameMeaning, type EntryValues } from '../mapping/values';
import { usesSecondaryKeys, type EntryCaution, type EntryConversion } from './common';

/** The fields that say what one decorator says. Nothing if they cannot. */
type Translation = (argument: string, isRisu: boolean, values: EntryValues) => EntryValues | undefined;

function counting(translate: (count: number, isRisu: boolean) => EntryValues | undefined): Translation {
  return (argument, isRisu) => (/^\d{1,9}$/.test(argument) ? translate(Number(argument), isRisu) : undefined);
}

/** There is one list of secondary keys, so a second condition fits only if it can join the first. */
function keyCondition(logic: Logic): Translation {
  return (argument, _, values) => {
    const keys = splitAtCommas(argument);
    if (keys.length === 0) return undefined;
    if (!usesSecondaryKeys(values)) return { selective: true, secondaryKeys: keys, selectiveLogic: logic };
    const { secondaryKeys = [], selectiveLogic = 'any' } = values;
    const needsAll = selectiveLogic === 'all' || (selectiveLogic === 'any' && secondaryKeys.length === 1);
    const joined = secondaryKeys.concat(keys);
    if (logic === 'any' && keys.length === 1 && needsAll)
      return { secondaryKeys: joined, selectiveLogic: 'all' };
    return logic === 'not_any' && selectiveLogic === logic ? { secondaryKeys: joined } : undefined;
  };
}

const inChat = (depth: number): EntryValues => ({ position: 'depth', depth });

/** RisuAI counts `depth` from the oldest message and `reverse_depth` from the newest: the other way round. */
const TRANSLATIONS = new Map(
  Object.entries<Translation>({
    activate: () => ({ constant: true }),
    dont_activate: () => ({ enabled: false }),
    depth: counting((depth, isRisu) => (isRisu && depth > 0 ? undefined : inChat(depth))),
    reverse_depth: counting((depth, isRisu) => (isRisu ? inChat(depth) : undefined)),
    end: () => inChat(0),
    role(argument) {
      const role = PROMPT_ROLES.find((known) => known === argument);
      return role && { role };
    },
    position(argument) {
      if (argument === 'before_desc') return { position: 'before_char' };
      if (['after_desc', 'personality', 'scenario'].includes(argument)) return { position: 'after_char' };
      return argument.startsWith('pt_') ? { position: 'outlet', outletName: argument.slice(3) } : undefined;
    },
    scan_depth: counting((scanDepth) => ({ scanDepth })),
    probability: counting((probability) => ({ probability, useProbability: true })),
    priority: counting((priority) => ({ priority })),
    // A card counts the character's messages alone, and they are every second one.
    activate_only_after: counting((count, isRisu) => ({ delay: isRisu ? count : count * 2 })),
    additional_keys: keyCondition('any'),
    exclude_keys: keyCondition('not_any'),
    exclude_keys_all: keyCondition('not_all'),
    match_full_word: () => ({ matchWholeWords: true }),
    match_partial_word: () => ({ matchWholeWords: false }),
    unrecursive: () => ({ preventRecursion: true }),
    no_recursive_search: () => ({ excludeRecursion: true }),
  }),
);

interface Translated {
  set: EntryValues;
  /** Some decorator has no field to say it. */
  hasRest: boolean;
}

/** The fields that an app acts on. */
type Fields = readonly (keyof EntryValues)[];

function translate(
  values: EntryValues,
  decoratorsFrom: FormatId | undefined,
  fields: Fields,
  own: readonly string[],
): Translated {
  const { hasRisuDecorators: isRisu = false } = describeFormat(decoratorsFrom);
  const { lines } = splitDecorators(values.content ?? '');
  let set: EntryValues = {};
  let unanswered = 0;
  let wantsFallback = false;
  for (const line of lines) {
    const [, marks = '', name = '', argument = ''] = /^(@+)(\S*)\s*([^]*)$/.exec(line.trim()) ?? [];
    const isFallback = marks.length > 2 && name !== 'end';
    if (isFallback && !wantsFallback) continue;
    const said = own.includes(name) ? {} : TRANSLATIONS.get(name)?.(argument, isRisu, { ...values, ...set });
    const fits = said && Object.keys(said).every((field) => fields.includes(field as keyof EntryValues));
    if (fits) set = isRisu || 'secondaryKeys' in said ? { ...set, ...said } : { ...said, ...set };
    if (isFallback) unanswered -= Number(Boolean(fits));
    else unanswered += Number(!fits);
    wantsFallback = !fits;
  }
  if (set.constant && !isRisu) delete set.enabled;
  return { set, hasRest: unanswered > 0 };
}

/** The format that an entry's decorators were written for, however many it has passed through since. */
export function decoratorsFormat(source: Source | undefined): FormatId | undefined {
  return source && (carriedIn(source.record)?.decoratorsFrom ?? source.format);
}

/** What an entry's decorators mean, as far as fields can say it. */
export function meaningOfDecorators(values: EntryValues, decoratorsFrom: FormatId | undefined): Translated {
  return translate(values, decoratorsFrom, ENTRY_VALUES.names, []);
}

function changesMeaning(values: EntryValues, set: EntryValues): boolean {
  return ENTRY_VALUES.names.some(
    (field) => field in set && !sameMeaning(ENTRY_VALUES, field, set[field], values[field]),
  );
}

/**
 * For an app that does not obey decorators: says what it can of them in `fields`, and points out the rest.
 * `own` are the decorators that the app does obey.
 */
export function decoratorsAsFields(
  fields: Fields,
  own: readonly string[] = [],
): { conversion: EntryConversion; caution: EntryCaution } {
  return {
    conversion: {
      code: 'decorators-as-fields',
      covers: [],
      message: m('Decorators are written as this app’s own settings'),
      rewrite(values, { decoratorsFrom }) {
        const { set } = translate(values, decoratorsFrom, fields, own);
        return Object.keys(set).length > 0 ? { set } : undefined;
      },
    },
    caution: {
      code: 'decorators-ignored',
      message: m('Some decorators have no effect in this app'),
      detail: m('They are the lines starting with @@ at the top of the content.'),
      applies(values, { decoratorsFrom, conversions = [] }) {
        const { set, hasRest } = translate(values, decoratorsFrom, fields, own);
        const wasConverted = conversions.includes('decorators-as-fields');
        return hasRest || (!wasConverted && changesMeaning(values, set));
      },
    },
  };
}

export const decoratorsRemoved: EntryConversion = {
  code: 'decorators-removed',
  covers: [],
  message: m('Decorators are taken out of the content'),
  detail: m('This format does not know them, so they would go into the prompt as text.'),
  rewrite: ({ content = '' }) =>
    splitDecorators(content).lines.length ? { removeDecorators: true } : undefined,
};

/** For a record of the app's own, whose content is never rewritten. */
export const decoratorsAsText: EntryCaution = {
  code: 'decorators-as-text',
  message: m('Decorators go into the prompt as text'),
  detail: m('This app does not know lines that start with @@.'),
  applies: ({ content = '' }, { conversions = [] }) =>
    !conversions.includes(decoratorsRemoved.code) && splitDecorators(content).lines.length > 0,
};
