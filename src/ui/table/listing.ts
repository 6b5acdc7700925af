import { useMemo } from 'react';
import type { Entry } from '../../model/entry';
import { folderOf, withDescendants, type FolderTree } from '../../model/folder';
import type { Id } from '../../model/ids';
import { naturally } from '../../model/wording';
import { useProblems } from '../problems/problem-state';
import { useLive } from '../store/live';
import { useNavigation } from '../store/navigation';
import { useFolderTree } from '../store/open-book';
import { useSettledEntries, useSettlingAtPauses } from '../store/settled';
import { findColumn } from './columns';
import { filterTests } from './filter-tests';
import { useTableView, type Sort } from './table-view';

/** Stable, so the order of the book breaks ties. */
export function sortEntries<T>(
  items: readonly T[],
  entryOf: (item: T) => Entry,
  sort: Sort | undefined,
  tree: FolderTree,
): readonly T[] {
  const column = findColumn(sort?.id);
  if (!column) return items;
  const direction = sort?.desc ? -1 : 1;
  const ranked = items.map((item) => ({
    item,
    rank: column.rank?.(entryOf(item)) ?? 0,
    text: column.rank ? '' : column.text(entryOf(item), tree),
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
  const folder = useNavigation(({ folderId }) => folderOf(tree, folderId));
  const { filters, sort } = useTableView(bookId);
  const states = useLive((live) => (filters.state || sort?.id === 'state' ? live.states : undefined));
  const problems = useProblems(({ byEntry }) => (filters.problem ? byEntry : undefined));
  const tokens = useLive((live) => (sort?.id === 'tokens' ? live.tokens : undefined));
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
    // Sorted by tokens, the list waits for the counts, and follows them.
    if (tokens?.size === 0) return listed;
    return sortEntries(listed, ({ index }) => entries[index] as Entry, sort, tree);
  }, [entries, tree, folder, filters, sort, states, problems, tokens]);
}
