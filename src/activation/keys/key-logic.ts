import type { Logic } from '../../model/entry';
import type { KeyTally, Sighting } from '../verdict';
import type { Key } from './key';

/** Looks for each key of a list. */
export function tallyKeys(
  keys: readonly Key[],
  logic: Logic,
  find: (key: Key) => Sighting | undefined,
): KeyTally {
  const tally: KeyTally = { logic, present: [], absent: [] };
  for (const key of keys) {
    const sighting = find(key);
    if (sighting) tally.present.push(sighting);
    else tally.absent.push(key.written);
  }
  return tally;
}

export function holds({ logic, present, absent }: KeyTally): boolean {
  switch (logic) {
    case 'any':
      return present.length > 0;
    case 'all':
      return absent.length === 0;
    case 'not_any':
      return present.length === 0;
    case 'not_all':
      return absent.length > 0;
  }
}

/** What secondary keys add to a group score, in SillyTavern and in DiceFrame. */
export function secondaryScore(tally: KeyTally): number {
  return (tally.logic === 'any' || tally.logic === 'all') && holds(tally) ? tally.present.length : 0;
}
