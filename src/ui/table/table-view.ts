import type { Position } from '../../model/entry';
import type { Id } from '../../model/ids';
import { remembered } from '../store/remembered';
import { settle } from '../store/settled';
import { USUAL_COLUMNS, type ColumnId } from './columns';

/** An entry is listed if it passes all that are set. */
export interface Filters {
  text?: string;
  mode?: 'keys' | 'always' | 'off';
  position?: Position;
  group?: string;
  tag?: string;
  /** A problem's code, or `any`. */
  problem?: string;
  state?: 'active' | 'near' | 'idle';
}

export interface Sort {
  id: string;
  desc: boolean;
}

interface TableView {
  filters: Filters;
  /** Unset, entries are in the order of the book. */
  sort?: Sort;
}

const WHOLE_BOOK: TableView = { filters: {} };

const useViews = remembered<Record<Id, TableView>>('table-views', {});

export function tableView(bookId: Id): TableView {
  return useViews.getState()[bookId] ?? WHOLE_BOOK;
}

export function useTableView(bookId: Id): TableView {
  return useViews((views) => views[bookId] ?? WHOLE_BOOK);
}

export function setTableView(bookId: Id, view: Partial<TableView>): void {
  settle();
  useViews.setState({ [bookId]: { ...tableView(bookId), ...view } });
}

export function setFilters(bookId: Id, filters: Filters): void {
  setTableView(bookId, { filters: { ...tableView(bookId).filters, ...filters } });
}

/** The columns are the author's, whatever the book. */
export const useColumnChoice = remembered<{ shown: readonly ColumnId[]; widths: Record<string, number> }>(
  'table-columns',
  { shown: USUAL_COLUMNS, widths: {} },
);
