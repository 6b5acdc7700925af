import { useMemo } from 'react';
import type { EntryState } from '../../analysis/bench/turn-report';
import type { Entry } from '../../model/entry';
import { folderOf, withDescendants, type FolderTree } from '../../model/folder';
import type { Id } from '../../model/ids';
import { escapePattern } from '../../model/patterns';
import { naturally } from '../../model/wording';
import { useProblems, type ProblemsByEntry } from '../problems/problem-state';
import { useLive } from '../store/live';
import { useNavigation } from '../store/navigation';
import { useFolderTree } from '../store/open-book';
import { useSettledEntries, useSettlingAtPauses } from '../store/settled';
import { findColumn } from './columns';
import { useTableView, type Filters, type Sort } from './table-view';

type Test = (entry: Entry) => boolean;

export function groupsOf({ group }: Entry): string[] {
  return group
    ? group
        .split(',')
        .map((name) => name.trim())
        .filter(Boolean)
    : [];
}

function textTest(text: string): Test {
  const pattern = new RegExp(escapePattern(text), 'iu');
  const has = (searched: string): boolean => pattern.test(searched);
  return (entry) =>
    has(entry.title) || entry.keys.some(has) || entry.secondaryKeys.some(has) || has(entry.content);
}

export function filterTests(
  { text, mode, position, group, tag, problem, state }: Filters,
  tree: FolderTree,
  live: { states?: ReadonlyMap<Id, EntryState>; problems?: ProblemsByEntry },
): Test[] {
  const modeOf = (entry: Entry): Filters['mode'] =>
    !entry.enabled || folderOf(tree, entry.folderId)?.off ? 'off' : entry.constant ? 'always' : 'keys';
  const tests: (Test | '' | undefined)[] = [
    mode && ((entry) => modeOf(entry) === mode),
    position && ((entry) => (entry.position ?? 'before_char') === position),
    group && ((entry) => groupsOf(entry).includes(group)),
    tag && ((entry) => Boolean(entry.tags?.includes(tag))),
    problem &&
      (({ id }) =>
        Boolean(live.problems?.get(id)?.some(({ code }) => problem === 'any' || code === problem))),
    state && (({ id }) => (live.states?.get(id)?.state ?? 'idle') === state),
    text?.trim() && textTest(text.trim()),
  ];
  return tests.filter((test) => typeof test === 'function');
}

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
    return sortEntries(listed, ({ index }) => entries[index] as Entry, sort, tree);
  }, [entries, tree, folder, filters, sort, states, problems, tokens]);
}
