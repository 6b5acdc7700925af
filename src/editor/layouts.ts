import { m } from '../model/words/message';
import { editorStore, remembered, type Editor } from './editor';

/** Each is a tab and an address. */
export const LAYOUT_LABELS = {
  write: m('Write'),
  table: m('Table'),
  test: m('Test'),
  improve: m('Improve'),
};

export type Layout = keyof typeof LAYOUT_LABELS;

/** The layouts that list a book's entries. Each of the others gives the window to one job. */
export type EditingLayout = 'write' | 'table';

export function isLayout(name: string | undefined): name is Layout {
  return name !== undefined && Object.hasOwn(LAYOUT_LABELS, name);
}

export function isEditingLayout(layout: Layout): layout is EditingLayout {
  return layout === 'write' || layout === 'table';
}

/** A narrow screen shows one pane at a time. */
export const screenStore = editorStore(() => ({ narrow: false }));

export const layoutHabitsStore = remembered<{
  /** The one that the author last switched to. */
  preferred?: EditingLayout;
  /** What any other layout gives way to, when the author asks for something that it does not show. */
  lastEditing: EditingLayout;
}>('layouts', { lastEditing: 'table' });

/** For a book that comes with entries: Table, or on a phone Write. */
function usualLayout(editor: Editor): EditingLayout {
  return screenStore(editor).getState().narrow ? 'write' : 'table';
}

export function preferredLayout(editor: Editor): EditingLayout {
  return layoutHabitsStore(editor).getState().preferred ?? usualLayout(editor);
}
