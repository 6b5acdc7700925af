import type { Editor } from '../../editor/editor';
import { workspaceStore } from '../../editor/workspace';
import type { Draft } from '../../formats/draft';
import type { WorkIds } from '../../model/release';
import { sideOf, workIdsFor } from '../merge/merging';
import { fileLinksStore, linkFile, linksLoaded } from './file-links';
import { handlesOf } from './handles';
import { isLinkable } from './held-file';
import { troubleStore } from './link-state';

/** Whether a file is of the kind that a book or card came from. A table that updates a card's lore is not that card's file. */
export function isOwnKind(editor: Editor, { bookId, characterId }: WorkIds, draft: Draft): boolean {
  const { books, characters } = workspaceStore(editor).getState();
  const card = characters.find(({ id }) => id === characterId);
  const { source } = books.find(({ id }) => id === bookId) ?? card ?? {};
  const hasCard = sideOf(draft).card !== undefined;
  return (
    isLinkable(draft) && (hasCard ? card !== undefined : (source?.format ?? draft.format) === draft.format)
  );
}

/** Links what was imported from a file, or updated by it. Another copy takes over a link only from a file that has gone. */
export async function linkImported(editor: Editor, file: File, draft: Draft, into: WorkIds): Promise<void> {
  const handle = await handlesOf(editor).get(file);
  const side = sideOf(draft);
  const ids =
    into.bookId && !into.characterId
      ? workIdsFor(workspaceStore(editor).getState(), into.bookId, side)
      : into;
  if (!handle || !isOwnKind(editor, ids, draft)) return;
  await linksLoaded(editor);
  const old = fileLinksStore(editor)
    .getState()
    .links.find(({ id }) => id === ids.bookId || id === ids.characterId);
  if (old && troubleStore(editor).getState()[old.id] !== 'missing') return;
  await linkFile(editor, ids, handle, { table: draft.table });
  if (old) troubleStore(editor).setState({ [old.id]: undefined });
}
