import { useMemo } from 'react';
import { navigationStore } from '../../editor/navigation';
import type { Entry } from '../../model/entry';
import { folderOf, withDescendants, type FolderTree } from '../../model/folder';
import type { Id } from '../../model/ids';
import { naturally } from '../../model/support/sorting';
import { filterTests } from '../entries/filter-tests';
import { useTableView, type Sort } from '../entries/table-view';
import { problemsStore } from '../problems/problem-state';
import { liveStore, type Live } from '../store/live';
import { useSettledEntries, useSettlingAtPauses } from '../store/settled';
import { useFolderTree } from '../store/use-book';
import { useEditorStore } from '../store/use-editor';
import { findColumn } from './columns';

/** Stable, so the order of the book breaks ties. */
export function sortEntries<T>(
  items: readonly T[],
  entryOf: (item: T) => Entry,
  sort: Sort | undefined,
  tree: FolderTree,
  live: Partial<Live>,
): readonly T[] {
  const column = findColumn(sort?.id);
  if (!column) return items;
  const direction = sort?.desc ? -1 : 1;
  const ranked = items.map((item) => ({
    item,
    rank: column.rank?.(entryOf(item), live) ?? 0,
    text: column.rank ? '' : column.text(entryOf(item), tree, live),
  }));
  ranked.sort((a, b) => direction * (column.rank ? a.rank - b.rank : naturally(a.text, b.text)));
  return ranked.map(({ item }) => item);
}

/** An entry in the table. Its index in the book finds it as it now is, while the list itself stays put during typing. */
export interface Listed {
  id: Id;
  index: number;
}

/** The entries of the open folder that pass the filters, in the table's order. */
export function useListing(bookId: Id): readonly Listed[] {
  const entries = useSettledEntries(bookId);
  const tree = useFolderTree(bookId);
  const folder = useEditorStore(navigationStore, ({ folderId }) => folderOf(tree, folderId));
  const { filters, sort } = useTableView(bookId);
  const states = useEditorStore(liveStore, (live) =>
    filters.state || sort?.id === 'state' ? live.states : undefined,
  );
  const problems = useEditorStore(problemsStore, ({ byEntry }) => (filters.problem ? byEntry : undefined));
  const tokens = useEditorStore(liveStore, (live) => (sort?.id === 'tokens' ? live.tokens : undefined));
  useSettlingAtPauses(sort !== undefined || Object.values(filters).some(Boolean));
  return useMemo(() => {
    const tests = filterTests(filters, tree, { states, problems });
    const inside = new Set<Id | undefined>(
      withDescendants(folder ? [folder] : []).map((node) => node.folder.id),
    );
    if (folder) tests.unshift(({ folderId }) => inside.has(folderId));
    const listed: Listed[] = [];
    entries.forEach(
      (entry, index) => tests.every((test) => test(entry)) && listed.push({ id: entry.id, index }),
    );
    return sortEntries(listed, ({ index }) => entries[index] as Entry, sort, tree, { states, tokens });
  }, [entries, tree, folder, filters, sort, states, problems, tokens]);
}
