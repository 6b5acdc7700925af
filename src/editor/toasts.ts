import { wordsOf } from '../model/refusal';
import type { Words } from '../model/words/message';
import { editorStore, type Editor } from './editor';

interface Toast {
  text: Words;
  /** A failure stays until it is dismissed. */
  failure?: boolean;
  action?: { label: Words; run: () => void };
}

export const toastStore = editorStore<{ toast?: Toast }>(() => ({}));

const SHOWN_MS = 7000;

export function dismissToast(editor: Editor): void {
  toastStore(editor).setState({ toast: undefined });
}

/** Says one thing briefly at the foot of the page, in place of whatever was said before. */
export function showToast(editor: Editor, toast: Toast): void {
  toastStore(editor).setState({ toast });
  if (toast.failure) return;
  void editor.host.clock.wait(SHOWN_MS).then(() => {
    if (toastStore(editor).getState().toast === toast) dismissToast(editor);
  });
}

export function showFailure(editor: Editor, text: Words): void {
  showToast(editor, { text, failure: true });
}

/** For a promise's `catch`. */
export function reportFailure(editor: Editor, error: unknown): void {
  showFailure(editor, wordsOf(error));
}
