// What a file says that its entries here cannot, and what it leaves open. Each is a warning at import.
import type { Entry } from '../../model/entry';
import type { JsonObject } from '../../model/json';
import { firstFew, m, type Message, type Words } from '../../model/words/message';
import type { Notice } from '../draft';
import { entriesNotice, fileNotice, type NoticeKind } from '../notices';

/** One notice for the entries that pass `test`, which is given the row that each was read from. */
export function rowsNotice(
  entries: readonly Entry[],
  kind: NoticeKind,
  test: (row: JsonObject, entry: Entry) => unknown,
): Notice[] {
  const entryIds = entries.filter((entry) => test(entry.source?.record ?? {}, entry)).map(({ id }) => id);
  return entryIds.length > 0 ? [entriesNotice(kind, entryIds)] : [];
}

/** One notice that lists all the names which `namesIn` finds in the entries' rows. */
export function namesNotice(
  entries: readonly Entry[],
  { code, says, detail }: { code: string; says: (names: readonly Words[]) => Message; detail: Message },
  namesIn: (row: JsonObject) => string[],
): Notice[] {
  const names = new Set<string>();
  const entryIds = entries.flatMap(({ id, source }) => {
    const found = namesIn(source?.record ?? {});
    for (const name of found) names.add(name.slice(0, 80));
    return found.length > 0 ? id : [];
  });
  return names.size > 0 ? [{ code, message: says(firstFew([...names], 12)), detail, entryIds }] : [];
}

export function nearestPosition(position: string): NoticeKind {
  return {
    code: 'position-approximate',
    message: m('The position “{position}” has no counterpart here', { position }),
    detail: m('The file keeps it. Choose a position before you test or convert these entries.'),
  };
}

/** A book has no switch here: its bindings have. */
export function bookOffNotices(app: string, isOff: boolean): Notice[] {
  if (!isOff) return [];
  const detail = m('Here its entries fire all the same. The file keeps the switch.');
  return [fileNotice('book-off', m('The whole book is off in {app}', { app }), detail)];
}
