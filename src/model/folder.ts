import * as z from 'zod/mini';
import type { Id } from './ids';
import { sourceSchema } from './source';
import { m, type Words } from './words/message';

export const folderSchema = z.object({
  id: z.string(),
  bookId: z.string(),
  /** May name no folder, or form a ring, as files do. `folderTree` copes with both. */
  parentId: z.optional(z.string()),
  /** On the same scale as the entries' places. */
  place: z.number(),
  name: z.string(),
  /** Everything inside is exported and tested as disabled, and remembers its own state. */
  off: z.optional(z.boolean()),
  source: z.optional(sourceSchema),
});
export type Folder = z.infer<typeof folderSchema>;

/** No tree is deeper, whatever is stored, so code that walks one may recurse. */
export const MAX_FOLDER_LEVELS = 200;

export interface FolderNode {
  folder: Folder;
  parent?: FolderNode;
  children: FolderNode[];
  /** Why a folder is not inside the parent that it names. */
  broken?: 'orphan' | 'cycle' | 'too-deep';
  /** This folder, or one above it, is switched off. */
  off: boolean;
}

export interface FolderTree {
  roots: FolderNode[];
  byId: ReadonlyMap<Id, FolderNode>;
}

export function folderTitle(folder: Pick<Folder, 'name'>): Words {
  return folder.name.trim() || m('Untitled folder');
}

/** The folders that are their own ancestors. */
function foldersInRings(byId: ReadonlyMap<Id, FolderNode>): Set<Id> {
  const inRing = new Set<Id>();
  const visited = new Set<Id>();
  for (const start of byId.keys()) {
    const path: Id[] = [];
    let id: Id | undefined = start;
    for (; id !== undefined && !visited.has(id); id = byId.get(id)?.folder.parentId) {
      visited.add(id);
      path.push(id);
    }
    const ringStart = id === undefined ? -1 : path.indexOf(id);
    if (ringStart >= 0) for (const member of path.slice(ringStart)) inRing.add(member);
  }
  return inRing;
}

/** Puts the folders that are nested too deeply side by side on the last level. `nodes` has each before its children. */
function liftTooDeep(nodes: readonly FolderNode[]): void {
  const levels = new Map<FolderNode | undefined, number>();
  for (const node of nodes) {
    const level = Math.min((levels.get(node.parent) ?? 0) + 1, MAX_FOLDER_LEVELS);
    levels.set(node, level);
    if (level < MAX_FOLDER_LEVELS) continue;
    node.children = [];
    if (levels.get(node.parent) !== level) continue;
    node.broken = 'too-deep';
    node.parent = node.parent?.parent;
    node.parent?.children.push(node);
  }
}

/** Nests the folders. Orphans and the members of a ring go to the top level, so every folder appears once. */
export function folderTree(folders: readonly Folder[]): FolderTree {
  const byId = new Map<Id, FolderNode>(
    folders.map((folder) => [folder.id, { folder, children: [], off: false }]),
  );
  const inRing = foldersInRings(byId);
  const roots: FolderNode[] = [];
  for (const node of byId.values()) {
    const { id, parentId } = node.folder;
    if (inRing.has(id)) node.broken = 'cycle';
    else if (parentId !== undefined) {
      node.parent = byId.get(parentId);
      if (!node.parent) node.broken = 'orphan';
    }
    (node.parent?.children ?? roots).push(node);
  }
  const nodes = withDescendants(roots);
  for (const node of nodes) node.off = Boolean(node.folder.off || node.parent?.off);
  liftTooDeep(nodes);
  return { roots, byId };
}

export function tooDeepFolders({ byId }: FolderTree): FolderNode[] {
  return [...byId.values()].filter(({ broken }) => broken === 'too-deep');
}

/** The given folders and all inside them, each before its children. */
export function withDescendants(nodes: readonly FolderNode[]): FolderNode[] {
  const found: FolderNode[] = [];
  const waiting = nodes.toReversed();
  for (let node = waiting.pop(); node; node = waiting.pop()) {
    found.push(node);
    for (const child of node.children.toReversed()) waiting.push(child);
  }
  return found;
}

/** The folder that something shows in: none at the top level, or if its folder is missing. */
export function folderOf(tree: FolderTree, folderId: Id | undefined): FolderNode | undefined {
  return folderId === undefined ? undefined : tree.byId.get(folderId);
}

/** The folders from the top level down to this one. */
export function folderPath(node: FolderNode | undefined): Folder[] {
  const path: Folder[] = [];
  for (let step = node; step; step = step.parent) path.push(step.folder);
  return path.reverse();
}

/** The names of the folders that something is in, from the top level down. */
export function folderNames(tree: FolderTree, folderId: Id | undefined): string[] {
  return folderPath(folderOf(tree, folderId)).map(({ name }) => name);
}

/** "Places / Coast". */
export function folderPathText(node: FolderNode | undefined): Words {
  const [top = '', ...inner] = folderPath(node).map(folderTitle);
  return inner.reduce((parent, folder) => m('{parent} / {folder}', { parent, folder }), top);
}
