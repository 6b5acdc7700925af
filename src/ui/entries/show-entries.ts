import type { Editor } from '../../editor/editor';
import { treeOf } from '../../editor/open-book';
import { workspaceStore } from '../../editor/workspace';
import type { Entry } from '../../model/entry';
import { liveStore } from '../store/live';
import { filterTests } from './filter-tests';
import { setTableView, tableView } from './table-view';

/** Clears the book's filters if they would hide any of the entries that were just added to it. */
export function showInTable(editor: Editor, added: readonly Entry[]): void {
  const bookId = added[0]?.bookId;
  if (bookId === undefined) return;
  const tree = treeOf(workspaceStore(editor).getState().folders[bookId]);
  const tests = filterTests(tableView(editor, bookId).filters, tree, {
    states: liveStore(editor).getState().states,
  });
  if (!added.every((entry) => tests.every((test) => test(entry))))
    setTableView(editor, bookId, { filters: {} });
}
