import {
  columnResizingFeature,
  columnSizingFeature,
  functionalUpdate,
  rowSortingFeature,
  tableFeatures,
  useTable,
  type ColumnDef,
  type Header,
  type ReactTable,
} from '@tanstack/react-table';
import { useMemo } from 'react';
import type { Id } from '../../model/ids';
import { setTableView, useTableView } from '../entries/table-view';
import { useEditor, useEditorStore } from '../store/use-editor';
import { columnChoiceStore, findColumn, usualWidth, type Column } from './columns';
import type { Listed } from './listing';

const features = tableFeatures({ columnSizingFeature, columnResizingFeature, rowSortingFeature });

export type TableHeader = Header<typeof features, Listed>;

export const NARROWEST_COLUMN = 30;

/** The columns, their widths and the sort. It is given only the rows in view, which are sorted and filtered already. */
export function useTableModel(
  bookId: Id,
  rowsInView: Listed[],
  room: number,
): { table: ReactTable<typeof features, Listed>; columns: readonly Column[] } {
  const editor = useEditor();
  const { shown, widths } = useEditorStore(columnChoiceStore);
  const { sort } = useTableView(bookId);
  const sorting = useMemo(() => (sort ? [sort] : []), [sort]);
  const columns = useMemo(() => shown.flatMap((id) => findColumn(id) ?? []), [shown]);
  const definitions = useMemo(
    () =>
      columns.map((column): ColumnDef<typeof features, Listed> => ({
        id: column.id,
        accessorFn: (row) => row.id,
        size: usualWidth(column, columns, room),
        minSize: NARROWEST_COLUMN,
      })),
    [columns, room],
  );
  const table = useTable({
    features,
    columns: definitions,
    data: rowsInView,
    getRowId: (row) => row.id,
    state: { sorting, columnSizing: widths },
    manualSorting: true,
    enableMultiSort: false,
    sortDescFirst: false,
    columnResizeMode: 'onChange',
    onSortingChange: (update) => setTableView(editor, bookId, { sort: functionalUpdate(update, sorting)[0] }),
    onColumnSizingChange: (update) =>
      columnChoiceStore(editor).setState((choice) => ({ widths: functionalUpdate(update, choice.widths) })),
  });
  return { table, columns };
}
