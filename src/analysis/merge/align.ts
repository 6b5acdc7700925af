// Gives the records of all three sides one set of ids, mine, so that the merge can pair them by id alone.
import type { DraftBook } from '../../formats/draft';
import type { Entry } from '../../model/entry';
import { folderNames, folderTree, type Folder } from '../../model/folder';
import type { Id } from '../../model/ids';
import { addTo } from '../../model/support/lists';
import { matchEntries } from '../match-entries';

type Renaming = Map<Id, Id>;

function renamed(contents: DraftBook, bookId: Id, ids: Renaming): DraftBook {
  const to = (id: Id): Id => ids.get(id) ?? id;
  const { book, folders, entries, givenFields } = contents;
  return {
    book: { ...book, id: bookId },
    folders: folders.map((folder) => ({
      ...folder,
      id: to(folder.id),
      bookId,
      ...(folder.parentId !== undefined && { parentId: to(folder.parentId) }),
    })),
    entries: entries.map((entry) => ({
      ...entry,
      id: to(entry.id),
      bookId,
      ...(entry.folderId !== undefined && { folderId: to(entry.folderId) }),
      ...(entry.links && { links: entry.links.map(to) }),
    })),
    givenFields: givenFields && new Map(Array.from(givenFields, ([id, fields]) => [to(id), fields])),
  };
}

export const idsOf = (records: readonly { id: Id }[]): Set<Id> => new Set(records.map(({ id }) => id));
export const mapById = <R extends { id: Id }>(records: readonly R[] = []): Map<Id, R> =>
  new Map(records.map((record) => [record.id, record]));

function pairEntries([now, earlier]: readonly DraftBook[], incoming: readonly Entry[]): Renaming {
  const known = mapById([...(now?.entries ?? []), ...(earlier?.entries ?? []), ...(now?.entries ?? [])]);
  const arriving = idsOf(incoming);
  const matched = matchEntries(
    [...known.values()].filter(({ id }) => !arriving.has(id)),
    mapById(earlier?.entries),
    incoming.filter(({ id }) => !known.has(id)),
  );
  return new Map(Array.from(matched, ([id, entry]) => [id, entry.id]));
}

/** A folder is known by its path, or else by holding just the same entries, as after a rename, or else by its name. */
function pairFolders(versions: readonly DraftBook[], incoming: DraftBook, ids: Renaming): void {
  function signsIn({ folders, entries }: DraftBook): { folder: Folder; signs: string[] }[] {
    const tree = folderTree(folders);
    const members = new Map<Id | undefined, Id[]>();
    for (const { id, folderId } of entries) addTo(members, folderId, ids.get(id) ?? id);
    return folders.map((folder) => ({
      folder,
      signs: [
        folder.id,
        JSON.stringify(folderNames(tree, folder.id)).normalize(),
        members.get(folder.id)?.sort().join() ?? '',
        folder.name.normalize(),
      ],
    }));
  }
  const [known, arriving] = [versions.flatMap(signsIn).reverse(), signsIn(incoming)];
  const taken = new Set<Id>();
  for (const level of arriving[0]?.signs.keys() ?? []) {
    const waiting = new Map<string | undefined, Id[]>();
    for (const { folder, signs } of known) if (signs[level]) addTo(waiting, signs[level], folder.id);
    for (const { folder, signs } of arriving) {
      const alike = (ids.has(folder.id) ? undefined : waiting.get(signs[level])) ?? [];
      alike.length = alike.findLastIndex((id) => !taken.has(id)) + 1;
      const id = alike.pop();
      if (id === undefined) continue;
      taken.add(id);
      ids.set(folder.id, id);
    }
  }
}

function pair(versions: readonly DraftBook[], incoming: DraftBook): Renaming {
  const ids = pairEntries(versions, incoming.entries);
  pairFolders(versions, incoming, ids);
  return ids;
}

/** The other two sides under my ids. A record that I lack has the id that theirs gave it, which is free in the library. */
export function align(
  mine: DraftBook,
  theirs: DraftBook,
  base?: DraftBook,
): { base?: DraftBook; theirs: DraftBook } {
  const bookId = mine.book.id;
  const earlier = base && renamed(base, bookId, pair([mine], base));
  const pairs = [...pair(earlier ? [mine, earlier] : [mine], theirs)];
  const own = idsOf([...mine.folders, ...mine.entries]);
  const gone = new Map(pairs.flatMap(([from, to]) => (own.has(to) ? [] : [[to, from] as const])));
  return {
    base: earlier && gone.size > 0 ? renamed(earlier, bookId, gone) : earlier,
    theirs: renamed(theirs, bookId, new Map(pairs.filter(([, to]) => own.has(to)))),
  };
}
