import { emptyBookOf } from '../../formats/card-lore';
import type { Side } from './changes';
import { mergeWork } from './merge';

/** One text for each way in which a work differs from its file's base. Private notes are not meant for the file. */
export function differences(base: Side, work: Side): string[] {
  const contents =
    base.contents ?? (work.card && work.contents && emptyBookOf(work.card, work.contents.book.id));
  const card = base.card && work.card && { ...base.card, id: work.card.id, pictureId: work.card.pictureId };
  const before = { contents, card };
  return mergeWork({ base: before, mine: before, theirs: work, isWhole: true })
    .changes.filter(({ field }) => field !== 'note')
    .map(({ id, theirs }) => id + JSON.stringify(theirs));
}
