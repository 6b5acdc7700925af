import { faultOf } from '../library/fault';
import type { Replica } from '../library/replica';
import { wordsOf } from '../model/refusal';
import { m } from '../model/words/message';
import { Supervisor, type StartWorker } from '../workers/supervisor';
import { followChatsBroughtBack } from './current-test';
import type { Editor, Host } from './editor';
import { navigationStore } from './navigation';
import { unloadUnusedBooks } from './unload';
import { libraryStore, openingFailureStore, saveStateStore, workspaceStore } from './workspace';

/** It runs no author's pattern, so it never has the short deadline. */
function libraryWorker(start: StartWorker): Supervisor<Replica> {
  return new Supervisor(() => start('library'), {
    failure: m('The library’s worker failed. Reload the page to try again.'),
    patienceMs: () => [8000, 60_000, 300_000],
    // SQLite may have run out of memory. Bad input and damaged data would only fail again.
    retries: (error) => !faultOf(error) && (error as Error | undefined)?.name !== 'Refusal',
  });
}

async function startLibrary(editor: Editor): Promise<void> {
  const worker = libraryWorker(editor.host.workers);
  try {
    // Where a book was open last time, the worker loads while storage is opened. An empty library needs none.
    if (navigationStore(editor).getState().bookId !== undefined) worker.start();
    const opened = await editor.host.library(worker);
    opened.watchSaveState((state) => saveStateStore(editor).setState(state, true));
    openingFailureStore(editor).setState({ blind: saveStateStore(editor).getState().status === 'failed' });
    workspaceStore(editor).setState(opened.catalog);
    libraryStore(editor).setState({ library: opened });
  } catch (error) {
    openingFailureStore(editor).setState({ cause: wordsOf(error) });
  }
}

/** Makes an editor, and starts to open its library. */
export function createEditor(host: Host): Editor {
  const editor: Editor = { host, parts: new Map(), watchers: new Set() };
  unloadUnusedBooks(editor);
  followChatsBroughtBack(editor);
  void startLibrary(editor);
  return editor;
}
