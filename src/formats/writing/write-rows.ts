import type { BookContents } from '../../model/book';
import { sameJson, type JsonObject } from '../../model/json';
import { byPlace } from '../../model/workspace';
import { wholeNumber } from '../adapters/ids';
import { hasFolderRows, type Layout } from '../adapters/layout';
import { layoutOf } from '../adapters/layouts';
import type { DeliveredRow } from '../delivery';
import { writeRecord } from '../mapping/write-record';
import { planFolders, type FolderPlan, type PlannedFolder } from './plan-folders';
import { planIds, type RowName } from './plan-ids';
import { danglingRef } from '../stored-rows';
import { RowCache, rowStillRight, type Memo } from './row-cache';
import { idClaim, writeEntry, type Surroundings, type WriteStyle, type WrittenEntry } from './write-entry';

export interface RowOptions extends WriteStyle {
  /** The file keeps its rows in an object. */
  isKeyed: boolean;
  /** The order that rode along with the book, in such a file. */
  knownOrder?: readonly string[];
  /** Sees every entry being written. With it, no row is taken from the cache. */
  onEntry?: (written: WrittenEntry) => void;
}

export interface WrittenRows {
  /** In the order of the file. */
  rows: DeliveredRow[];
  /** The records of folders that are not rows. */
  listedFolders: JsonObject[];
  /** The entries' paths alone bring the folders back. */
  foldersImplied: boolean;
  /** The rows' names in the author's order, if the file has them in another. */
  rowOrder?: string[];
}

const caches = new Map<string, RowCache<WrittenRows>>();

function cacheFor(layout: Layout, style: WriteStyle): RowCache<WrittenRows> {
  const kind = `${layout.id} ${Boolean(style.tidy)} ${Boolean(style.clean)} ${Boolean(style.notes)}`;
  const cache = caches.get(kind) ?? new RowCache(layout, style);
  caches.set(kind, cache);
  return cache;
}

/** JavaScript lists an object's whole-number names first and ascending, and the apps read them so. */
function rankOfKey(key = ''): number {
  return wholeNumber(key) ?? Number.MAX_SAFE_INTEGER;
}

function isInKeyOrder(names: readonly RowName[]): boolean {
  let last = -1;
  return names.every(({ key }) => last <= (last = rankOfKey(key)));
}

function writeFolder(
  { rule }: FolderPlan,
  { values, original }: PlannedFolder,
  style: WriteStyle,
  name?: RowName,
): JsonObject {
  return writeRecord(
    rule.dialect,
    { ...values, ...(name && { fileId: name.fileId }) },
    { ...style, original },
  ).record;
}

/** Writes a book's rows. A row is written again only if its record, or something round it, has changed. */
export function writeRows(
  contents: BookContents,
  layout: Layout,
  { isKeyed, knownOrder, onEntry, ...style }: RowOptions,
): WrittenRows {
  const cache = onEntry ? new RowCache<WrittenRows>(layout, style) : cacheFor(layout, style);
  const patched = cache.patched(contents);
  if (patched) return patched;

  const { book, entries } = contents;
  const seed = book.source?.digest ?? book.id;
  const plan = planFolders(contents, layout, seed);

  const folderRows = new Map<object, PlannedFolder>(
    hasFolderRows(layout) ? plan.folders.map((planned) => [planned.folder, planned]) : [],
  );
  const records = folderRows.size > 0 ? [...entries, ...contents.folders].sort(byPlace) : entries;

  const linked = new Set<string>();
  const memos = records.map((record) => {
    let memo = cache.memos.get(record);
    if (!memo) {
      const folder = folderRows.get(record);
      const claim =
        'keys' in record
          ? idClaim(record, layout)
          : {
              id: record.id,
              fileId: folder?.values.fileId,
              isOwn: Boolean(folder?.original?.isHome),
              repeatsId: true,
            };
      cache.memos.set(record, (memo = { claim }));
    }
    if ('links' in record) for (const id of record.links ?? []) linked.add(id);
    return memo;
  });
  const claims = memos.map(({ claim }) => (linked.has(claim.id) ? { ...claim, isLinked: true } : claim));
  const names = planIds(claims, layout.ids, isKeyed, seed);
  const linkRefs = new Map<string, string>();
  if (linked.size > 0)
    claims.forEach(({ id, isLinked }, place) => isLinked && linkRefs.set(id, String(names[place]?.fileId)));

  const rowOrder = isKeyed && !isInKeyOrder(names) ? names.map(({ key = '' }) => key) : undefined;
  // A new row in the middle of its own file is no reason to renumber the others in SillyTavern's list.
  const showsOrder =
    rowOrder !== undefined &&
    layout.isWorldInfo &&
    !sameJson(rowOrder, knownOrder) &&
    (!claims.some(({ isOwn }) => isOwn) ||
      !isInKeyOrder(names.filter((_, place) => claims[place]?.fileId !== undefined)));
  const facts = layout.facts?.(contents, ({ source }) => layoutOf(source) === layout) ?? {};

  const rows = records.map((record, place): DeliveredRow => {
    const memo = memos[place] as Memo;
    const name = names[place] ?? {};
    const row = (written: JsonObject): DeliveredRow =>
      (memo.row = { id: record.id, ...(isKeyed && { key: name.key }), record: written });
    if (!('keys' in record)) {
      const planned = folderRows.get(record) as PlannedFolder;
      const values = { ...planned.values, ...name };
      if (memo.row && sameJson(memo.folderValues, values)) return memo.row;
      memo.folderValues = values;
      return row(writeFolder(plan, planned, style, name));
    }
    const { isOwn } = memo.claim;
    const surroundings: Surroundings = {
      name,
      whereabouts: plan.whereabouts(record.folderId, isOwn),
      links: record.links?.flatMap((id) => linkRefs.get(id) ?? danglingRef(id) ?? []),
      displayIndex: showsOrder ? place : undefined,
      facts,
    };
    const known = rowStillRight(memo, surroundings);
    if (known) return known;
    memo.surroundings = surroundings;
    const written = writeEntry(record, layout, surroundings, style);
    onEntry?.(written);
    return row(written.record);
  });

  return cache.remember(contents, {
    rows: rowOrder ? rows.sort((a, b) => rankOfKey(a.key) - rankOfKey(b.key)) : rows,
    listedFolders: hasFolderRows(layout)
      ? []
      : plan.folders.map((planned) => writeFolder(plan, planned, style)),
    foldersImplied: plan.isImplied,
    rowOrder,
  });
}
