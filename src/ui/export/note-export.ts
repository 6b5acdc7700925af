import { editorPart, type Editor } from '../../editor/editor';
import { workspaceStore } from '../../editor/workspace';
import type { ExportedFile } from '../../formats/export-book';
import type { Id } from '../../model/ids';
import { Refusal } from '../../model/refusal';
import { taskQueue } from '../../model/support/task-queue';
import { readInWorker, transferWorker } from '../../workers/transfer-client';
import { alignWrittenFile, isLocked, sideOf, storeBase, workIdsFor } from '../merge/merging';

type NamedBytes = Pick<ExportedFile, 'fileName' | 'bytes'>;

const noting = editorPart(() => taskQueue());

/** Makes an exported file a base, so that it merges from here when it is dropped again. */
export function noteExport(editor: Editor, bookId: Id, file: NamedBytes): Promise<void> {
  return noting(editor)(() => storeAsBase(editor, bookId, file));
}

/** A large export can be dropped again before its base is stored. */
export function exportsNoted(editor: Editor): Promise<void> {
  return noting(editor)(() => undefined);
}

async function storeAsBase(editor: Editor, bookId: Id, { fileName, bytes }: NamedBytes): Promise<void> {
  if (isLocked(editor)) return;
  const worker = transferWorker(editor.host.workers);
  try {
    const { signal } = new AbortController();
    const file = sideOf(await readInWorker(worker, new File([bytes], fileName), { signal }));
    const ids = workIdsFor(workspaceStore(editor).getState(), bookId, file);
    await storeBase(editor, await alignWrittenFile(editor, ids, file));
  } catch (error) {
    // A file that cannot be read back will not be merged, and a deleted book needs no base.
    if (!(error instanceof Refusal)) throw error;
  } finally {
    worker.stop();
  }
}
