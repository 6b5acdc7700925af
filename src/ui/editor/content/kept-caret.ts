import type { EditorSelection, Extension } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import { editorPart, type Editor } from '../../../editor/editor';
import type { Id } from '../../../model/ids';

/** In the text that was last worked on. Another layout makes that text's editor anew. */
const lastCaret = editorPart<{ id?: Id; selection?: EditorSelection }>(() => ({}));

export function keptCaret(editor: Editor, id: Id): Extension {
  return EditorView.updateListener.of(({ view, state }) => {
    if (view.hasFocus) Object.assign(lastCaret(editor), { id, selection: state.selection });
  });
}

export function restoreCaret(editor: Editor, id: Id, view: EditorView): void {
  const { id: lastId, selection } = lastCaret(editor);
  if (lastId === id && selection && selection.main.to <= view.state.doc.length)
    view.dispatch({ selection, scrollIntoView: true });
}
