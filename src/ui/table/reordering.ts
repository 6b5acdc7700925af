import { useState, type DragEvent } from 'react';
import type { Editor } from '../../editor/editor';
import { chooseAlone, selectionStore } from '../../editor/navigation';
import { selectedEntries } from '../../editor/open-book';
import { showToast } from '../../editor/toasts';
import type { Id } from '../../model/ids';
import type { Beside } from '../../model/edits/organise';
import { m } from '../../model/words/message';
import { DRAGGED_ENTRIES } from '../entries/dragging';
import { reorder } from '../entries/entry-actions';
import { setTableView, tableView } from '../entries/table-view';
import { t } from '../kit/words';
import { useEditor } from '../store/use-editor';

export function reorderSelection(editor: Editor, bookId: Id, beside: Beside): void {
  if (tableView(editor, bookId).sort) {
    const action = {
      label: m('Show the book’s order'),
      run: () => setTableView(editor, bookId, { sort: undefined }),
    };
    showToast(editor, { text: m('Entries can be reordered only while the table is not sorted.'), action });
  } else reorder(editor, selectedEntries(editor), beside);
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
  const editor = useEditor();
  const [dropAt, setDropAt] = useState<Beside>();
  const handlers: DragHandlers = {
    onDragStart(event) {
      const id = rowAt(event)?.id;
      if (id === undefined) return;
      if (!selectionStore(editor).getState().ids.has(id)) chooseAlone(editor, id);
      event.dataTransfer.effectAllowed = 'move';
      event.dataTransfer.setData(
        DRAGGED_ENTRIES,
        t('{count, plural, one {# entry} other {# entries}}', {
          count: selectionStore(editor).getState().ids.size,
        }),
      );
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
      if (place) reorderSelection(editor, bookId, place);
    },
  };
  return { dropAt, handlers };
}
