import { usualPlan, type ImportPlan } from '../../analysis/import-plan';
import type { Editor } from '../../editor/editor';
import { navigationStore } from '../../editor/navigation';
import { workspaceStore } from '../../editor/workspace';
import type { Draft } from '../../formats/draft';
import { exportsNoted } from '../export/note-export';
import { bookToUpdate, loadNamesakes } from './changed-file';

/** What the preview offers to do with a file, until the author chooses otherwise. */
export async function firstPlan(editor: Editor, draft: Draft): Promise<ImportPlan> {
  const [only] = draft.books;
  await loadNamesakes(editor, draft);
  await exportsNoted(editor);
  const intoId = await bookToUpdate(editor, draft);
  if (only && intoId) return { books: { [only.book.id]: { action: 'update', intoId } } };
  const workspace = workspaceStore(editor).getState();
  const openId = workspace.books.find(({ id }) => id === navigationStore(editor).getState().bookId)?.id;
  const worldId =
    workspace.worlds.find(({ primaryBookId }) => primaryBookId === openId)?.id ??
    workspace.bindings.find(({ bookId, scope, enabled }) => bookId === openId && scope === 'world' && enabled)
      ?.targetId;
  return { books: usualPlan(draft, workspace, worldId) };
}
