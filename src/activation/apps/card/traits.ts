import type { Context } from '../../app-rules';
import { SCANS_NOTHING, traits, type ActingFields, type KeyCondition, type Traits } from '../../traits';
import { depthOf, type CardBook } from './matching';
import type { CardEntry } from './reading';

export function cardTraits(entry: CardEntry, book: CardBook | undefined, { settings }: Context): Traits {
  const { decorators, barred, gateKeys, additionalKeys, excludeKeys } = entry;
  const isAlways = entry.constant || decorators.activate === true;
  const conditions: KeyCondition[] = [
    { keys: gateKeys, logic: settings.secondary_keys === 'any' ? 'any' : 'all' },
    ...additionalKeys.map((keys): KeyCondition => ({ keys, logic: 'any' })),
    { keys: excludeKeys, logic: 'not_any' },
  ];
  return traits(
    {
      isOff: barred !== undefined || (decorators.dont_activate === true && !decorators.activate),
      isAlways,
      bar: book && !isAlways && !book.recursive && depthOf(entry, book) === 0 && SCANS_NOTHING,
    },
    { text: entry.content, conditions: conditions.filter(({ keys }) => keys.length > 0) },
  );
}

export function cardFields({ decorators, slot, order, priority, caseSensitive }: CardEntry): ActingFields {
  const { position, depth, role, scan_depth, activate_only_after: replies } = decorators;
  const named = position === 'before_desc' ? 'before_char' : 'after_char';
  return {
    order,
    priority,
    caseSensitive,
    position: position ? named : depth === undefined ? slot : 'depth',
    depth,
    role,
    scanDepth: scan_depth,
    delay: replies && replies * 2,
  };
}
