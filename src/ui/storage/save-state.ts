import { create } from 'zustand';
import type { SaveState } from '../../library/save-state';
import { causeOf } from '../../model/wording';
import { openLibrary } from '../../workers/library-client';
import { useNavigation } from '../store/navigation';
import { adoptLibrary } from '../store/workspace';

export const useSaveState = create<SaveState>(() => ({ status: 'saved' }));

/** `cause` is why the library did not open at all. `blind` is set if it opened while storage could not be used. */
export const useOpeningFailure = create<{ cause?: string; blind?: boolean }>(() => ({}));

export async function startLibrary(): Promise<void> {
  const { bookId } = useNavigation.getState();
  try {
    const opened = await openLibrary(bookId !== undefined);
    opened.watchSaveState((state) => useSaveState.setState(state, true));
    useOpeningFailure.setState({ blind: useSaveState.getState().status === 'failed' });
    adoptLibrary(opened);
  } catch (error) {
    useOpeningFailure.setState({ cause: causeOf(error) });
  }
}
