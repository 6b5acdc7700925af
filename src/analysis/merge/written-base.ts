import type { Id } from '../../model/ids';
import { addTo } from '../../model/support/lists';
import { align } from './align';
import type { Base, Side } from './changes';
import { mergeWork } from './merge';

/**
 * A file may not descend from the one that was last written: an app that was not reloaded saves its old copy, and an export
 * may never be imported. So where `theirs` is still as in an `earlier` file, it may lack the author's edits rather than undo
 * them, and those are put in doubt.
 */
export function baseFromWritten(written: Side, earlier: readonly Side[], theirs: Side): Base {
  const file = {
    card: written.card && theirs.card && { ...theirs.card, id: written.card.id },
    contents: written.contents && theirs.contents && align(written.contents, theirs.contents).theirs,
  };
  const lacking = earlier.flatMap((base) => {
    const edits = mergeWork({ base, mine: file, theirs: written }).changes.filter(
      ({ kind }) => kind !== 'arrangement' && kind !== 'member',
    );
    // Clashes alone are what further edits to the written file look like.
    return edits.every(({ conflict }) => conflict) ? [] : edits;
  });
  if (lacking.length === 0) return written;
  const fields = new Map<Id, string[]>();
  for (const { record, field } of lacking) addTo(fields, record.id, field);
  return { ...written, doubts: { fields, additions: lacking.some(({ kind }) => kind === 'removed') } };
}
