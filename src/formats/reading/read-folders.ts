import type { Entry } from '../../model/entry';
import { folderOf, folderTree, MAX_FOLDER_LEVELS, tooDeepFolders, type Folder } from '../../model/folder';
import type { Id, NewId } from '../../model/ids';
import type { JsonObject } from '../../model/json';
import type { Layout } from '../adapters/layout';
import { CARRIED_FOLDERS } from '../adapters/shared-fields';
import { refuseDeepFolders, refuseIfTooMany } from '../limits';
import { readRecord } from '../mapping/read-record';
import type { EntryValues } from '../mapping/values';
import { danglingId, sourceIn } from '../stored-rows';

/** Where a row says that its entry is. */
export type Whereabouts = Pick<EntryValues, 'folderRef' | 'folderPath' | 'folderOff'>;

/** Gathers a book's folders from their records, and from the paths that its entries name. */
export class FolderReader {
  private readonly folders: Folder[] = [];
  private readonly rowless: Folder[] = [];
  private readonly byRef = new Map<string, Folder>();
  private readonly parentRefs = new Map<Folder, string>();
  /** By the parent's id and the name, whatever its Unicode form. */
  private readonly byName = new Map<string, Folder>();

  constructor(
    private readonly layout: Layout,
    private readonly bookId: Id,
    private readonly newId: NewId,
  ) {}

  private add(fields: Omit<Folder, 'id' | 'bookId' | 'place'>, place?: number): Folder {
    const folder = { id: this.newId(), bookId: this.bookId, place: place ?? 0, ...fields };
    refuseIfTooMany('folders', this.folders.push(folder));
    if (place === undefined) this.rowless.push(folder);
    return folder;
  }

  /** `place` is for a folder that is a row among the entries. */
  read(record: JsonObject, place?: number): Folder {
    const { dialect } = this.layout.folders ?? CARRIED_FOLDERS;
    const { name = '', off, ref, parentRef } = readRecord(dialect, record).values;
    const folder = this.add({ name, ...(off && { off }), source: sourceIn(this.layout, record) }, place);
    if (ref && !this.byRef.has(ref)) this.byRef.set(ref, folder);
    if (parentRef) this.parentRefs.set(folder, parentRef);
    return folder;
  }

  private atPath(path: readonly string[]): Folder | undefined {
    if (path.length > MAX_FOLDER_LEVELS) refuseDeepFolders();
    let folder: Folder | undefined;
    for (const name of path) {
      const key = `${folder?.id ?? ''}/${name.normalize()}`;
      folder = this.byName.get(key) ?? this.add({ name, ...(folder && { parentId: folder.id }) });
      this.byName.set(key, folder);
    }
    return folder;
  }

  /** Puts each entry into its folder, in place, and gives all the folders in order. */
  finish(names: readonly string[], members: ReadonlyMap<Entry, Whereabouts>): Folder[] {
    for (const [folder, ref] of this.parentRefs) folder.parentId = this.byRef.get(ref)?.id ?? danglingId(ref);
    for (const folder of this.folders.toReversed()) {
      this.byName.set(`${folder.parentId ?? ''}/${folder.name.normalize()}`, folder);
    }
    for (const name of names) this.atPath([name]);
    for (const [entry, { folderRef, folderPath = [] }] of members) {
      const folder = this.byRef.get(folderRef ?? '') ?? this.atPath(folderPath);
      if (folder || folderRef) entry.folderId = folder?.id ?? danglingId(folderRef ?? '');
    }
    const tree = folderTree(this.folders);
    if (tooDeepFolders(tree).length > 0) refuseDeepFolders();
    // The file says that these entries are off. If it has lost the reason, they must not come back on.
    for (const [entry, { folderOff }] of members) {
      const node = folderOf(tree, entry.folderId);
      if (folderOff && !node) entry.enabled = false;
      else if (folderOff && node && !node.off) node.folder.off = true;
    }
    this.rowless.forEach((folder, index) => (folder.place = index - this.rowless.length));
    return this.folders.sort((a, b) => a.place - b.place);
  }
}
