import type { BookContents } from '../../model/book';
import type { Entry } from '../../model/entry';
import { folderTree } from '../../model/folder';
import type { Id } from '../../model/ids';
import { dialectDifference, keyError, keyMismatch, keyPattern } from '../../model/syntax/pattern-dialects';
import { m, type Message, type Words } from '../../model/words/message';
import { keysInUse } from '../conversions/common';
import type { Notice } from '../draft';
import { entriesNotice } from '../notices';

function brokenFolders({ folders, entries }: BookContents): Notice[] {
  const { roots, byId } = folderTree(folders);
  const broken = roots.filter((node) => node.broken);
  const brokenIds = new Set(broken.map((node) => node.folder.id));
  const orphans = entries.filter(({ folderId }) => folderId !== undefined && !byId.has(folderId));
  const rings = broken.filter((node) => node.broken === 'cycle').length;
  const lost = broken.length - rings;
  const faults = [
    orphans.length > 0 &&
      m('{count, plural, one {# entry} other {# entries}} in a folder that is missing', {
        count: orphans.length,
      }),
    lost > 0 &&
      m('{count, plural, one {# folder} other {# folders}} in a folder that is missing', { count: lost }),
    rings > 0 && m('{count, plural, one {# folder} other {# folders}} in a ring', { count: rings }),
  ].filter((fault) => fault !== false);
  if (faults.length === 0) return [];
  const inside = entries.filter(({ folderId = '' }) => brokenIds.has(folderId));
  return [
    {
      code: 'broken-folder',
      message: m('The file has {faults}', { faults }),
      detail: m('They show at the top level. Nothing is lost.'),
      entryIds: orphans.concat(inside).map(({ id }) => id),
    },
  ];
}

/** One notice for all the entries with a key that `fault` objects to. The first such key is the example. */
export function keyNotice(
  entries: readonly Entry[],
  code: string,
  headline: Words,
  fault: (key: string, entry: Entry) => Words | undefined,
): Notice[] {
  const entryIds: Id[] = [];
  let detail: Message | undefined;
  for (const entry of entries) {
    for (const key of keysInUse(entry)) {
      const reason = entry.useRegex || key.startsWith('/') ? fault(key, entry) : undefined;
      if (!reason) continue;
      detail ??= m('Patterns are kept as written. In “{key}”, {reason}.', { key: key.slice(0, 80), reason });
      entryIds.push(entry.id);
      break;
    }
  }
  return detail ? [entriesNotice({ code, message: headline, detail }, entryIds)] : [];
}

const errorIn = (key: string, { patternDialect = 'javascript', useRegex }: Entry): Words | undefined =>
  keyError(key, patternDialect, useRegex);

/** A JavaScript pattern is at home here, so it counts only if it fails, and Python would take it. */
function mismatchIn(key: string, entry: Entry): Words | undefined {
  if (entry.patternDialect === 'python') return keyMismatch(key, entry.useRegex);
  const pattern = errorIn(key, entry) && keyPattern(key, 'javascript', entry.useRegex);
  return pattern ? dialectDifference(pattern.body) : undefined;
}

export const MISMATCH_HEADLINE = m('A pattern means something else in JavaScript than in Python');

function keyless(entries: readonly Entry[]): Notice[] {
  const linked = new Set(entries.flatMap(({ links = [] }) => links));
  const entryIds = entries
    .filter(
      ({ keys, enabled, constant, vectorized }) => keys.length === 0 && enabled && !constant && !vectorized,
    )
    .filter(({ id, content }) => !linked.has(id) && !/^@@activate\s*$/m.test(content))
    .map(({ id }) => id);
  if (entryIds.length === 0) return [];
  const count = entryIds.length;
  const message = m('{count, plural, one {# entry has} other {# entries have}} no keys', { count });
  const detail = m(
    '{count, plural, one {Give it a key} other {Give each a key}}, or make it always active.',
    { count },
  );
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
      message: m(
        '{count, number} entries are in {groups, plural, one {# inclusion group} other {# inclusion groups}}',
        { count: grouped.length, groups: groups.size },
      ),
      detail: m('Groups are not folders: of each group, only one entry fires at a time.'),
      entryIds: grouped.map(({ id }) => id),
    },
  ];
}

/** What is wrong with a book, whatever format it came in. */
export function bookWarnings(contents: BookContents): Notice[] {
  const { entries } = contents;
  return [
    ...brokenFolders(contents),
    ...keyNotice(entries, 'invalid-regex', m('A pattern is not valid'), errorIn),
    ...keyNotice(entries, 'regex-mismatch', MISMATCH_HEADLINE, mismatchIn),
    ...keyless(entries),
    ...groupsAsFolders(entries),
  ];
}
