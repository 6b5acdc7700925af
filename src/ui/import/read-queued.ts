import { usualPlan, type ImportPlan } from '../../analysis/import-plan';
import type { Draft } from '../../formats/draft';
import { validateAhead } from '../../library/validate';
import { readInWorker, type ReadOptions } from '../../workers/transfer-client';
import { readScenarioFile } from '../saved-tests/read-scenario-file';
import { readBackup } from '../storage/read-backup';
import { useNavigation } from '../store/navigation';
import { useLibrary, useWorkspace } from '../store/workspace';
import type { Reading } from './reading';

/** A file can be dropped before the library has opened, and its plan depends on what is in there. */
function libraryOpened(): Promise<void> {
  return new Promise((resolve) => {
    if (useLibrary.getState().library) return resolve();
    const stop = useLibrary.subscribe(() => {
      stop();
      resolve();
    });
  });
}

function firstPlan(draft: Draft): ImportPlan {
  const workspace = useWorkspace.getState();
  const openId = workspace.books.find(({ id }) => id === useNavigation.getState().bookId)?.id;
  const worldId =
    workspace.worlds.find(({ primaryBookId }) => primaryBookId === openId)?.id ??
    workspace.bindings.find(({ bookId, scope, enabled }) => bookId === openId && scope === 'world' && enabled)
      ?.targetId;
  return { books: usualPlan(draft, workspace, worldId) };
}

export async function readQueued(file: File, options: ReadOptions): Promise<Reading> {
  await libraryOpened();
  // Each of these gives nothing, quickly, for a file that is not of its kind.
  const other = (await readBackup(file)) ?? (await readScenarioFile(file));
  if (other) return { status: 'other', other };
  const draft = await readInWorker(file, options);
  await validateAhead(draft.books.flatMap(({ entries }) => entries));
  return { status: 'read', draft, plan: firstPlan(draft) };
}
