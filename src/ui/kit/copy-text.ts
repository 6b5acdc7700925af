import type { Editor } from '../../editor/editor';
import { showFailure, showToast } from '../../editor/toasts';
import { wordsOf } from '../../model/refusal';
import { m, sentences } from '../../model/words/message';

/** Puts a text on the clipboard, and tells the author whether that worked. */
export async function copyText(editor: Editor, text: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    showToast(editor, { text: m('Copied as text.') });
  } catch (error) {
    showFailure(editor, sentences(m('The text was not copied.'), wordsOf(error)));
  }
}
