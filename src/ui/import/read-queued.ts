import type { Editor } from '../../editor/editor';
import { libraryStore } from '../../editor/workspace';
import { validateAhead } from '../../library/validate';
import { readInWorker, type ReadOptions, type TransferWorker } from '../../workers/transfer-client';
import { readScenarioFile } from '../saved-tests/read-scenario-file';
import { readBackup } from '../storage/read-backup';
import { readDroppedSettings } from '../user-folder/read-settings-file';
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

/** It is part of the first screen's code, so that the worker reads while the preview's code is fetched. Keep its imports light. */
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
  const { firstPlan } = await import('./first-plan');
  return { status: 'read', draft, plan: await firstPlan(editor, draft) };
}
