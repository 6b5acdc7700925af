import { remembered, type Editor } from '../../editor/editor';
import { standInIdsStore } from '../../editor/open-card';
import { library, workspaceStore } from '../../editor/workspace';
import type { Id } from '../../model/ids';

interface LastExport {
  /** The id of an `ExportOption`. */
  option: string;
  /** The card that the book was put into. Unset, it was a new one. */
  characterId?: Id;
  clean: boolean;
  hasPicture: boolean;
  fileName?: string;
  /** Its `pointsToSee`. */
  seen?: string[];
}

/** What each book was last exported with. Whether notes went too is not kept, since they never leave unasked. */
export const lastExportsStore = remembered<Partial<Record<Id, LastExport>>>('last-exports', {});

const pictureNote = (bookId: Id): string => `export-picture/${bookId}`;

export async function lastPicture(editor: Editor, bookId: Id): Promise<Uint8Array | undefined> {
  if (!lastExportsStore(editor).getState()[bookId]?.hasPicture) return undefined;
  return (await library(editor).readNote(pictureNote(bookId))) as Uint8Array | undefined;
}

/** It also forgets the books and cards that have been deleted, whose pictures would otherwise take room for good. */
export async function rememberExport(
  editor: Editor,
  bookId: Id,
  { picture, ...choices }: Omit<LastExport, 'hasPicture'> & { picture?: Uint8Array },
): Promise<void> {
  const { books, characters } = workspaceStore(editor).getState();
  const standInIds = standInIdsStore(editor).getState();
  const present = new Set([...books.map(({ id }) => id), ...characters.map(({ id }) => standInIds[id])]);
  const before = Object.entries(lastExportsStore(editor).getState());
  const kept = Object.fromEntries(before.filter(([id]) => present.has(id)));
  lastExportsStore(editor).setState(
    { ...kept, [bookId]: { ...choices, hasPicture: picture !== undefined } },
    true,
  );
  if (picture) await library(editor).writeNote(pictureNote(bookId), picture);
  for (const [id, last] of before)
    if (last?.hasPicture && !lastExportsStore(editor).getState()[id]?.hasPicture)
      await library(editor).writeNote(pictureNote(id), undefined);
}
