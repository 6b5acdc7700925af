import { useState, type DragEvent } from 'react';
import { makeChange } from '../../model/change';
import type { Id } from '../../model/ids';
import { reorderEntries, type Beside } from '../../model/organise';
import { counted } from '../../model/wording';
import { DRAGGED_ENTRIES } from '../entries/dragging';
import { entriesName } from '../entries/entry-actions';
import { showToast } from '../kit/toasts';
import { commit } from '../store/commit';
import { wholeOpenBook } from '../store/open-book';
import { useSelection } from '../store/navigation';
import { chooseAlone, selectedEntries } from '../store/selection';
import { setTableView, tableView } from './table-view';

export function reorderSelection(bookId: Id, beside: Beside): void {
  const contents = wholeOpenBook();
  const entries = selectedEntries();
  if (tableView(bookId).sort) {
    const action = { label: 'Show the book’s order', run: () => setTableView(bookId, { sort: undefined }) };
    showToast({ text: 'Entries can be reordered only while the table is not sorted.', action });
  } else if (contents)
    commit(makeChange(`reorder ${entriesName(entries)}`, [reorderEntries(contents, entries, beside)]));
}

function rowAt({ target }: DragEvent): { id: Id; box: DOMRect } | undefined {
  const row = target instanceof Element ? target.closest<HTMLElement>('[data-entry]') : null;
  return row?.dataset.entry ? { id: row.dataset.entry, box: row.getBoundingClientRect() } : undefined;
}

function dropPlace(event: DragEvent): Beside | undefined {
  const row = event.dataTransfer.types.includes(DRAGGED_ENTRIES) ? rowAt(event) : undefined;
  return row && { id: row.id, side: event.clientY < row.box.top + row.box.height / 2 ? 'before' : 'after' };
}

type DragHandlers = Record<
  'onDragStart' | 'onDragOver' | 'onDragLeave' | 'onDrop',
  (event: DragEvent) => void
>;

/** Dragging the chosen rows: to another place in the table, or out to a folder. */
export function useRowDragging(bookId: Id): { dropAt: Beside | undefined; handlers: DragHandlers } {
  const [dropAt, setDropAt] = useState<Beside>();
  const handlers: DragHandlers = {
    onDragStart(event) {
      const id = rowAt(event)?.id;
      if (id === undefined) return;
      if (!useSelection.getState().ids.has(id)) chooseAlone(id);
      event.dataTransfer.effectAllowed = 'move';
      event.dataTransfer.setData(DRAGGED_ENTRIES, counted(useSelection.getState().ids.size, 'entry'));
    },
    onDragOver(event) {
      const place = dropPlace(event);
      if (place) event.preventDefault();
      if (place?.id !== dropAt?.id || place?.side !== dropAt?.side) setDropAt(place);
    },
    onDragLeave: () => setDropAt(undefined),
    onDrop(event) {
      const place = dropPlace(event);
      setDropAt(undefined);
      if (place) reorderSelection(bookId, place);
    },
  };
  return { dropAt, handlers };
}
