import { useVirtualizer } from '@tanstack/react-virtual';
import {
  useCallback,
  useEffect,
  useEffectEvent,
  useMemo,
  useRef,
  type CSSProperties,
  type ReactElement,
} from 'react';
import type { Id } from '../../model/ids';
import { useShowsFirstPart } from '../store/first-part';
import { useNavigation } from '../store/navigation';
import { select, useSelection } from '../store/selection';
import type { CursorStep } from './CellEditor';
import { useEntryClipboard } from './clipboard';
import { cursorRow, useCursor } from './cursor';
import { CURSOR_CELL_ID, EntryRow } from './EntryRow';
import { moveCursor, onGridKey } from './grid-keys';
import { HeaderRow } from './HeaderRow';
import type { Listed } from './listing';
import { useRowDragging } from './reordering';
import { useTableModel } from './table-model';

const ROW_HEIGHT = matchMedia('(pointer: coarse)').matches ? 40 : 32;
const CHOOSE_WIDTH = 28;

/** Keeps a bulk edit or a deletion from reaching rows that the table no longer shows. */
function useSelectionWithin(listed: readonly Listed[]): void {
  useEffect(() => {
    const { ids } = useSelection.getState();
    if (ids.size < 2) return;
    const shown = listed.filter(({ id }) => ids.has(id)).map(({ id }) => id);
    if (shown.length === ids.size) return;
    if (!shown.includes(useNavigation.getState().entryId ?? ''))
      useNavigation.setState({ entryId: shown[0] });
    select(shown);
  }, [listed]);
}

export function EntryGrid({ bookId, listed }: { bookId: Id; listed: readonly Listed[] }): ReactElement {
  const element = useRef<HTMLDivElement>(null);
  const virtualizer = useVirtualizer({
    count: listed.length,
    getScrollElement: () => element.current,
    estimateSize: () => ROW_HEIGHT,
    overscan: 8,
    paddingStart: ROW_HEIGHT,
    scrollPaddingStart: ROW_HEIGHT,
  });
  const items = virtualizer.getVirtualItems();
  const firstRow = items[0]?.index ?? 0;
  const rowsInView = useMemo(
    () => listed.slice(firstRow, firstRow + items.length),
    [listed, firstRow, items.length],
  );
  const { table, columns } = useTableModel(bookId, rowsInView);
  const grid = useMemo(() => ({ bookId, listed, columns }), [bookId, listed, columns]);
  const entryId = useNavigation((navigation) => navigation.entryId);
  const column = useCursor((cursor) => cursor.column);
  const { dropAt, handlers } = useRowDragging(bookId);
  useEntryClipboard(element);
  useSelectionWithin(listed);

  const revealCursor = useEffectEvent((): void => {
    const row = cursorRow(listed);
    if (row >= 0) virtualizer.scrollToIndex(row);
  });
  const inPart = useShowsFirstPart(bookId);
  useEffect(() => revealCursor(), [entryId, inPart]);
  useEffect(
    () =>
      void document.getElementById(CURSOR_CELL_ID)?.scrollIntoView({ block: 'nearest', inline: 'nearest' }),
    [column],
  );

  const onEdited = useCallback(
    (step?: CursorStep): void => {
      // The focus moves first, so that a key still being typed in the editor is taken.
      if (step) element.current?.focus();
      useCursor.setState({ editing: undefined });
      if (step) moveCursor(grid, step);
    },
    [grid],
  );

  const headers = table.getFlatHeaders();
  const widths = headers.map((header) =>
    header.column.id === 'keys' ? `minmax(${header.getSize()}px, 1fr)` : `${header.getSize()}px`,
  );
  const layout = {
    '--columns': `${CHOOSE_WIDTH}px ${widths.join(' ')}`,
    '--row-height': `${ROW_HEIGHT}px`,
  } as CSSProperties;
  return (
    <div
      ref={element}
      role="grid"
      aria-label="Entries"
      aria-rowcount={listed.length + 1}
      aria-multiselectable
      aria-activedescendant={rowsInView.some(({ id }) => id === entryId) ? CURSOR_CELL_ID : undefined}
      tabIndex={0}
      className={`grid ${listed.length === 0 ? 'grid-empty' : ''}`}
      style={layout}
      onKeyDown={(event) => event.target === event.currentTarget && onGridKey(event, grid)}
      onClick={(event) =>
        event.target instanceof Element &&
        event.target.closest('[data-entry], [type=checkbox]') &&
        element.current?.focus()
      }
      {...handlers}
    >
      <div
        role="rowgroup"
        className="grid-rows"
        style={{ height: virtualizer.getTotalSize(), minWidth: CHOOSE_WIDTH + table.getTotalSize() }}
      >
        <HeaderRow headers={headers} listed={listed} />
        {table.getRowModel().rows.map(({ id, index }) => (
          <EntryRow
            key={id}
            grid={grid}
            row={firstRow + index}
            top={(firstRow + index + 1) * ROW_HEIGHT}
            dropSide={dropAt?.id === id ? dropAt.side : undefined}
            onEdited={onEdited}
          />
        ))}
      </div>
    </div>
  );
}
