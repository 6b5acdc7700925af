import type { DraftBook } from '../formats/draft';
import { fileReach } from '../formats/file-reach';
import { isBlank } from '../formats/mapping/values';
import type { Book, BookContents } from '../model/book';
import type { Entry } from '../model/entry';
import { effectiveValue, ENTRY_FIELD_NAMES, type EntryField } from '../model/entry-fields';
import { folderNames, folderOf, folderPath, folderTree } from '../model/folder';
import type { Id } from '../model/ids';
import { sameJson } from '../model/json';
import type { OwnWork } from '../model/own-work';
import { matchEntries } from './match-entries';

const UPDATED_SETTINGS = [
  'description',
  'scanDepth',
  'tokenBudget',
  'recursiveScanning',
  'matchWholeWords',
  'fuzzyMatching',
] as const satisfies (keyof Book)[];
export type UpdatedSetting = (typeof UPDATED_SETTINGS)[number];

/** One thing that an update would do. `undoes` is set if it goes against what was done to the book here. */
export type Difference = { id: Id; undoes?: 'surely' | 'perhaps' } & (
  | { kind: 'added'; after: Entry }
  | { kind: 'removed'; before: Entry }
  | {
      kind: 'changed';
      before: Entry;
      after: Entry;
      fields: EntryField[];
      moved?: { from: string[]; to: string[] };
    }
  | { kind: 'settings'; before: Book; after: Book; settings: UpdatedSetting[] }
);

export interface BookComparison {
  differences: Difference[];
  unchanged: number;
}

/** Empty and unset say the same, and so do unset and the value assumed for it. */
function meaningOf(entry: Entry, field: EntryField): unknown {
  const value = effectiveValue(entry, field);
  return isBlank(value) ? undefined : value;
}

function differs(before: Entry, after: Entry, field: EntryField): boolean {
  // What an export fills in by itself is no edit.
  if (field === 'fileId' || field === 'displayIndex') {
    return before[field] !== undefined && String(before[field]) !== String(after[field]);
  }
  if (field === 'mode') return (before.mode ?? 'normal') !== (after.mode ?? 'normal');
  if (field === 'selective' && after.secondaryKeys.length === 0) return false;
  return !sameJson(meaningOf(before, field), meaningOf(after, field));
}

/** The entry, with its links turned to the book's own entries wherever they have a match. */
function relinked(entry: Entry, matches: ReadonlyMap<Id, Id>): Entry {
  return entry.links ? { ...entry, links: entry.links.map((id) => matches.get(id) ?? id) } : entry;
}

/** Marks a difference that would undo the author's work, or that might where history cannot tell. */
function undoing(isOwn: boolean, isUnknown: boolean): Pick<Difference, 'undoes'> {
  return isOwn ? { undoes: 'surely' } : isUnknown ? { undoes: 'perhaps' } : {};
}

/** A record has up to two differences, so that the file's news can be taken without undoing the author's work. */
const partId = (id: Id, isOwn: boolean): Id => (isOwn ? `${id} own` : id);

function settingDifferences(
  { book: before }: BookContents,
  { book: after }: BookContents,
  own: OwnWork,
): Difference[] {
  const differing = UPDATED_SETTINGS.filter(
    (name) => after[name] !== undefined && after[name] !== (before[name] ?? ''),
  );
  const changed = own.changedFields.get(before.id) ?? [];
  return [false, true].flatMap((isOwn): Difference[] => {
    const settings = differing.filter((name) => changed.includes(name) === isOwn);
    const marks = { id: partId(before.id, isOwn), ...undoing(isOwn, own.unknown === 'everything') };
    return settings.length > 0 ? [{ ...marks, kind: 'settings', before, after, settings }] : [];
  });
}

/** How a file differs from a book, in the order of the file, with the removed entries last. */
export function compareBooks(current: BookContents, incoming: DraftBook, own: OwnWork): BookComparison {
  const reach = fileReach(incoming);
  const gone = new Set(own.gone);
  const matched = matchEntries(current.entries.concat(own.gone), own.asImported, incoming.entries);
  const matches = new Map<Id, Id>();
  for (const [id, entry] of matched) if (!gone.has(entry)) matches.set(id, entry.id);
  const [ownTree, fileTree] = [folderTree(current.folders), folderTree(incoming.folders)];
  const isUntraced = own.unknown === 'everything';
  const isChanged = (id: Id, field: string): boolean => own.changedFields.get(id)?.includes(field) === true;
  const isMovedHere = ({ id, folderId }: Entry): boolean =>
    isChanged(id, 'folderId') ||
    folderPath(folderOf(ownTree, folderId)).some(
      (folder) => isChanged(folder.id, 'name') || isChanged(folder.id, 'parentId'),
    );
  const differences = settingDifferences(current, incoming, own);
  let unchanged = 0;

  for (const entry of incoming.entries) {
    const [before, after] = [matched.get(entry.id), relinked(entry, matches)];
    if (!before || gone.has(before)) {
      differences.push({
        id: after.id,
        kind: 'added',
        after,
        ...undoing(before !== undefined, own.unknown !== undefined),
      });
      continue;
    }
    // The entries of a folder that is off are exported as off, and must still remember their own state.
    const isOffAnyway =
      !after.enabled && folderOf(ownTree, before.folderId)?.off && !folderOf(fileTree, after.folderId)?.off;
    const differing = ENTRY_FIELD_NAMES.filter(
      (field) =>
        differs(before, after, field) && reach.gives(entry, field) && !(field === 'enabled' && isOffAnyway),
    );
    const [from, to] = [folderNames(ownTree, before.folderId), folderNames(fileTree, after.folderId)];
    const isElsewhere = reach.folders && !sameJson(from, to);
    if (differing.length === 0 && !isElsewhere) unchanged++;
    for (const isOwn of [false, true]) {
      const fields = differing.filter((field) => isChanged(before.id, field) === isOwn);
      const moved = isElsewhere && isMovedHere(before) === isOwn ? { from, to } : undefined;
      if (fields.length === 0 && !moved) continue;
      const marks = { id: partId(before.id, isOwn), ...undoing(isOwn, isUntraced) };
      differences.push({ ...marks, kind: 'changed', before, after, fields, moved });
    }
  }
  const kept = new Set(matches.values());
  for (const before of current.entries) {
    if (kept.has(before.id)) continue;
    const isOwn = own.added.has(before.id) || own.changedFields.has(before.id);
    differences.push({ id: before.id, kind: 'removed', before, ...undoing(isOwn, isUntraced) });
  }
  return { differences, unchanged };
}

/** The author's ticks, by difference. */
export type Choices = ReadonlyMap<Id, boolean>;

/** Until the author chooses, only what undoes none of their work is accepted. */
export function isAccepted({ id, undoes }: Difference, choices: Choices | undefined): boolean {
  return choices?.get(id) ?? undoes === undefined;
}
