import { useLayoutEffect } from 'react';
import { selectionStore } from '../../editor/navigation';
import { useEditor, useEditorStore } from '../store/use-editor';
import { shownChoice } from './choosing';
import { choose, presentChoice } from './cursor';
import type { Listed } from './listing';

/** Several chosen entries are always ones that are listed, so no bulk edit or command reaches one out of sight. */
export function useSelectionWithin(listed: readonly Listed[]): void {
  const editor = useEditor();
  const ids = useEditorStore(selectionStore, (selection) => selection.ids);
  useLayoutEffect(() => {
    if (ids.size < 2) return;
    const shown = shownChoice(listed, presentChoice(editor));
    if (shown.ids.length < ids.size) choose(editor, shown);
  }, [editor, listed, ids]);
}
