import { listed, quoted } from '../../../model/wording';
import type { Context } from '../../app-rules';
import { objectOf, textsOf } from '../../row-values';
import type { Rejection } from '../../verdict';
import type { WorldEntry } from './reading';
import { settingsOf } from './settings';

function filterGate({ world }: WorldEntry, { character }: Context): Rejection | undefined {
  if (!world.characterFilter) return undefined;
  const { isExclude, names, tags } = objectOf(world.characterFilter);
  const lists = [
    {
      wanted: textsOf(names),
      has: [character.name],
      lead: isExclude ? 'a character other than' : 'the character',
    },
    {
      wanted: textsOf(tags),
      has: character.tags ?? [],
      lead: `a character ${isExclude ? 'not ' : ''}tagged`,
    },
  ];
  const failed = lists.find(
    ({ wanted, has }) =>
      wanted.length > 0 && wanted.some((item) => has.includes(item)) === Boolean(isExclude),
  );
  return (
    failed && { code: 'character-filter', needs: `${failed.lead} ${listed(failed.wanted.map(quoted), 'or')}` }
  );
}

/** The gates that neither stickiness nor a later pass can open. */
export function standingGate(
  entry: WorldEntry,
  context: Context,
  messageCount: number,
): Rejection | undefined {
  if (entry.disabled) return { code: 'off' };
  const triggers = textsOf(entry.world.triggers);
  if (triggers.length > 0 && !triggers.includes(settingsOf(context).trigger)) {
    return { code: 'trigger', needs: `a generation of the kind ${listed(triggers.map(quoted), 'or')}` };
  }
  const delay = Number(entry.world.delay);
  return (
    filterGate(entry, context) ??
    (messageCount < delay ? { code: 'delay', until: delay, now: messageCount, unit: 'message' } : undefined)
  );
}
