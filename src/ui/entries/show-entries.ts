import { editorPart, type Editor } from '../../editor/editor';
import { treeOf } from '../../editor/open-book';
import { watchChanges, workspaceStore } from '../../editor/workspace';
import type { Entry } from '../../model/entry';
import type { Id } from '../../model/ids';
import { liveStore } from '../store/live';
import { filterTests, isFiltered } from './filter-tests';
import { setTableView, tableView, type Filters } from './table-view';

/** The filters that were cleared for each added entry. Undoing the addition brings them back, unless others have been set. */
const clearedFilters = editorPart((editor) => {
  const cleared = new Map<Id, Filters>();
  watchChanges(editor, ({ kind, steps }) => {
    for (const step of steps) {
      if (step.table !== 'entries' || step.op === 'edit') continue;
      const entry = step.records.find(({ id }) => cleared.has(id));
      if (!entry) continue;
      if (kind === 'redo' && step.op === 'add') showInTable(editor, step.records);
      else if (
        kind === 'undo' &&
        step.op === 'remove' &&
        !isFiltered(tableView(editor, entry.bookId).filters)
      )
        setTableView(editor, entry.bookId, { filters: cleared.get(entry.id) });
    }
  });
  return cleared;
});

/** Clears the book's filters if they would hide any of the entries that were just added to it. */
export function showInTable(editor: Editor, added: readonly Entry[]): void {
  const [first] = added;
  if (!first) return;
  const { filters } = tableView(editor, first.bookId);
  const tree = treeOf(workspaceStore(editor).getState().folders[first.bookId]);
  const tests = filterTests(filters, tree, { states: liveStore(editor).getState().states });
  if (added.every((entry) => tests.every((test) => test(entry)))) return;
  clearedFilters(editor).set(first.id, filters);
  setTableView(editor, first.bookId, { filters: {} });
}
