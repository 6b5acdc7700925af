import type { Editor } from '../../editor/editor';
import { library, newId, workspaceStore } from '../../editor/workspace';
import type { Id } from '../../model/ids';
import { Refusal } from '../../model/refusal';
import { m } from '../../model/words/message';
import { changeLink, fileLinksStore, type EarlierFile, type FileLink } from './file-links';
import type { HeldFile } from './held-file';

const MOST_KEPT = 10;
const MOST_BYTES = 100 * 2 ** 20;

const noteOf = ({ id }: EarlierFile): string => `earlier-file/${id}`;

/** The newest, and the oldest, which is the file as it was before any write, stay whatever their size. */
function worthKeeping(files: readonly EarlierFile[]): EarlierFile[] {
  let total = 0;
  return files.filter(({ size }, at) => {
    total += size;
    return at === 0 || at === files.length - 1 || (at < MOST_KEPT - 1 && total <= MOST_BYTES);
  });
}

async function keepOnly(editor: Editor, linkId: Id, earlier: EarlierFile[]): Promise<void> {
  const before =
    fileLinksStore(editor)
      .getState()
      .links.find(({ id }) => id === linkId)?.earlier ?? [];
  await changeLink(editor, linkId, (link) => link && { ...link, earlier });
  for (const file of before)
    if (!earlier.includes(file)) await library(editor).writeNote(noteOf(file), undefined);
}

/** Stores what a file holds before it is written. The files of deleted books are let go of meanwhile. */
export async function keepEarlier(
  editor: Editor,
  link: FileLink,
  { bytes, digest }: HeldFile,
): Promise<void> {
  const { earlier = [], pictureId } = link;
  if (bytes.length === 0 || earlier[0]?.digest === digest) return;
  const file = { id: newId(), time: Date.now(), size: bytes.length, digest, pictureId };
  await library(editor).writeNote(noteOf(file), bytes);
  await keepOnly(editor, link.id, worthKeeping([file, ...earlier]));
  const { books, characters } = workspaceStore(editor).getState();
  const present = new Set([...books, ...characters].map(({ id }) => id));
  for (const other of fileLinksStore(editor).getState().links)
    if (!present.has(other.id) && other.earlier?.length) await keepOnly(editor, other.id, []);
}

export async function readEarlier(editor: Editor, file: EarlierFile): Promise<Uint8Array<ArrayBuffer>> {
  const bytes = (await library(editor).readNote(noteOf(file))) as Uint8Array<ArrayBuffer> | undefined;
  if (!bytes) throw new Refusal(m('That version is no longer kept.'));
  return bytes;
}

export async function unlinkFile(editor: Editor, { id }: FileLink): Promise<void> {
  await keepOnly(editor, id, []);
  await changeLink(editor, id, () => undefined);
}
