import { SILLYTAVERN_SETTINGS } from '../../../formats/adapters/shared-fields';
import { POSITIONS_BY_NUMBER } from '../../../model/entry';
import { m } from '../../../model/words/message';
import { ComputedKey } from '../../keys/key';
import { objectOf, textsOf } from '../../row-values';
import {
  NO_CHANCE,
  REPEATED_ID,
  SCANS_NOTHING,
  traits,
  type ActingFields,
  type Bar,
  type Traits,
} from '../../traits';
import type { WorldEntry } from './reading';
import type { Books } from './scan';
import { settingsOf } from './settings';

const OUTLET = POSITIONS_BY_NUMBER.indexOf('outlet');

const NAMELESS_OUTLET: Bar = {
  subject: 'its position is an outlet with no name',
  text: m('Its position is an outlet with no name.'),
};

function barOf(entry: WorldEntry, isAlways: boolean, { replacedBy }: Books): Bar | false {
  const { useProbability, probability, position, outletName, vectorized } = entry.world;
  if (replacedBy.has(entry)) return REPEATED_ID;
  if (useProbability && !(Number(probability) > 0)) return NO_CHANCE;
  if (position === OUTLET && !outletName) return NAMELESS_OUTLET;
  return entry.scanDepth === 0 && !isAlways && !vectorized && SCANS_NOTHING;
}

export function worldTraits(entry: WorldEntry, books: Books): Traits {
  const { world, force, logic, secondaryKeys } = entry;
  const isAlways = entry.constant || force === 'on';
  // Bug: a second level opens a pass even with recursion off.
  const passIsCertain = books.levels.length > 1 && !settingsOf(books.context).world_info_recursive;
  return traits(
    { isOff: entry.disabled || force === 'off', isAlways, bar: barOf(entry, isAlways, books) },
    {
      text: books.contentOf(entry),
      conditions:
        world.selective && logic && secondaryKeys.length > 0 ? [{ keys: secondaryKeys, logic }] : [],
      waits: entry.level && !passIsCertain ? 'for-a-pass' : undefined,
      groups: entry.groups,
      hasOtherWayIn: Boolean(world.vectorized) || entry.keys.some((key) => key instanceof ComputedKey),
    },
  );
}

export function worldFields({ world, order }: WorldEntry): ActingFields {
  const { names, tags, isExclude } = objectOf(world.characterFilter);
  const fields: Record<string, unknown> = {};
  for (const [field, codec, name] of SILLYTAVERN_SETTINGS) {
    const json = world[name];
    if (json != null) fields[field] = codec.read(json);
  }
  return Object.assign(fields, {
    order,
    useProbability: Boolean(world.useProbability),
    position: typeof world.position === 'number' ? POSITIONS_BY_NUMBER[world.position] : undefined,
    caseSensitive: world.caseSensitive == null ? undefined : Boolean(world.caseSensitive),
    characterNames: textsOf(names),
    characterTags: textsOf(tags),
    excludeCharacters: Boolean(isExclude),
  });
}
