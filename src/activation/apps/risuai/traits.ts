import { NO_CHANCE, traits, type Bar, type Traits } from '../../outline';
import type { LoreEntry } from './reading';

function barOf({ decorated }: LoreEntry, isForced: boolean): Bar | false {
  const { gates, position, depth = 0 } = decorated;
  if (position === 'depth' && depth < 0) return { why: 'RisuAI has no place for a depth below 0' };
  const never = isForced
    ? undefined
    : gates.find(
        ({ name, value }) => value === 0 && (name === 'probability' || name === 'activate_only_every'),
      );
  return (
    never !== undefined &&
    (never.name === 'probability' ? NO_CHANCE : { why: 'no count of messages is a multiple of 0' })
  );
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
