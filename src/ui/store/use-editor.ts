import { createContext, use } from 'react';
import { useStore } from 'zustand';
import type { StoreApi } from 'zustand/vanilla';
import type { Editor, EditorPart } from '../../editor/editor';

export const EditorContext = createContext<Editor | undefined>(undefined);

export function useEditor(): Editor {
  const editor = use(EditorContext);
  if (!editor) throw new Error('A part of the page was drawn outside its editor.');
  return editor;
}

/** Renders again when what `pick` takes from the store changes. */
export function useEditorStore<State, Picked = State>(
  store: EditorPart<StoreApi<State>>,
  pick: (state: State) => Picked = (state) => state as unknown as Picked,
): Picked {
  return useStore(store(useEditor()), pick);
}
