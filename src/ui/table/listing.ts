import { useMemo } from 'react';
import { navigationStore } from '../../editor/navigation';
import type { Entry } from '../../model/entry';
import { folderOf, withDescendants, type FolderTree } from '../../model/folder';
import type { Id } from '../../model/ids';
import { naturally } from '../kit/sorting';
import { filterTests, isFiltered } from '../entries/filter-tests';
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

/** The entries that pass the filters, in the order of the book. */
export function useFiltered(bookId: Id): readonly Listed[] {
  const entries = useSettledEntries(bookId);
  const tree = useFolderTree(bookId);
  const { filters } = useTableView(bookId);
  const states = useEditorStore(liveStore, (live) => (filters.state ? live.states : undefined));
  const problems = useEditorStore(problemsStore, ({ byEntry }) => (filters.problem ? byEntry : undefined));
  useSettlingAtPauses(isFiltered(filters));
  return useMemo(() => {
    const tests = filterTests(filters, tree, { states, problems });
    const listed: Listed[] = [];
    entries.forEach(
      (entry, index) => tests.every((test) => test(entry)) && listed.push({ id: entry.id, index }),
    );
    return listed;
  }, [entries, tree, filters, states, problems]);
}

/** Those of them that are in the open folder, in the table's order. */
export function useListing(bookId: Id): readonly Listed[] {
  const entries = useSettledEntries(bookId);
  const filtered = useFiltered(bookId);
  const tree = useFolderTree(bookId);
  const folder = useEditorStore(navigationStore, ({ folderId }) => folderOf(tree, folderId));
  const { sort } = useTableView(bookId);
  const states = useEditorStore(liveStore, (live) => (sort?.id === 'state' ? live.states : undefined));
  const tokens = useEditorStore(liveStore, (live) => (sort?.id === 'tokens' ? live.tokens : undefined));
  useSettlingAtPauses(sort !== undefined);
  return useMemo(() => {
    const inside = new Set<Id | undefined>(
      withDescendants(folder ? [folder] : []).map((node) => node.folder.id),
    );
    const listed = folder ? filtered.filter(({ index }) => inside.has(entries[index]?.folderId)) : filtered;
    return sortEntries(listed, ({ index }) => entries[index] as Entry, sort, tree, { states, tokens });
  }, [entries, filtered, tree, folder, sort, states, tokens]);
}
