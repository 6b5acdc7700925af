import type { Entry } from '../../model/entry';
import { useLive } from '../store/live';
import { treeOf } from '../store/open-book';
import { useWorkspace } from '../store/workspace';
import { filterTests } from './filter-tests';
import { setTableView, tableView } from './table-view';

/** Clears the book's filters if they would hide any of the entries that were just added to it. */
export function showInTable(added: readonly Entry[]): void {
  const bookId = added[0]?.bookId;
  if (bookId === undefined) return;
  const tree = treeOf(useWorkspace.getState().folders[bookId]);
  const tests = filterTests(tableView(bookId).filters, tree, { states: useLive.getState().states });
  if (!added.every((entry) => tests.every((test) => test(entry)))) setTableView(bookId, { filters: {} });
}
