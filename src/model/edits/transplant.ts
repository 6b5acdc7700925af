import type { BookContents } from '../book';
import { addRecords, removeRecords, type Step } from '../change';
import type { Entry } from '../entry';
import { folderOf, folderTree, type Folder, type FolderNode } from '../folder';
import type { Id, NewId } from '../ids';
import { nextPlace } from './organise';

type FolderFor = (original: Entry) => Id | undefined;

/** The entries as they will be at the end of `target`. Links follow them, and a file id that is taken there is dropped. */
function rehome(
  entries: readonly Entry[],
  target: BookContents,
  folderFor: FolderFor,
  idFor: (original: Entry) => Id,
): Entry[] {
  const ids = new Map(entries.map((entry) => [entry.id, idFor(entry)]));
  const takenFileIds = new Set(target.entries.map(({ fileId }) => String(fileId)));
  const firstPlace = nextPlace(target);
  return entries.map((entry, index) => ({
    ...entry,
    id: ids.get(entry.id) ?? entry.id,
    bookId: target.book.id,
    folderId: folderFor(entry),
    place: firstPlace + index,
    fileId: takenFileIds.has(String(entry.fileId)) ? undefined : entry.fileId,
    links: entry.links?.map((id) => ids.get(id) ?? id),
  }));
}

export function copyEntries(
  entries: readonly Entry[],
  target: BookContents,
  folderFor: FolderFor,
  newId: NewId,
): Entry[] {
  return rehome(entries, target, folderFor, () => newId());
}

export interface Transplant {
  from: BookContents;
  to: BookContents;
  entries: readonly Entry[];
  /** Folders to bring even if none of the entries is in them. In a move these leave `from`, and keep their ids. */
  folders?: readonly Folder[];
  /** The folder of `to` that receives them; unset, the top level. */
  intoFolderId?: Id;
  /** Moved entries keep their ids, so that history and saved tests follow them. */
  how: 'copy' | 'move';
}

/** Takes entries to another book, with the folders that they are in. A folder of the same name and state there is used. */
export function transplant(
  { from, to, entries, folders = [], intoFolderId, how }: Transplant,
  newId: NewId,
): Step[] {
  const tree = folderTree(from.folders);
  const keyOf = ({ parentId, name, off }: Pick<Folder, 'parentId' | 'name' | 'off'>): string =>
    JSON.stringify([parentId, name, Boolean(off)]);
  const existing = new Map(to.folders.map((folder) => [keyOf(folder), folder.id]));
  const counterparts = new Map<FolderNode, Id>();
  const made: Folder[] = [];
  const leaving = new Set(how === 'move' ? folders : []);

  function counterpart(node: FolderNode | undefined): Id | undefined {
    if (!node) return intoFolderId;
    const known = counterparts.get(node);
    if (known !== undefined) return known;
    const folder = { ...node.folder, bookId: to.book.id, parentId: counterpart(node.parent) };
    const id = existing.get(keyOf(folder)) ?? (leaving.has(node.folder) ? folder.id : newId());
    if (!existing.has(keyOf(folder))) made.push({ ...folder, id, place: nextPlace(to) + made.length });
    counterparts.set(node, id);
    return id;
  }

  const folderFor: FolderFor = (entry) => counterpart(folderOf(tree, entry.folderId));
  for (const { id } of folders) counterpart(tree.byId.get(id));
  // The folders are made first, so that their rows come before their members in the file.
  entries.forEach(folderFor);
  const target = { ...to, folders: [...to.folders, ...made] };
  const arrivals = rehome(entries, target, folderFor, how === 'move' ? ({ id }) => id : () => newId());
  return [
    removeRecords('entries', how === 'move' ? entries : []),
    removeRecords('folders', [...leaving]),
    addRecords('folders', made),
    addRecords('entries', arrivals),
  ];
}
