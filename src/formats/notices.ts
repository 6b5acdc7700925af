import type { Id } from '../model/ids';
import type { Words } from '../model/words/message';
import type { Notice } from './draft';

/** One kind of notice, before it is known how many entries it concerns. */
export interface NoticeKind {
  code: string;
  /** `entries` is a count in words: "3 entries". */
  message(entries: string): string;
  detail?: string;
}

export function fileNotice(code: string, message: Words, detail?: Words): Notice {
  return { code, message, ...(detail && { detail }), entryIds: [] };
}

/** Adds an entry to those that something concerns. */
export function addEntryId<K>(found: Map<K, Id[]>, kind: K, id: Id): void {
  const ids = found.get(kind);
  if (!ids) found.set(kind, [id]);
  else if (ids.at(-1) !== id) ids.push(id);
}
