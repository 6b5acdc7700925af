import type { Context } from '../../app-rules';
import { objectOf, textsOf } from '../../row-values';
import type { Rejection } from '../../verdict';
import type { WorldEntry } from './reading';
import { settingsOf } from './settings';

function filterGate({ world }: WorldEntry, { character }: Context): Rejection | undefined {
  if (!world.characterFilter) return undefined;
  const { isExclude, names, tags } = objectOf(world.characterFilter);
  const isExcluded = Boolean(isExclude);
  const lists = [
    { kind: 'character', listed: textsOf(names), has: [character.inApp?.fileStem ?? character.name] },
    { kind: 'character-tag', listed: textsOf(tags), has: character.inApp?.tagIds ?? character.tags ?? [] },
  ] as const;
  const failed = lists.find(
    ({ listed, has }) =>
      listed.length > 0 && listed.some((item) => has.some((own) => own === item)) === isExcluded,
  );
  return (
    failed && { code: 'character-filter', needs: { kind: failed.kind, listed: failed.listed, isExcluded } }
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
    return { code: 'trigger', needs: { kind: 'trigger', wanted: triggers } };
  }
  const delay = Number(entry.world.delay);
  return (
    filterGate(entry, context) ??
    (messageCount < delay ? { code: 'delay', until: delay, now: messageCount, unit: 'message' } : undefined)
  );
}
