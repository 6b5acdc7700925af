import type { Editor } from '../../editor/editor';
import { reportFailure, showToast } from '../../editor/toasts';

/** Does something to history that is no `Change`, and says so, or says why it was refused. */
export function alterHistory(editor: Editor, alter: () => void, done: string): void {
  try {
    alter();
    showToast(editor, { text: done });
  } catch (error) {
    reportFailure(editor, error);
  }
}
