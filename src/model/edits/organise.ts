import type { BookContents } from '../book';
import { editRecords, removeRecords, type Step } from '../change';
import type { Entry } from '../entry';
import { folderOf, folderPath, folderTree, withDescendants, type Folder } from '../folder';
import type { Id } from '../ids';
import { m, type Message } from '../words/message';

/** A place after every folder and entry of the book. */
export function nextPlace({ folders, entries }: Pick<BookContents, 'folders' | 'entries'>): number {
  return Math.floor(Math.max(folders.at(-1)?.place ?? -1, entries.at(-1)?.place ?? -1)) + 1;
}

/** Beside a row, as a drop lands. */
export interface Beside {
  id: Id;
  side: 'before' | 'after';
}

/** Below this gap between two places, rows are renumbered, since halving it for ever would run out of digits. */
const SMALLEST_GAP = 1e-6;

/** New places that put `moved`, in their order, beside a row. Other rows get one only when the gap is used up. */
function placesBeside(
  rows: readonly { id: Id; place: number }[],
  moved: readonly { id: Id }[],
  { id, side }: Beside,
): Map<Id, number> {
  const movedIds = new Set(moved.map((row) => row.id));
  const cut = rows.findIndex((row) => row.id === id) + (side === 'after' ? 1 : 0);
  const earlier = rows.slice(0, cut).filter((row) => !movedIds.has(row.id));
  const later = rows.slice(cut).filter((row) => !movedIds.has(row.id));
  const low = earlier.at(-1)?.place ?? (later[0]?.place ?? 0) - moved.length - 1;
  const gap = ((later[0]?.place ?? low + moved.length + 1) - low) / (moved.length + 1);
  if (gap < SMALLEST_GAP)
    return new Map([...earlier, ...moved, ...later].map((row, place) => [row.id, place]));
  return new Map(moved.map((row, index) => [row.id, low + gap * (index + 1)]));
}

function reorder(
  table: 'entries' | 'folders',
  rows: readonly (Entry | Folder)[],
  moved: readonly { id: Id }[],
  beside: Beside,
): Step {
  const places = placesBeside(rows, moved, beside);
  const placed = rows.filter((row) => places.has(row.id));
  return editRecords(table, placed, (row) => ({ place: places.get(row.id) }));
}

export function reorderEntries({ entries }: BookContents, moved: readonly Entry[], beside: Beside): Step {
  return reorder('entries', entries, moved, beside);
}

/** Moves a folder into another, or to the top level. Does nothing if it would end up inside itself. */
export function moveFolder(
  { folders }: BookContents,
  folder: Folder,
  parentId: Id | undefined,
  beside?: Beside,
): Step[] {
  if (folderPath(folderOf(folderTree(folders), parentId)).some(({ id }) => id === folder.id)) return [];
  const moved = editRecords('folders', [folder], { parentId });
  return beside ? [moved, reorder('folders', folders, [folder], beside)] : [moved];
}

/** How many entries a folder's switch would no longer hold off, or would begin to, if these moved into `toId`. */
export function switchedByMove(
  { folders, entries }: BookContents,
  moved: { entries: readonly Entry[] } | { folder: Folder },
  toId: Id | undefined,
): { on: number; off: number } {
  const before = folderTree(folders);
  const after =
    'folder' in moved
      ? folderTree(folders.map((one) => (one.id === moved.folder.id ? { ...one, parentId: toId } : one)))
      : before;
  const counts = { on: 0, off: 0 };
  for (const { enabled, folderId } of 'entries' in moved ? moved.entries : entries) {
    const wasOff = folderOf(before, folderId)?.off ?? false;
    const isOff = folderOf(after, 'entries' in moved ? toId : folderId)?.off ?? false;
    if (enabled && wasOff !== isOff) counts[isOff ? 'off' : 'on']++;
  }
  return counts;
}

/** The sentence that follows the news of a move, if it switches anything. */
export function switchedText({ on, off }: { on: number; off: number }): Message | undefined {
  if (on > 0) return m('That switches {count, plural, one {# entry} other {# entries}} on.', { count: on });
  return off > 0
    ? m('That switches {count, plural, one {# entry} other {# entries}} off.', { count: off })
    : undefined;
}

/** Removes the folder alone: what was in it moves up a level. If it was off, that is switched off in its place. */
export function dissolveFolder({ folders, entries }: BookContents, folder: Folder): Step[] {
  const parentId = folderTree(folders).byId.get(folder.id)?.parent?.folder.id;
  const subfolders = folders.filter((other) => other.parentId === folder.id && other !== folder);
  const members = entries.filter((entry) => entry.folderId === folder.id);
  return [
    editRecords('folders', subfolders, { parentId, ...(folder.off && { off: true }) }),
    editRecords('entries', members, { folderId: parentId, ...(folder.off && { enabled: false }) }),
    removeRecords('folders', [folder]),
  ];
}

/** Removes the folder with all the folders and entries inside it. */
export function removeFolder(contents: BookContents, folderId: Id): Step[] {
  const node = folderTree(contents.folders).byId.get(folderId);
  const folders = withDescendants(node ? [node] : []).map(({ folder }) => folder);
  const ids = new Set<Id | undefined>(folders.map(({ id }) => id));
  const entries = contents.entries.filter((entry) => ids.has(entry.folderId));
  return [removeRecords('entries', entries), removeRecords('folders', folders)];
}
