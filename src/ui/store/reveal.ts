import { editorStore, type Editor } from '../../editor/editor';
import type { Id } from '../../model/ids';

/** Asks the content editor to take the focus once it shows the entry, and perhaps to choose a part of the stored text. */
export const revealStore = editorStore<{ wanted?: { entryId: Id; span?: { from: number; to: number } } }>(
  () => ({}),
);

export function focusContent(editor: Editor, entryId: Id, span?: { from: number; to: number }): void {
  revealStore(editor).setState({ wanted: { entryId, span } });
}
