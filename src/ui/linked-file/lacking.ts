// Counts the changes that a linked file lacks.
import type { Side } from '../../analysis/merge/changes';
import { editorPart, type Editor } from '../../editor/editor';
import { readBase } from '../../editor/file-bases';
import type { FileLink } from '../../editor/file-links';
import { basesOf, changesBetween, loadWork } from '../../editor/merging';
import { emptyBookOf } from '../../formats/card-lore';
import type { Id } from '../../model/ids';
import { targetOf } from './link-state';

/** The count is asked for at every pause in typing, and a base never changes. */
const lastBase = editorPart<{ blobId?: Id; side?: Promise<Side | undefined> }>(() => ({}));

export async function linkedBase(editor: Editor, work: Side): Promise<Side | undefined> {
  const base = basesOf(work)?.find(({ linked }) => linked);
  const last = lastBase(editor);
  if (base && last.blobId !== base.blobId)
    Object.assign(last, { blobId: base.blobId, side: readBase(editor, base) });
  return base && last.side;
}

/** One text for each way in which the work differs from its file. Private notes are not meant for the file. */
export function differences(base: Side, work: Side): string[] {
  const contents =
    base.contents ?? (work.card && work.contents && emptyBookOf(work.card, work.contents.book.id));
  return changesBetween({ ...base, contents }, work)
    .filter(({ field }) => field !== 'note')
    .map(({ id, theirs }) => id + JSON.stringify(theirs));
}

/** Nothing while the file has never been read. */
export async function countLacking(editor: Editor, link: FileLink): Promise<number | undefined> {
  const work = await loadWork(editor, targetOf(editor, link));
  const base = await linkedBase(editor, work);
  if (!base) return undefined;
  const unwritable = new Set(link.unwritable);
  const hasNewPicture = work.card !== undefined && work.card.pictureId !== link.pictureId;
  return differences(base, work).filter((change) => !unwritable.has(change)).length + Number(hasNewPicture);
}
