import { editorStore, remembered, type Editor } from './editor';

/** The layouts that list a book's entries. */
export type EditingLayout = 'write' | 'table';

export type Layout = EditingLayout | 'test';

/** A narrow screen shows one pane at a time. */
export const screenStore = editorStore(() => ({ narrow: false }));

export const layoutHabitsStore = remembered<{
  /** The one that the author last switched to. */
  preferred?: EditingLayout;
  /** Where Test gives way to, when the author asks for something that it does not show. */
  beforeTest: EditingLayout;
}>('layouts', { beforeTest: 'table' });

/** For a book that comes with entries: Table, or on a phone Write. */
export function usualLayout(editor: Editor): EditingLayout {
  return screenStore(editor).getState().narrow ? 'write' : 'table';
}

export function preferredLayout(editor: Editor): EditingLayout {
  return layoutHabitsStore(editor).getState().preferred ?? usualLayout(editor);
}
