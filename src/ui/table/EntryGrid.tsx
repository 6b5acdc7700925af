import { useVirtualizer } from '@tanstack/react-virtual';
import {
  useCallback,
  useEffect,
  useEffectEvent,
  useId,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
  type CSSProperties,
  type ReactElement,
  type RefObject,
} from 'react';
import { navigationStore } from '../../editor/navigation';
import type { Id } from '../../model/ids';
import { t } from '../kit/words';
import { useEditor, useEditorStore } from '../store/use-editor';
import type { CursorStep } from './CellEditor';
import { useEntryClipboard } from './clipboard';
import { cursorRow, cursorStore } from './cursor';
import { CURSOR_CELL_ID, EntryRow } from './EntryRow';
import { moveCursor } from './grid-keys';
import { GridKeyboard } from './GridKeyboard';
import { HeaderRow } from './HeaderRow';
import type { Listed } from './listing';
import { useRowDragging } from './reordering';
import { useTableModel } from './table-model';
import { useSelectionWithin } from './use-selection-within';

const CHOOSE_WIDTH = 28;

/** The width inside an element's scroll bar. */
function useInnerWidth(element: RefObject<HTMLElement | null>): number {
  const [width, setWidth] = useState(0);
  useLayoutEffect(() => {
    const box = element.current;
    if (!box) return undefined;
    const observer = new ResizeObserver(() => setWidth(box.clientWidth));
    observer.observe(box);
    return () => observer.disconnect();
  }, [element]);
  return width;
}

export function EntryGrid({ bookId, listed }: { bookId: Id; listed: readonly Listed[] }): ReactElement {
  const editor = useEditor();
  const element = useRef<HTMLDivElement>(null);
  const keyboard = useRef<HTMLInputElement>(null);
  const onTouchScreen = useMemo(() => matchMedia('(pointer: coarse)').matches, []);
  const rowHeight = onTouchScreen ? 40 : 32;
  const gridId = useId();
  const virtualizer = useVirtualizer({
    count: listed.length,
    getScrollElement: () => element.current,
    estimateSize: () => rowHeight,
    overscan: 8,
    paddingStart: rowHeight,
    scrollPaddingStart: rowHeight,
  });
  const items = virtualizer.getVirtualItems();
  const firstRow = items[0]?.index ?? 0;
  const rowsInView = useMemo(
    () => listed.slice(firstRow, firstRow + items.length),
    [listed, firstRow, items.length],
  );
  const { table, columns } = useTableModel(bookId, rowsInView, useInnerWidth(element) - CHOOSE_WIDTH);
  const grid = useMemo(() => ({ bookId, listed, columns }), [bookId, listed, columns]);
  const entryId = useEditorStore(navigationStore, (navigation) => navigation.entryId);
  const column = useEditorStore(cursorStore, (cursor) => cursor.column);
  const { dropAt, handlers } = useRowDragging(bookId);
  useEntryClipboard(keyboard, listed);
  useSelectionWithin(listed);

  const revealCursor = useEffectEvent((): void => {
    const row = cursorRow(editor, listed);
    if (row >= 0) virtualizer.scrollToIndex(row);
  });
  useEffect(() => revealCursor(), [entryId]);
  const editing = useEditorStore(cursorStore, (cursor) => cursor.editing !== undefined);
  useEffect(() => {
    if (editing) revealCursor();
  }, [editing]);
  useEffect(
    () =>
      void document.getElementById(CURSOR_CELL_ID)?.scrollIntoView({ block: 'nearest', inline: 'nearest' }),
    [column],
  );

  const onEdited = useCallback(
    (step?: CursorStep): void => {
      // The focus moves first, so that a key still being typed in the editor is taken.
      if (step) keyboard.current?.focus({ preventScroll: true });
      cursorStore(editor).setState({ editing: undefined });
      if (step) moveCursor(editor, grid, step);
    },
    [editor, grid],
  );

  const headers = table.getFlatHeaders();
  const widths = headers.map((header) =>
    header.column.id === 'keys' ? `minmax(${header.getSize()}px, 1fr)` : `${header.getSize()}px`,
  );
  const layout = {
    '--columns': `${CHOOSE_WIDTH}px ${widths.join(' ')}`,
    '--row-height': `${rowHeight}px`,
  } as CSSProperties;
  function passOnFocus(): void {
    if (document.activeElement === element.current) keyboard.current?.focus({ preventScroll: true });
  }
  return (
    <div
      ref={element}
      id={gridId}
      role="grid"
      aria-label={t('Entries')}
      aria-rowcount={listed.length + 1}
      aria-multiselectable
      tabIndex={-1}
      className={`grid ${listed.length === 0 ? 'grid-empty' : ''}`}
      style={layout}
      // Moving the focus during a press would cancel the drag of a row, so that waits for the press to end.
      onFocus={({ currentTarget }) => currentTarget.matches(':active') || passOnFocus()}
      onPointerUp={passOnFocus}
      onDragEnd={passOnFocus}
      onClick={(event) =>
        event.target instanceof Element &&
        event.target.closest('[data-entry], [type=checkbox]') &&
        keyboard.current?.focus({ preventScroll: true })
      }
      {...handlers}
    >
      <div
        role="rowgroup"
        className="grid-rows"
        style={{ height: virtualizer.getTotalSize(), minWidth: CHOOSE_WIDTH + table.getTotalSize() }}
      >
        <HeaderRow
          headers={headers}
          listed={listed}
          keyboard={
            <GridKeyboard
              ref={keyboard}
              grid={grid}
              controls={gridId}
              cursorInView={rowsInView.some(({ id }) => id === entryId)}
              onTouchScreen={onTouchScreen}
            />
          }
        />
        {table.getRowModel().rows.map(({ id, index }) => (
          <EntryRow
            key={id}
            grid={grid}
            row={firstRow + index}
            top={(firstRow + index + 1) * rowHeight}
            dropSide={dropAt?.id === id ? dropAt.side : undefined}
            onEdited={onEdited}
          />
        ))}
      </div>
    </div>
  );
}
