import { faultOf } from '../library/fault';
import type { Replica } from '../library/replica';
import type { SaveState } from '../library/storage/save-state';
import { causeOf } from '../model/wording';
import { Supervisor, type StartWorker } from '../workers/supervisor';
import { editorStore, type Editor } from './editor';
import { navigationStore } from './navigation';
import { adoptLibrary } from './workspace';

export const saveStateStore = editorStore<SaveState>(() => ({ status: 'saved' }));

/** `cause` is why the library did not open at all. `blind` is set if it opened while storage could not be used. */
export const openingFailureStore = editorStore<{ cause?: string; blind?: boolean }>(() => ({}));

/** It runs no author's pattern, so it never has the short deadline. */
function libraryWorker(start: StartWorker): Supervisor<Replica> {
  return new Supervisor(() => start('library'), {
    failure: 'The library’s worker failed. Reload the page to try again.',
    patienceMs: () => [8000, 60_000, 300_000],
    // SQLite may have run out of memory. Bad input and damaged data would only fail again.
    retries: (error) => !faultOf(error) && (error as Error | undefined)?.name !== 'Refusal',
  });
}

export async function startLibrary(editor: Editor): Promise<void> {
  const worker = libraryWorker(editor.host.workers);
  try {
    // Where a book was open last time, the worker loads while storage is opened. An empty library needs none.
    if (navigationStore(editor).getState().bookId !== undefined) worker.start();
    const opened = await editor.host.library(worker);
    opened.watchSaveState((state) => saveStateStore(editor).setState(state, true));
    openingFailureStore(editor).setState({ blind: saveStateStore(editor).getState().status === 'failed' });
    adoptLibrary(editor, opened);
  } catch (error) {
    openingFailureStore(editor).setState({ cause: causeOf(error) });
  }
}
