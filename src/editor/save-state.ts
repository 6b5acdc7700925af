import type { SaveState } from '../library/save-state';
import { causeOf } from '../model/wording';
import { editorStore, type Editor } from './editor';
import { navigationStore } from './navigation';
import { adoptLibrary } from './workspace';

export const saveStateStore = editorStore<SaveState>(() => ({ status: 'saved' }));

/** `cause` is why the library did not open at all. `blind` is set if it opened while storage could not be used. */
export const openingFailureStore = editorStore<{ cause?: string; blind?: boolean }>(() => ({}));

export async function startLibrary(editor: Editor): Promise<void> {
  const { bookId } = navigationStore(editor).getState();
  try {
    const opened = await editor.host.library(bookId !== undefined);
    opened.watchSaveState((state) => saveStateStore(editor).setState(state, true));
    openingFailureStore(editor).setState({ blind: saveStateStore(editor).getState().status === 'failed' });
    adoptLibrary(editor, opened);
  } catch (error) {
    openingFailureStore(editor).setState({ cause: causeOf(error) });
  }
}
