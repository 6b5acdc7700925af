import { splitDecorators } from '../../model/syntax/decorators';
import type { EntryField } from '../../model/entry-fields';
import { FORMATS } from '../../model/formats';
import { m, type Message } from '../../model/words/message';
import type { Circumstances } from '../mapping/dialect';
import type { EntryValues } from '../mapping/values';
import { chanceOf, usesSecondaryKeys, type EntryConversion } from './common';

type Lines = (values: EntryValues, circumstances: Circumstances) => string[] | false | undefined;

/** Moves the covered fields into decorator lines. */
function asLines(
  name: string,
  message: Message,
  covers: readonly EntryField[],
  lines: Lines,
): EntryConversion {
  return {
    code: `${name}-as-decorator`,
    covers,
    message,
    detail: m('RisuAI has no field for it, and obeys a line starting with @@ at the top of the content.'),
    rewrite(values, circumstances) {
      const addLines = lines(values, circumstances);
      if (!addLines || addLines.length === 0) return undefined;
      const said = covers.filter((field) => values[field] !== undefined);
      const set = Object.fromEntries(said.map((field) => [field, field === 'enabled' || undefined]));
      return { set, addLines: addLines.map((line) => `@@${line.replace(/\s+/g, ' ').trim()}`) };
    },
  };
}

function decoratorArgument({ content = '' }: EntryValues, name: string): string | undefined {
  const line = splitDecorators(content).lines.find((other) => other.startsWith(`@@${name} `));
  return line?.slice(name.length + 3).trim();
}

function placeLines(values: EntryValues): string[] | false {
  const { position, depth = 4, role = 'system', outletName } = values;
  if (['position', 'depth', 'reverse_depth'].some((name) => decoratorArgument(values, name))) return false;
  if (position === 'outlet' && outletName) return [`position pt_${outletName}`];
  if (position !== 'depth') return false;
  // RisuAI's `depth` counts from the oldest message, except that 0 is the very end.
  return [depth === 0 ? 'depth 0' : `reverse_depth ${depth}`, ...(role === 'system' ? [] : [`role ${role}`])];
}

function secondaryKeyLines(values: EntryValues): string[] | false {
  const { secondaryKeys = [], selectiveLogic = 'any' } = values;
  if (!usesSecondaryKeys(values) || selectiveLogic === 'any') return false;
  if (selectiveLogic === 'all') return secondaryKeys.map((key) => `additional_keys ${key}`);
  return [`${selectiveLogic === 'not_all' ? 'exclude_keys_all' : 'exclude_keys'} ${secondaryKeys.join(',')}`];
}

/** A card's `@@depth` counts from the newest message, which RisuAI calls `reverse_depth`. The last line wins. */
function depthTurnedRound(values: EntryValues, { decoratorsFrom }: Circumstances): string[] | false {
  if (decoratorsFrom === undefined || FORMATS[decoratorsFrom].hasRisuDecorators) return false;
  const depth = Number(decoratorArgument(values, 'depth'));
  const reverse = Number(decoratorArgument(values, 'reverse_depth'));
  return depth > 0 ? [`reverse_depth ${depth}`] : depth !== 0 && reverse > 0 && [`depth ${reverse}`];
}

/** RisuAI acts on this field only until it has upgraded the entry. */
export function hasLiveChance({ activationPercent, bookVersion }: Circumstances['record']): boolean {
  return Boolean(activationPercent) && !(Number(bookVersion) >= 2);
}

export const FIELDS_AS_DECORATORS: readonly EntryConversion[] = [
  asLines(
    'card-depth',
    m('A card’s depth, which RisuAI counts from the other end, is written as a decorator'),
    [],
    depthTurnedRound,
  ),
  asLines(
    'place',
    m('The position is written as a decorator'),
    ['position', 'depth', 'role', 'outletName'],
    placeLines,
  ),
  asLines(
    'secondary-keys',
    m('The condition on secondary keys is written as a decorator'),
    ['selective', 'selectiveLogic', 'secondaryKeys'],
    secondaryKeyLines,
  ),
  asLines(
    'chance',
    m('The chance is written as a decorator'),
    ['probability', 'useProbability'],
    (values, { record }) => {
      const chance = chanceOf(values);
      return chance < 100 && !(chance > 0 && hasLiveChance(record)) && [`probability ${chance}`];
    },
  ),
  asLines(
    'delay',
    m('The delay is written as a decorator'),
    ['delay'],
    ({ delay = 0 }) => delay > 0 && [`activate_only_after ${delay}`],
  ),
  asLines(
    'scan-depth',
    m('The scan depth is written as a decorator'),
    ['scanDepth'],
    ({ scanDepth }) => scanDepth !== undefined && [`scan_depth ${scanDepth}`],
  ),
  // RisuAI's full words never match a phrase or a word before a full stop, so only what is asked for is written.
  asLines(
    'whole-words',
    m('“Whole words” is written as a decorator'),
    ['matchWholeWords'],
    ({ matchWholeWords }) => matchWholeWords && ['match_full_word'],
  ),
  asLines(
    'priority',
    m('The priority is written as a decorator'),
    ['priority'],
    ({ priority, order = 100 }) => priority !== undefined && priority !== order && [`priority ${priority}`],
  ),
  asLines(
    'not-woken',
    m('“Not woken by other entries” is written as a decorator'),
    ['excludeRecursion'],
    ({ excludeRecursion }) => excludeRecursion && ['no_recursive_search'],
  ),
  asLines(
    'wakes-none',
    m('“Wakes no other entries” is written as a decorator'),
    ['preventRecursion'],
    ({ preventRecursion }) => preventRecursion && ['unrecursive'],
  ),
  asLines(
    'off',
    m('“Off” is written as a decorator'),
    ['enabled'],
    ({ enabled }) => enabled === false && ['dont_activate'],
  ),
];
