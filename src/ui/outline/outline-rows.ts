import type { Entry } from '../../model/entry';
import { folderOf, type FolderNode, type FolderTree } from '../../model/folder';
import type { Id } from '../../model/ids';
import type { Listed } from '../table/listing';

interface Position {
  id: Id;
  parent: FolderNode | undefined;
  level: number;
  /** Its place among the rows of its folder, from 1, and how many those are. */
  ordinal: number;
  siblings: number;
}

type EntryLine = Position & Listed & { node?: undefined };
type FolderLine = Position & { node: FolderNode; expanded: boolean };

export type OutlineRow = EntryLine | FolderLine;

/**
 * Each folder's own folders, then its entries, with an entry whose folder is missing at the top level. While a filter
 * is on, give no `collapsed`: the folders that hold a match are then shown open, and the others not at all.
 */
export function outlineRows(
  tree: FolderTree,
  entries: readonly Entry[],
  listed: readonly Listed[],
  collapsed: ReadonlySet<Id> | undefined,
): OutlineRow[] {
  const members = new Map<FolderNode | undefined, Listed[]>();
  for (const item of listed) {
    const node = folderOf(tree, entries[item.index]?.folderId);
    for (let above = node; above && !members.has(above); above = above.parent) members.set(above, []);
    if (!members.has(node)) members.set(node, []);
    members.get(node)?.push(item);
  }
  const rows: OutlineRow[] = [];
  function add(parent: FolderNode | undefined, level: number): void {
    const folders = (parent?.children ?? tree.roots).filter((node) => collapsed ?? members.has(node));
    const own = members.get(parent) ?? [];
    const siblings = folders.length + own.length;
    folders.forEach((node, place) => {
      const expanded = !collapsed?.has(node.folder.id);
      rows.push({ id: node.folder.id, node, expanded, parent, level, ordinal: place + 1, siblings });
      if (expanded) add(node, level + 1);
    });
    own.forEach(({ id, index }, place) =>
      rows.push({ id, index, parent, level, ordinal: folders.length + place + 1, siblings }),
    );
  }
  add(undefined, 0);
  return rows;
}
