import type { Id } from '../model/ids';
import { m, type Message, type Words } from '../model/words/message';
import type { Notice } from './draft';

/** One kind of notice, before it is known how many entries it concerns. */
export interface NoticeKind {
  code: string;
  /** Without the count, which `entriesNotice` adds. */
  message: Words;
  detail?: Words;
}

export function fileNotice(code: string, message: Words, detail?: Words): Notice {
  return { code, message, ...(detail && { detail }), entryIds: [] };
}

export function entriesNotice({ code, message: point, detail }: NoticeKind, entryIds: Id[]): Notice {
  const message = m('{point}: {count, plural, one {# entry} other {# entries}}', {
    point,
    count: entryIds.length,
  });
  return { code, message, point, detail, entryIds };
}

/** Adds an entry to those that something concerns. */
export function addEntryId<K>(found: Map<K, Id[]>, kind: K, id: Id): void {
  const ids = found.get(kind);
  if (!ids) found.set(kind, [id]);
  else if (ids.at(-1) !== id) ids.push(id);
}

/** Equal messages are separate objects, so a Set would keep them all. */
export function withoutRepeats<T extends Notice | Message>(items: readonly T[]): T[] {
  return [...new Map(items.map((item) => [JSON.stringify(item), item])).values()];
}
