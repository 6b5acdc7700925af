import type { Entry } from '../../model/entry';
import { withDescendants, type FolderTree } from '../../model/folder';
import type { Id } from '../../model/ids';

/** How many of the entries are in each folder, those in the folders inside it included. */
export function countByFolder(tree: FolderTree, entries: readonly Entry[]): Map<Id, number> {
  const counts = new Map<Id, number>();
  const add = (id: Id, count: number): unknown => counts.set(id, (counts.get(id) ?? 0) + count);
  for (const { folderId } of entries) if (folderId !== undefined) add(folderId, 1);
  for (const { folder, parent } of withDescendants(tree.roots).reverse()) {
    if (parent) add(parent.folder.id, counts.get(folder.id) ?? 0);
  }
  return counts;
}
