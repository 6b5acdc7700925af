import { m } from '../../../model/words/message';
import { NO_CHANCE, traits, type ActingFields, type Bar, type Traits } from '../../traits';
import type { Decorated, Gate } from './decorators';
import type { LoreEntry } from './reading';

const NEGATIVE_DEPTH: Bar = {
  subject: 'RisuAI has no place for a depth below 0',
  text: m('RisuAI has no place for a depth below 0.'),
};

const MULTIPLE_OF_ZERO: Bar = {
  subject: 'no count of messages is a multiple of 0',
  text: m('No count of messages is a multiple of 0.'),
};

function barOf({ decorated }: LoreEntry, isForced: boolean): Bar | false {
  const { gates, position, depth = 0 } = decorated;
  if (position === 'depth' && depth < 0) return NEGATIVE_DEPTH;
  const never = isForced
    ? undefined
    : gates.find(
        ({ name, value }) => value === 0 && (name === 'probability' || name === 'activate_only_every'),
      );
  return never !== undefined && (never.name === 'probability' ? NO_CHANCE : MULTIPLE_OF_ZERO);
}

export function loreTraits(entry: LoreEntry): Traits {
  const { decorated, alwaysActive, isSkipped, isChild, conditions } = entry;
  const force = decorated.forces.findLast((line) => !line.endsWith('_after_match'));
  const isForced = force === 'activate' && !isSkipped;
  return traits(
    { isOff: force === 'dont_activate', isAlways: alwaysActive || isForced, bar: barOf(entry, isForced) },
    // An exclusion of all keys needs them in every text, which one mention does not bring about.
    {
      text: decorated.text,
      conditions: conditions.filter(({ logic }) => logic !== 'not_all'),
      hasOtherWayIn: isChild,
    },
  );
}

function placeOf({ position, depth }: Decorated): ActingFields {
  if (position === undefined) return {};
  if (position.startsWith('pt_')) return { position: 'outlet', outletName: position.slice('pt_'.length) };
  // Counted from the oldest message, a depth is none that the model can say.
  if (position === 'depth') return { position, depth: depth === 0 ? 0 : NaN };
  if (position === 'reverse_depth') return { position: 'depth', depth };
  return { position: position === 'before_desc' ? 'before_char' : 'after_char' };
}

export function loreFields({ decorated, order }: LoreEntry): ActingFields {
  const isForced = decorated.forces.at(-1) === 'activate';
  const gates = (wanted: Gate['name']): number[] =>
    isForced ? [] : decorated.gates.flatMap(({ name, value }) => (name === wanted ? value : []));
  return {
    ...placeOf(decorated),
    order,
    role: decorated.role,
    priority: decorated.priority,
    scanDepth: decorated.scanDepth,
    matchWholeWords: decorated.fullWord,
    excludeRecursion: decorated.skipsRecursionTexts,
    preventRecursion: decorated.recursive === false,
    probability: gates('probability').reduce((chance, each) => (chance * Math.min(each, 100)) / 100, 100),
    delay: Math.max(0, ...gates('activate_only_after')),
  };
}
