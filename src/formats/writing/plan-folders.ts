import type { BookContents } from '../../model/book';
import {
  folderOf,
  folderPath,
  folderTree,
  withDescendants,
  type Folder,
  type FolderNode,
  type FolderTree,
} from '../../model/folder';
import type { Id } from '../../model/ids';
import type { FolderRule, Layout } from '../adapters/layout';
import { layoutOf } from '../adapters/layouts';
import { CARRIED_FOLDERS } from '../adapters/shared-fields';
import { readOwnFields } from '../mapping/read-record';
import type { FolderValues } from '../mapping/values';
import type { Original } from '../mapping/write-record';
import type { Whereabouts } from '../reading/read-folders';
import { danglingRef } from '../stored-rows';

export interface PlannedFolder {
  folder: Folder;
  values: FolderValues;
  original?: Original<FolderValues>;
}

export interface FolderPlan {
  rule: FolderRule;
  folders: PlannedFolder[];
  /** Where the entries of a folder are, as their rows say it. `folderOff` is for those that are on. */
  whereabouts(folderId: Id | undefined, isHome: boolean): Whereabouts;
  /** In a format without folders: whether the entries' paths alone would bring all of them back. */
  isImplied: boolean;
}

const TOP_LEVEL: Whereabouts = {};

function originalOf({ source }: Folder, target: Layout): Original<FolderValues> | undefined {
  const layout = layoutOf(source);
  if (!source || !layout) return undefined;
  return {
    dialect: (layout.folders ?? CARRIED_FOLDERS).dialect,
    record: source.record,
    isHome: layout === target,
  };
}

function pathsImplyFolders({ folders, entries }: BookContents, tree: FolderTree, layout: Layout): boolean {
  if (folders.some(({ source, off }) => source || off)) return false;
  const named = new Set(
    tree.roots.flatMap(({ folder }) => (layout.folderNames?.canList(folder.name) ? folder.id : [])),
  );
  for (const { folderId } of entries) {
    if (folderId === undefined || named.has(folderId)) continue;
    for (const { id } of folderPath(tree.byId.get(folderId))) named.add(id);
  }
  const inOrder = [...named];
  return folders.every(({ id }, place) => inOrder[place] === id);
}

/** Gives each folder the reference that its members will name it by. */
export function planFolders(contents: BookContents, layout: Layout, seed: string): FolderPlan {
  const rule = layout.folders ?? CARRIED_FOLDERS;
  const tree = folderTree(contents.folders);
  const inUse = new Set<Id | undefined>(contents.folders.map(({ parentId }) => parentId));
  if (contents.folders.length > 0) for (const { folderId } of contents.entries) inUse.add(folderId);

  const taken = new Set<string | undefined>([undefined, '']);
  const planned = contents.folders.map((folder): PlannedFolder => {
    const original = originalOf(folder, layout);
    const own = original ? readOwnFields(original.dialect, original.record) : {};
    const isKin = original?.dialect.family === rule.dialect.family;
    const mayKeep = isKin || (rule.makeRef('')[0] === '\uf000' && own.ref?.[0] === '\uf000');
    // Of two folders with one reference the first is meant, so the second needs its own once it has members.
    const keeps = mayKeep && (!taken.has(own.ref) || (original?.isHome && !inUse.has(folder.id)));
    const ref = keeps ? own.ref : rule.makeRef(seed + folder.id);
    taken.add(ref);
    return {
      folder,
      original,
      values: { name: folder.name, off: folder.off, ref, fileId: isKin ? own.fileId : undefined },
    };
  });
  const refs = new Map(planned.map(({ folder, values }) => [folder.id, values.ref]));
  const refTo = (id: Id | undefined): string | undefined => refs.get(id ?? '') ?? danglingRef(id);
  for (const { folder, values, original } of planned) {
    const node = tree.byId.get(folder.id);
    // A broken reference goes back to its own file as it was. Anywhere else the folder is at the top level.
    values.parentRef = refTo(
      original?.isHome && node?.broken !== 'too-deep' ? folder.parentId : node?.parent?.folder.id,
    );
  }

  const paths = new Set<string>();
  let hasTwins = false;
  const describe = (node: FolderNode): Whereabouts => {
    const folderRef = refs.get(node.folder.id);
    const folderOff = node.off && !(rule.obeysOff && (rule.nests || node.folder.off));
    if (layout.folders) return { folderRef, folderOff };
    const names = folderPath(node).map(({ name }) => name);
    const path = JSON.stringify(names).normalize();
    const isTwin = paths.has(path) || described.get(node.parent)?.folderRef !== undefined;
    paths.add(path);
    hasTwins ||= isTwin;
    return { folderPath: names, folderOff, ...(isTwin && !layout.book.carriesNothing && { folderRef }) };
  };
  const described = new Map<FolderNode | undefined, Whereabouts>();
  for (const node of withDescendants(tree.roots)) described.set(node, describe(node));

  return {
    rule,
    folders: planned,
    whereabouts(folderId, isHome) {
      const folderRef = isHome ? danglingRef(folderId) : undefined;
      return described.get(folderOf(tree, folderId)) ?? (folderRef ? { folderRef } : TOP_LEVEL);
    },
    isImplied: !layout.folders && !hasTwins && pathsImplyFolders(contents, tree, layout),
  };
}
