import { create } from 'zustand';
import type { Id } from '../../model/ids';
import { useNavigation } from '../store/navigation';
import { wholeOpenBook } from '../store/open-book';
import { select, useSelection } from '../store/selection';
import type { ColumnId } from './columns';
import type { Listed } from './listing';

interface Cursor {
  /** The cursor's row is the open entry. */
  column: ColumnId;
  editing?: 'amending' | 'replacing';
  /** Where a range that is being extended began. */
  anchorId?: Id;
}

export const useCursor = create<Cursor>(() => ({ column: 'title' }));

// A cell that was left open would otherwise open again in the next entry, and take the focus.
useNavigation.subscribe(({ entryId, view }, before) => {
  if (entryId !== before.entryId || view !== before.view) useCursor.setState({ editing: undefined });
});

/** Not while only the first part of a book shows, which an author could take for all of it. */
export function chooseAll(listed: readonly Listed[]): void {
  if (wholeOpenBook()) select(listed.map(({ id }) => id));
}

export function cursorRow(listed: readonly Listed[]): number {
  const { entryId } = useNavigation.getState();
  return listed.findIndex(({ id }) => id === entryId);
}

/** Puts the cursor on a row, and chooses that row alone, or the range up to it, or adds it to the choice or takes it out. */
export function goToRow(
  listed: readonly Listed[],
  row: number,
  how: 'only' | 'range' | 'toggle' = 'only',
): void {
  const id = listed[Math.max(0, Math.min(listed.length - 1, row))]?.id;
  if (id === undefined) return;
  const chosen = useSelection.getState().ids;
  let ids = [id];
  let anchorId = id;
  if (how === 'toggle') ids = chosen.has(id) ? [...chosen].filter((other) => other !== id) : [...chosen, id];
  if (how === 'range') {
    const earlier = useCursor.getState().anchorId;
    const anchor = earlier !== undefined && chosen.has(earlier) ? earlier : useNavigation.getState().entryId;
    const [to = 0, from = to] = [id, anchor]
      .map((wanted) => listed.findIndex((item) => item.id === wanted))
      .filter((index) => index >= 0);
    ids = listed.slice(Math.min(from, to), Math.max(from, to) + 1).map((item) => item.id);
    anchorId = listed[from]?.id ?? id;
  }
  useCursor.setState({ anchorId });
  // The open entry is always one of those chosen, so that a command acts on what the editor shows.
  useNavigation.setState({ entryId: ids.includes(id) ? id : ids.at(-1) });
  select(ids);
}
