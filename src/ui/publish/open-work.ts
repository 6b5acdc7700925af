import type { Editor } from '../../editor/editor';
import { navigationStore } from '../../editor/navigation';
import { openContents } from '../../editor/open-book';
import { openCards } from '../../editor/open-card';
import { standInOf } from '../../editor/stand-in-book';
import { workspaceStore } from '../../editor/workspace';
import type { BookContents } from '../../model/book';
import { releasesOf, type Release, type Work } from '../../model/release';
import { usualCharacterId } from '../export/usual-export';

export interface OpenWork extends Work {
  /** What is checked and written. For a card without lore it only stands in, and `contents` is unset. */
  open: BookContents;
}

/** The open book with the card that the author has opened, or else the one that Export would put it into. */
export function openWork(editor: Editor): OpenWork | undefined {
  const open = openContents(editor);
  if (!open) return undefined;
  const workspace = workspaceStore(editor).getState();
  const { characterId } = navigationStore(editor).getState();
  const usualId = usualCharacterId(editor, open.book);
  return {
    open,
    contents: standInOf(workspace)?.bookId === open.book.id ? undefined : open,
    card:
      openCards(editor).find(({ id }) => id === characterId) ??
      workspace.characters.find(({ id }) => id === usualId),
  };
}

export function releasesOfWork(editor: Editor, { contents, card }: Work): Release[] {
  const { releases } = workspaceStore(editor).getState();
  return releasesOf(releases, { bookId: contents?.book.id, characterId: card?.id });
}
