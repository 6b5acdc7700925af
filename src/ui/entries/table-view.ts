import { remembered, type Editor } from '../../editor/editor';
import type { Position } from '../../model/entry';
import type { Id } from '../../model/ids';
import { settle } from '../store/settled';
import { useEditorStore } from '../store/use-editor';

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

const viewsStore = remembered<Record<Id, TableView>>('table-views', {});

export function tableView(editor: Editor, bookId: Id): TableView {
  return viewsStore(editor).getState()[bookId] ?? WHOLE_BOOK;
}

export function useTableView(bookId: Id): TableView {
  return useEditorStore(viewsStore, (views) => views[bookId] ?? WHOLE_BOOK);
}

export function setTableView(editor: Editor, bookId: Id, view: Partial<TableView>): void {
  settle(editor);
  viewsStore(editor).setState({ [bookId]: { ...tableView(editor, bookId), ...view } });
}

export function setFilters(editor: Editor, bookId: Id, filters: Filters): void {
  setTableView(editor, bookId, { filters: { ...tableView(editor, bookId).filters, ...filters } });
}
