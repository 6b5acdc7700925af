import type { BookContents } from '../../model/book';
import type { Entry } from '../../model/entry';
import { folderTree } from '../../model/folder';
import type { Id } from '../../model/ids';
import { dialectDifference, keyError, keyMismatch, keyPattern } from '../../model/syntax/pattern-dialects';
import { counted, quoted } from '../../model/wording';
import { keysInUse } from '../conversions/common';
import type { Notice } from '../draft';

function brokenFolders({ folders, entries }: BookContents): Notice[] {
  const { roots, byId } = folderTree(folders);
  const broken = roots.filter((node) => node.broken);
  const brokenIds = new Set(broken.map((node) => node.folder.id));
  const orphans = entries.filter(({ folderId }) => folderId !== undefined && !byId.has(folderId));
  const rings = broken.filter((node) => node.broken === 'cycle').length;
  const lost = broken.length - rings;
  const faults = [
    orphans.length > 0 && `${counted(orphans.length, 'entry')} in a folder that is missing`,
    lost > 0 && `${counted(lost, 'folder')} in a folder that is missing`,
    rings > 0 && `${counted(rings, 'folder')} in a ring`,
  ].filter(Boolean);
  if (faults.length === 0) return [];
  const inside = entries.filter(({ folderId = '' }) => brokenIds.has(folderId));
  return [
    {
      code: 'broken-folder',
      message: `The file has ${faults.join(', and ')}`,
      detail: 'They show at the top level. Nothing is lost.',
      entryIds: orphans.concat(inside).map(({ id }) => id),
    },
  ];
}

/** One notice for all the entries with a key that `fault` objects to. The first such key is the example. */
export function keyNotice(
  entries: readonly Entry[],
  code: string,
  headline: string,
  fault: (key: string, entry: Entry) => string | undefined,
): Notice[] {
  const entryIds: Id[] = [];
  let detail: string | undefined;
  for (const entry of entries) {
    for (const key of keysInUse(entry)) {
      const reason = entry.useRegex || key.startsWith('/') ? fault(key, entry) : undefined;
      if (!reason) continue;
      detail ??= `Patterns are kept as written. In ${quoted(key.slice(0, 80))}, ${reason}.`;
      entryIds.push(entry.id);
      break;
    }
  }
  return detail
    ? [{ code, message: `${headline}: ${counted(entryIds.length, 'entry')}`, detail, entryIds }]
    : [];
}

const errorIn = (key: string, { patternDialect = 'javascript', useRegex }: Entry): string | undefined =>
  keyError(key, patternDialect, useRegex);

/** A JavaScript pattern is at home here, so it counts only if it fails, and Python would take it. */
function mismatchIn(key: string, entry: Entry): string | undefined {
  if (entry.patternDialect === 'python') return keyMismatch(key, entry.useRegex);
  const pattern = errorIn(key, entry) && keyPattern(key, 'javascript', entry.useRegex);
  return pattern ? dialectDifference(pattern.body) : undefined;
}

export const MISMATCH_HEADLINE = 'A pattern means something else in JavaScript than in Python';

function keyless(entries: readonly Entry[]): Notice[] {
  const linked = new Set(entries.flatMap(({ links = [] }) => links));
  const entryIds = entries
    .filter(
      ({ keys, enabled, constant, vectorized }) => keys.length === 0 && enabled && !constant && !vectorized,
    )
    .filter(({ id, content }) => !linked.has(id) && !/^@@activate\s*$/m.test(content))
    .map(({ id }) => id);
  if (entryIds.length === 0) return [];
  const message = `${counted(entryIds.length, 'entry')} ${entryIds.length === 1 ? 'has' : 'have'} no keys`;
  const detail = `Give ${entryIds.length === 1 ? 'it' : 'each'} a key, or make it always active.`;
  return [{ code: 'no-keys', message, detail, entryIds }];
}

/** Authors sometimes sort a whole book into inclusion groups, as if they were folders. */
function groupsAsFolders(entries: readonly Entry[]): Notice[] {
  const grouped = entries.filter(({ group }) => group?.trim());
  const groups = new Set(grouped.map(({ group }) => group));
  if (grouped.length < Math.max(10, entries.length * 0.9, groups.size * 3)) return [];
  return [
    {
      code: 'groups-as-folders',
      message: `${counted(grouped.length, 'entry')} are in ${counted(groups.size, 'inclusion group')}`,
      detail: 'Groups are not folders: of each group, only one entry activates at a time.',
      entryIds: grouped.map(({ id }) => id),
    },
  ];
}

/** What is wrong with a book, whatever format it came in. */
export function bookWarnings(contents: BookContents): Notice[] {
  const { entries } = contents;
  return [
    ...brokenFolders(contents),
    ...keyNotice(entries, 'invalid-regex', 'A pattern is not valid', errorIn),
    ...keyNotice(entries, 'regex-mismatch', MISMATCH_HEADLINE, mismatchIn),
    ...keyless(entries),
    ...groupsAsFolders(entries),
  ];
}
