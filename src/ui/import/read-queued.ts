import { usualPlan, type ImportPlan } from '../../analysis/import-plan';
import type { Editor } from '../../editor/editor';
import { navigationStore } from '../../editor/navigation';
import { libraryStore, workspaceStore } from '../../editor/workspace';
import type { Draft } from '../../formats/draft';
import { validateAhead } from '../../library/validate';
import { readInWorker, type ReadOptions, type TransferWorker } from '../../workers/transfer-client';
import { exportsNoted } from '../export/note-export';
import { readScenarioFile } from '../saved-tests/read-scenario-file';
import { readBackup } from '../storage/read-backup';
import { readDroppedSettings } from '../user-folder/read-settings-file';
import { bookToUpdate, loadNamesakes } from './changed-file';
import type { Reading } from './reading';

/** A file can be dropped before the library has opened, and its plan depends on what is in there. */
function libraryOpened(editor: Editor): Promise<void> {
  return new Promise((resolve) => {
    if (libraryStore(editor).getState().library) return resolve();
    const stop = libraryStore(editor).subscribe(() => {
      stop();
      resolve();
    });
  });
}

async function firstPlan(editor: Editor, draft: Draft): Promise<ImportPlan> {
  const [only] = draft.books;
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

export async function readQueued(
  editor: Editor,
  worker: TransferWorker,
  file: File,
  options: ReadOptions,
): Promise<Reading> {
  await libraryOpened(editor);
  // Each of these gives nothing, quickly, for a file that is not of its kind.
  const other =
    (await readBackup(editor, file)) ??
    (await readDroppedSettings(editor, file)) ??
    (await readScenarioFile(editor, file));
  if (other) return { status: 'other', other };
  const draft = await readInWorker(worker, file, { ...options, onEntries: validateAhead });
  await loadNamesakes(editor, draft);
  return { status: 'read', draft, plan: await firstPlan(editor, draft) };
}
