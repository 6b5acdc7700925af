import type { EntryState } from '../../analysis/bench/turn-report';
import type { Entry } from '../../model/entry';
import { folderOf, type FolderTree } from '../../model/folder';
import type { Id } from '../../model/ids';
import { escapePattern } from '../../model/syntax/patterns';
import type { ProblemsByEntry } from '../problems/problem-state';
import type { Filters } from './table-view';

type Test = (entry: Entry) => boolean;

export function groupsOf({ group }: Entry): string[] {
  return group
    ? group
        .split(',')
        .map((name) => name.trim())
        .filter(Boolean)
    : [];
}

export function isFiltered(filters: Filters): boolean {
  return Object.values(filters).some(Boolean);
}

function textTest(text: string): Test {
  const pattern = new RegExp(escapePattern(text), 'iu');
  const has = (searched: string): boolean => pattern.test(searched);
  return (entry) =>
    has(entry.title) || entry.keys.some(has) || entry.secondaryKeys.some(has) || has(entry.content);
}

/** An entry is listed if it passes all of them. */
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
