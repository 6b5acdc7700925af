import type { Entry } from '../model/entry';
import type { Id } from '../model/ids';
import { addTo } from '../model/support/lists';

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

/**
 * For each incoming entry, by its id, the known one that it is a version of. Of equally likely ones the first is taken.
 * `earlier` has other versions to recognise the known ones by.
 */
export function matchEntries(
  known: readonly Entry[],
  earlier: ReadonlyMap<Id, Entry>,
  incoming: readonly Entry[],
): Map<Id, Entry> {
  const matched = new Map<Id, Entry>();
  const free = new Set(known.toReversed());
  for (const { of, confirm } of SIGNS) {
    const waiting = new Map<string, { entry: Entry; version: Entry }[]>();
    for (const entry of free) {
      for (const version of [entry, earlier.get(entry.id)]) {
        const sign = version && of(version);
        if (sign) addTo(waiting, sign, { entry, version });
      }
    }
    for (const arriving of incoming) {
      const alike = (matched.has(arriving.id) ? undefined : waiting.get(of(arriving))) ?? [];
      alike.length = alike.findLastIndex(({ entry }) => free.has(entry)) + 1;
      const first = alike.at(-1);
      if (!first || confirm?.(first.version, arriving) === false) continue;
      free.delete(first.entry);
      matched.set(arriving.id, first.entry);
    }
  }
  return matched;
}
