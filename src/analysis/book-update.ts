import { fileReach } from '../formats/file-reach';
import { isBlank } from '../formats/mapping/values';
import type { Book, BookContents } from '../model/book';
import type { Entry } from '../model/entry';
import { effectiveValue, type EntryField } from '../model/entry-fields';
import { folderNames, folderOf, folderTree } from '../model/folder';
import type { Id } from '../model/ids';
import { sameJson } from '../model/json';
import { addTo } from '../model/lists';

const UPDATED_SETTINGS = [
  'description',
  'scanDepth',
  'tokenBudget',
  'recursiveScanning',
  'matchWholeWords',
  'fuzzyMatching',
] as const satisfies (keyof Book)[];
export type UpdatedSetting = (typeof UPDATED_SETTINGS)[number];

/** One thing that an update would do. `id` names it when the author skips it. */
export type Difference = { id: Id } & (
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

function haveSomethingInCommon(a: Entry, b: Entry): boolean {
  const keys = new Set(a.keys);
  return (
    (a.title !== '' && a.title === b.title) || a.content === b.content || b.keys.some((key) => keys.has(key))
  );
}

/** Signs that two entries are versions of one, surest first. Apps renumber, so an id counts only with another sign. */
const SIGNS: { of: (entry: Entry) => string; confirm?: (a: Entry, b: Entry) => boolean }[] = [
  { of: ({ title, keys, content }) => JSON.stringify([title, keys]) + content },
  { of: ({ title, fileId }) => (fileId === undefined ? '' : title && `${fileId}\n${title}`) },
  { of: ({ title, keys }) => title && JSON.stringify([title, keys]) },
  { of: ({ content }) => content },
  { of: ({ title }) => title.trim().toLowerCase() },
  { of: ({ fileId }) => String(fileId ?? ''), confirm: haveSomethingInCommon },
  { of: ({ keys }) => keys.toSorted().join('\n') },
];

function matchEntries(current: readonly Entry[], incoming: readonly Entry[]): Map<Id, Entry> {
  const matched = new Map<Id, Entry>();
  const free = new Set(current.toReversed());
  for (const { of, confirm } of SIGNS) {
    const waiting = new Map<string, Entry[]>();
    for (const entry of free) {
      const sign = of(entry);
      if (sign) addTo(waiting, sign, entry);
    }
    for (const entry of incoming) {
      const alike = matched.has(entry.id) ? undefined : waiting.get(of(entry));
      const first = alike?.at(-1);
      if (!first || confirm?.(first, entry) === false) continue;
      alike?.pop();
      free.delete(first);
      matched.set(entry.id, first);
    }
  }
  return matched;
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

/** How a file differs from a book, in the order of the file, with the removed entries last. */
export function compareBooks(current: BookContents, incoming: BookContents): BookComparison {
  const reach = fileReach(incoming, current.book);
  const matched = matchEntries(current.entries, incoming.entries);
  const matches = new Map(Array.from(matched, ([id, entry]) => [id, entry.id]));
  const [ownTree, fileTree] = [folderTree(current.folders), folderTree(incoming.folders)];
  const differences: Difference[] = [];
  let unchanged = 0;

  const settings = UPDATED_SETTINGS.filter(
    (name) => incoming.book[name] !== undefined && incoming.book[name] !== (current.book[name] ?? ''),
  );
  if (settings.length > 0) {
    differences.push({
      id: current.book.id,
      kind: 'settings',
      before: current.book,
      after: incoming.book,
      settings,
    });
  }
  for (const entry of incoming.entries) {
    const [before, after] = [matched.get(entry.id), relinked(entry, matches)];
    if (!before) {
      differences.push({ id: after.id, kind: 'added', after });
      continue;
    }
    // The entries of a folder that is off are exported as off, and must still remember their own state.
    const isOffAnyway =
      !after.enabled && folderOf(ownTree, before.folderId)?.off && !folderOf(fileTree, after.folderId)?.off;
    const fields = reach.fields.filter(
      (field) => differs(before, after, field) && !(field === 'enabled' && isOffAnyway),
    );
    const [from, to] = [folderNames(ownTree, before.folderId), folderNames(fileTree, after.folderId)];
    const moved = reach.folders && !sameJson(from, to) ? { from, to } : undefined;
    if (fields.length > 0 || moved)
      differences.push({ id: before.id, kind: 'changed', before, after, fields, moved });
    else unchanged++;
  }
  const kept = new Set(matches.values());
  for (const before of current.entries) {
    if (!kept.has(before.id)) differences.push({ id: before.id, kind: 'removed', before });
  }
  return { differences, unchanged };
}
