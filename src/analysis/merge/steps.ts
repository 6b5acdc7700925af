import { wholeNumber } from '../../formats/adapters/ids';
import type { BookContents } from '../../model/book';
import { addRecords, editRecords, removeRecords, type Step } from '../../model/change';
import type { Entry } from '../../model/entry';
import type { Folder } from '../../model/folder';
import type { Id } from '../../model/ids';
import { addTo } from '../../model/support/lists';
import type { RecordOf } from '../../model/tables';
import { byPlace } from '../../model/workspace';
import { idsOf, mapById } from './align';
import type { MergedTable, Outcome } from './changes';

type Row = Folder | Entry;

export function editSteps<T extends MergedTable>(
  table: T,
  records: readonly RecordOf[T][],
  { patches }: Outcome,
): Step {
  const edited = records.filter(({ id }) => patches.has(id));
  return editRecords(table, edited, ({ id }) => patches.get(id) as Partial<RecordOf[T]>);
}

/** Each new row goes before the row that follows it in their file, or else at the end. */
function placesOfNew(kept: readonly Row[], theirs: readonly Row[], added: ReadonlySet<Id>): Map<Id, number> {
  const keptIds = idsOf(kept);
  const runs = new Map<Id | undefined, Id[]>();
  let follower: Id | undefined;
  for (const { id } of theirs.toSorted(byPlace).reverse()) {
    if (added.has(id)) addTo(runs, follower, id);
    else if (keptIds.has(id)) follower = id;
  }
  const places = new Map<Id, number>();
  let last: number | undefined;
  for (const { id, place } of kept.toSorted(byPlace)) {
    const run = runs.get(id) ?? [];
    const step = last === undefined ? 1 : (place - last) / (run.length + 1);
    run.forEach((newId, index) => places.set(newId, place - (index + 1) * step));
    last = place;
  }
  runs
    .get(undefined)
    ?.reverse()
    .forEach((id, index) => places.set(id, Math.floor(last ?? -1) + 1 + index));
  return places;
}

/**
 * In a numbered book, a new entry whose id is taken or missing gets the next number. Without one an app would go by its
 * place in the file, and drop the entry that has that number.
 */
function withFreeIds(arriving: readonly Entry[], kept: readonly Entry[]): Entry[] {
  const taken = new Set(kept.flatMap(({ fileId }) => (fileId === undefined ? [] : String(fileId))));
  const isNumbered = kept.some(({ fileId }) => typeof fileId === 'number');
  let highest = [...kept, ...arriving].reduce(
    (most, { fileId }) => Math.max(most, wholeNumber(fileId ?? '') ?? -1),
    -1,
  );
  return arriving.map(({ fileId, ...entry }) => {
    if (fileId !== undefined && !taken.has(String(fileId))) return { ...entry, fileId };
    return isNumbered ? { ...entry, fileId: ++highest } : entry;
  });
}

/** Entries keep their ids, and so their history and saved tests. */
export function bookSteps(mine: BookContents, theirs: BookContents, outcome: Outcome): Step[] {
  const { patches, added, removed } = outcome;
  const patched = <R extends Row>(row: R): R =>
    patches.has(row.id) ? { ...row, ...patches.get(row.id) } : row;
  const entries = mine.entries.filter(({ id }) => !removed.has(id)).map(patched);
  const arriving = theirs.entries.filter(({ id }) => added.has(id));

  // A folder stays, or comes, for as long as anything is in it.
  const folders = mapById([...theirs.folders, ...mine.folders.map(patched)]);
  const own = idsOf(mine.folders);
  const needed = new Set<Id>();
  const wanted = [...folders.keys()].filter((id) => (own.has(id) ? !removed.has(id) : added.has(id)));
  for (let id of [...wanted, ...[...entries, ...arriving].map(({ folderId }) => folderId)]) {
    for (; id !== undefined && !needed.has(id); id = folders.get(id)?.parentId) needed.add(id);
  }
  const newFolders = theirs.folders.filter(({ id }) => needed.has(id) && !own.has(id));
  const kept = [...mine.folders.filter(({ id }) => needed.has(id)).map(patched), ...entries];
  const places = placesOfNew(
    kept,
    [...theirs.folders, ...theirs.entries],
    idsOf([...newFolders, ...arriving]),
  );
  const placed = <R extends Row>(row: R): R => ({ ...row, place: places.get(row.id) ?? row.place });

  // The checksums know nothing of the members that we only keep, and must not call the book unedited.
  const source = (patches.get(mine.book.id)?.source as typeof mine.book.source) ?? mine.book.source;
  if (source && [...patches.values()].some((patch) => 'source' in patch)) {
    const { checksums: _, ...rest } = source;
    outcome.set(mine.book.id, 'source', rest);
  }
  return [
    editSteps('books', [mine.book], outcome),
    addRecords('folders', newFolders.map(placed)),
    editSteps('folders', mine.folders, outcome),
    removeRecords(
      'entries',
      mine.entries.filter(({ id }) => removed.has(id)),
    ),
    editSteps(
      'entries',
      mine.entries.filter(({ id }) => !removed.has(id)),
      outcome,
    ),
    addRecords('entries', withFreeIds(arriving.map(placed), entries)),
    removeRecords('folders', mine.folders.filter(({ id }) => !needed.has(id)).map(patched)),
  ];
}
