import { useRef, useState, type DragEvent } from 'react';
import { useEditor } from '../store/use-editor';
import { moveRow, type Destination } from './outline-actions';
import type { OutlineRow } from './outline-rows';

const DRAGGED_ROW = 'application/x-lorebench-outline-row';

type DragHandlers = Record<
  'onDragStart' | 'onDragOver' | 'onDragLeave' | 'onDrop' | 'onDragEnd',
  (event: DragEvent) => void
>;

function rowAt(
  rows: readonly OutlineRow[],
  { target, clientY }: DragEvent,
): { row?: OutlineRow; share: number } {
  const element = target instanceof Element ? target.closest<HTMLElement>('[data-row]') : null;
  const { top = 0, height = 1 } = element?.getBoundingClientRect() ?? {};
  return { row: rows[Number(element?.dataset.row)], share: (clientY - top) / height };
}

/** Entries go between entries or into a folder. Folders go into a folder or, at its edges, beside it. */
function destinationOf(
  rows: readonly OutlineRow[],
  moved: OutlineRow,
  event: DragEvent,
): Destination | undefined {
  const { row, share } = rowAt(rows, event);
  if (row?.id === moved.id || (row && !row.node && moved.node)) return undefined;
  if (!row || (row.node && (!moved.node || Math.abs(share - 0.5) < 0.25))) return { side: 'inside', row };
  return { side: share < 0.5 ? 'before' : 'after', row };
}

/** The handlers go round the outline and its heading, where a drop goes to the top level. */
export function useOutlineDragging(rows: readonly OutlineRow[]): {
  dropAt: Destination | undefined;
  handlers: DragHandlers;
} {
  const editor = useEditor();
  const dragged = useRef<OutlineRow>(undefined);
  const [dropAt, setDropAt] = useState<Destination>();
  const aimOf = (event: DragEvent): Destination | undefined =>
    dragged.current && event.dataTransfer.types.includes(DRAGGED_ROW)
      ? destinationOf(rows, dragged.current, event)
      : undefined;
  const handlers: DragHandlers = {
    onDragStart(event) {
      dragged.current = rowAt(rows, event).row;
      event.dataTransfer.effectAllowed = 'move';
      event.dataTransfer.setData(DRAGGED_ROW, dragged.current?.id ?? '');
    },
    onDragOver(event) {
      const aim = aimOf(event);
      if (aim) event.preventDefault();
      if (aim?.row !== dropAt?.row || aim?.side !== dropAt?.side) setDropAt(aim);
    },
    onDragLeave: () => setDropAt(undefined),
    onDragEnd: () => setDropAt(undefined),
    onDrop(event) {
      const aim = aimOf(event);
      setDropAt(undefined);
      if (aim && dragged.current) moveRow(editor, dragged.current, aim);
    },
  };
  return { dropAt, handlers };
}
