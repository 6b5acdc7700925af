import { SCORING_WORDS, TIERS } from '../../../formats/adapters/diceframe-columns';
import { NO_CHANCE, REPEATED_ID, traits, type ActingFields, type Bar, type Traits } from '../../traits';
import type { Database } from './database';
import { letsAllIn } from './groups';
import type { StoredEntry } from './reading';

function barOf(entry: StoredEntry, { books, lost }: Database): Bar | false {
  if (lost.has(entry)) return books.get(entry.bookId)?.importFault ?? REPEATED_ID;
  return entry.probability <= 0 && NO_CHANCE;
}

export function storedTraits(entry: StoredEntry, stored: Database): Traits {
  const { secondaryKeys: keys, selectiveLogic: logic } = entry;
  return traits(
    { isOff: !entry.enabled, isAlways: entry.constant, bar: barOf(entry, stored) },
    {
      text: entry.content,
      matchMode: entry.matchMode,
      conditions: entry.selective && keys.length > 0 ? [{ keys, logic }] : [],
      waits: entry.waitsForRecursion ? 'for-a-mention' : undefined,
      groups: letsAllIn(entry) ? [] : entry.groups,
      links: entry.wakesNoOthers ? [] : entry.links.flatMap((link) => stored.linked(link)?.id ?? []),
      hasOtherWayIn: entry.vectorActivation === 'vector_only',
    },
  );
}

export function storedFields(entry: StoredEntry): ActingFields {
  const { order, priority, probability, sticky, cooldown, delay, groupWeight, vectorActivation } = entry;
  // A spread with this many members after it takes Node ten times as long.
  return Object.assign({}, entry.extras, {
    order,
    priority,
    probability,
    sticky,
    cooldown,
    delay,
    groupWeight,
    vectorActivation,
    vectorized: vectorActivation === 'hybrid' || vectorActivation === 'vector_only',
    caseSensitive: entry.keyOptions.caseSensitive,
    matchWholeWords: entry.keyOptions.wholeWords,
    group: entry.groups.join(', '),
    groupOverride: entry.isPrioritised,
    useGroupScoring: SCORING_WORDS.includes(entry.groupScoring),
    excludeRecursion: entry.nonRecursable,
    preventRecursion: entry.wakesNoOthers,
    delayUntilRecursion: Number(entry.waitsForRecursion),
    recursionLevel: entry.recursionLevel,
    recursionLimit: entry.passLimit,
    tier: TIERS[entry.tier],
    visibleTo: [...entry.visibleTo],
    links: [...entry.links],
  });
}
