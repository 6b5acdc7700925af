import { memo, type MouseEvent, type ReactElement } from 'react';
import { navigationStore, selectionStore } from '../../editor/navigation';
import { entryTitle } from '../../model/entry';
import { folderOf } from '../../model/folder';
import { isSecondClick } from '../kit/second-click';
import { t } from '../kit/words';
import { useEntries, useFolderTree } from '../store/use-book';
import { useEditor, useEditorStore } from '../store/use-editor';
import { CellContent } from './CellContent';
import { CellEditor, type CursorStep } from './CellEditor';
import type { Column } from './columns';
import { cursorStore, goToRow } from './cursor';
import { cursorColumn, editCell, type Grid } from './grid-keys';

export const CURSOR_CELL_ID = 'table-cursor';

interface EntryRowProps {
  grid: Grid;
  row: number;
  top: number;
  dropSide?: 'before' | 'after';
  onEdited: (step?: CursorStep) => void;
}

export const EntryRow = memo(function EntryRow({
  grid,
  row,
  top,
  dropSide,
  onEdited,
}: EntryRowProps): ReactElement | undefined {
  const editor = useEditor();
  const { bookId, listed, columns } = grid;
  const entry = useEntries(bookId, (entries) => entries?.[listed[row]?.index ?? -1]);
  const tree = useFolderTree(bookId);
  const chosen = useEditorStore(selectionStore, ({ ids }) => entry !== undefined && ids.has(entry.id));
  const open = useEditorStore(navigationStore, ({ entryId }) => entryId === entry?.id);
  const cursor = useEditorStore(cursorStore, () => (open ? cursorColumn(editor, columns) : undefined));
  const editing = useEditorStore(cursorStore, (state) => (open ? state.editing : undefined));
  if (!entry) return undefined;
  const edited = editing && cursor?.field ? cursor : undefined;

  function onClick(event: MouseEvent, column: Column): void {
    if (event.target instanceof HTMLButtonElement) return;
    const how = event.shiftKey ? 'range' : event.ctrlKey || event.metaKey ? 'toggle' : 'only';
    // The first click may have opened the entry beside the table, and so moved another column under the pointer.
    if (!isSecondClick(event)) cursorStore(editor).setState({ column: column.id });
    goToRow(editor, listed, row, how);
    if (how === 'only') navigationStore(editor).setState({ pane: 'entry' });
  }

  return (
    <div
      role="row"
      aria-rowindex={row + 2}
      aria-selected={chosen}
      className="grid-row grid-entry"
      style={{ top }}
      draggable={!editing}
      data-entry={entry.id}
      data-off={!entry.enabled || folderOf(tree, entry.folderId)?.off || undefined}
      data-drop={dropSide}
    >
      <div
        role="gridcell"
        className="grid-cell grid-cell-choose"
        onClick={(event) => goToRow(editor, listed, row, event.shiftKey ? 'range' : 'toggle')}
      >
        <input
          type="checkbox"
          tabIndex={-1}
          aria-label={t('Choose {entry}', { entry: entryTitle(entry) })}
          checked={chosen}
          readOnly
        />
      </div>
      {columns.map((column) => (
        <div
          key={column.id}
          role="gridcell"
          id={column === cursor ? CURSOR_CELL_ID : undefined}
          className={`grid-cell ${column.numeric ? 'grid-cell-number' : ''}`}
          data-column={column.id}
          data-editing={column === edited || undefined}
          onClick={(event) => onClick(event, column)}
          onDoubleClick={() =>
            !editing && cursor && column.id !== 'enabled' && editCell(editor, entry, cursor)
          }
        >
          <CellContent column={column} entry={entry} tree={tree} />
          {column === edited && column.field && (
            <CellEditor
              entry={entry}
              field={column.field}
              replacing={editing === 'replacing'}
              onDone={onEdited}
            />
          )}
        </div>
      ))}
    </div>
  );
});
