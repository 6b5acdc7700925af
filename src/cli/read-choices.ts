import { TEXT_KINDS, type ReadChoices } from '../formats/plain/read-as';
import { m, series } from '../model/words/message';
import { UsageError } from './command';

/** For `parseArgs`: the preview's "Read as". */
export const READ_OPTIONS = { as: { type: 'string' }, level: { type: 'string' } } as const;

export function readChoices({ as, level }: { as?: string; level?: string }): ReadChoices {
  const kind = TEXT_KINDS.find((known) => known === (as ?? (level && 'notes')));
  if (as !== undefined && !kind)
    throw new UsageError(m('After --as, choose from {kinds}.', { kinds: series(TEXT_KINDS) }));
  if (level !== undefined && (kind !== 'notes' || !/^[0-6]$/.test(level)))
    throw new UsageError(m('--level is for notes, and takes a number from 0 to 6.'));
  return { as: kind, level: level === undefined ? undefined : Number(level) };
}
