import { editorStore, type Editor } from '../../editor/editor';
import { navigationStore, select, selectionStore } from '../../editor/navigation';
import { selectedEntries } from '../../editor/open-book';
import type { Entry } from '../../model/entry';
import type { Id } from '../../model/ids';
import { chooseRow, shownChoice, type Choice, type Choosing } from './choosing';
import type { ColumnId } from './columns';
import type { Listed } from './listing';

interface Cursor {
  /** The cursor's row is the open entry. */
  column: ColumnId;
  editing?: 'amending' | 'replacing';
  /** Text that was typed on the cell before its editor was there to take it. */
  typed?: string;
  /** Where a range that is being extended began. */
  anchorId?: Id;
}

export const cursorStore = editorStore<Cursor>(
  () => ({ column: 'title' }),
  (editor, store) => {
    // A cell that was left open would otherwise open again in the next entry, and take the focus.
    navigationStore(editor).subscribe(({ entryId, view }, before) => {
      if (entryId !== before.entryId || view !== before.view)
        store.setState({ editing: undefined, typed: undefined });
    });
  },
);

export function presentChoice(editor: Editor): Choice {
  return {
    ids: [...selectionStore(editor).getState().ids],
    openId: navigationStore(editor).getState().entryId,
  };
}

export function choose(editor: Editor, { ids, openId }: Choice): void {
  navigationStore(editor).setState({ entryId: openId });
  select(editor, ids);
}

export function chooseAll(editor: Editor, listed: readonly Listed[]): void {
  choose(editor, shownChoice(listed, { ...presentChoice(editor), ids: listed.map(({ id }) => id) }));
}

export function cursorRow(editor: Editor, listed: readonly Listed[]): number {
  const { entryId } = navigationStore(editor).getState();
  return listed.findIndex(({ id }) => id === entryId);
}

/** Puts the cursor on a row, or on the nearest that there is. */
export function goToRow(
  editor: Editor,
  listed: readonly Listed[],
  row: number,
  how: Choosing = 'only',
): void {
  const id = listed[Math.max(0, Math.min(listed.length - 1, row))]?.id;
  if (id === undefined) return;
  const choice = chooseRow(
    listed,
    { ...presentChoice(editor), anchorId: cursorStore(editor).getState().anchorId },
    id,
    how,
  );
  cursorStore(editor).setState({ anchorId: choice.anchorId });
  choose(editor, choice);
}

/** What the table's own keys act on. The editor may still show an entry that a folder or a filter hides, but they leave it be. */
export function chosenRows(editor: Editor, listed: readonly Listed[]): Entry[] {
  const shown = new Set(shownChoice(listed, presentChoice(editor)).ids);
  return selectedEntries(editor).filter(({ id }) => shown.has(id));
}
