import { create } from 'zustand';
import type { Entry } from '../../model/entry';
import type { Id } from '../../model/ids';
import { useNavigation, useSelection } from '../store/navigation';
import { wholeOpenBook } from '../store/open-book';
import { select, selectedEntries } from '../store/selection';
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

export const useCursor = create<Cursor>(() => ({ column: 'title' }));

// A cell that was left open would otherwise open again in the next entry, and take the focus.
useNavigation.subscribe(({ entryId, view }, before) => {
  if (entryId !== before.entryId || view !== before.view)
    useCursor.setState({ editing: undefined, typed: undefined });
});

export function presentChoice(): Choice {
  return { ids: [...useSelection.getState().ids], openId: useNavigation.getState().entryId };
}

export function choose({ ids, openId }: Choice): void {
  useNavigation.setState({ entryId: openId });
  select(ids);
}

/** Not while only the first part of a book shows, which an author could take for all of it. */
export function chooseAll(listed: readonly Listed[]): void {
  if (wholeOpenBook()) choose(shownChoice(listed, { ...presentChoice(), ids: listed.map(({ id }) => id) }));
}

export function cursorRow(listed: readonly Listed[]): number {
  const { entryId } = useNavigation.getState();
  return listed.findIndex(({ id }) => id === entryId);
}

/** Puts the cursor on a row, or on the nearest that there is. */
export function goToRow(listed: readonly Listed[], row: number, how: Choosing = 'only'): void {
  const id = listed[Math.max(0, Math.min(listed.length - 1, row))]?.id;
  if (id === undefined) return;
  const choice = chooseRow(listed, { ...presentChoice(), anchorId: useCursor.getState().anchorId }, id, how);
  useCursor.setState({ anchorId: choice.anchorId });
  choose(choice);
}

/** What the table's own keys act on. The editor may still show an entry that a folder or a filter hides, but they leave it be. */
export function chosenRows(listed: readonly Listed[]): Entry[] {
  const shown = new Set(shownChoice(listed, presentChoice()).ids);
  return selectedEntries().filter(({ id }) => shown.has(id));
}
