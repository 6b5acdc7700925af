// Counts the changes that a linked file lacks.
import type { Side } from '../../analysis/merge/changes';
import { editorPart, type Editor } from '../../editor/editor';
import { analysisWorker } from '../../editor/workers';
import { library } from '../../editor/workspace';
import type { Id } from '../../model/ids';
import type { FileBase } from '../../model/source';
import { readBase } from '../merge/file-bases';
import { basesOf, loadWork } from '../merge/merging';
import type { FileLink } from './file-links';
import { targetOf } from './link-state';

const baseOfLink = (work: Side): FileBase | undefined => basesOf(work)?.find(({ linked }) => linked);

/** A save reads it more than once, and a base never changes. */
const lastBase = editorPart<{ blobId?: Id; side?: Promise<Side | undefined> }>(() => ({}));

export async function linkedBase(editor: Editor, work: Side): Promise<Side | undefined> {
  const base = baseOfLink(work);
  const last = lastBase(editor);
  if (base && last.blobId !== base.blobId)
    Object.assign(last, { blobId: base.blobId, side: readBase(editor, base) });
  return base && last.side;
}

/** Nothing while the file has never been read. It is asked for at each pause in typing, so a worker compares. */
export async function countLacking(editor: Editor, link: FileLink): Promise<number | undefined> {
  const { bookId, characterId } = targetOf(editor, link);
  const work = await loadWork(editor, { bookId, characterId });
  const blobId = baseOfLink(work)?.blobId;
  const bytes = blobId && (await library(editor).readBlob(blobId));
  if (!blobId || !bytes) return undefined;
  const changes = await analysisWorker(editor).call({ books: bookId ? [bookId] : [] }, (remote) =>
    remote.differencesFrom({ blobId, bytes }, { bookId, characterId }),
  );
  const unwritable = new Set(link.unwritable);
  const hasNewPicture = work.card !== undefined && work.card.pictureId !== link.pictureId;
  return changes.filter((change) => !unwritable.has(change)).length + Number(hasNewPicture);
}
