import type { Entry } from './entry';
import type { Id } from './ids';

/** What was done to a book since it came from a file, which an update must not undo unasked. */
export interface OwnWork {
  /** For the book, its folders and its entries: the fields whose present value no file gave them. */
  changedFields: ReadonlyMap<Id, readonly string[]>;
  /** Edited entries as their file had them, to know them by even if they were rewritten. */
  asImported: ReadonlyMap<Id, Entry>;
  /** The folders and entries that were not in the book's first file. */
  added: ReadonlySet<Id>;
  /** The entries that were deleted or moved to another book, as they last were. */
  gone: readonly Entry[];
  /** What history no longer tells: which entries were deleted for good, or anything at all, as for a duplicate. */
  unknown?: 'deletions' | 'everything';
}

export const NO_OWN_WORK: OwnWork = {
  changedFields: new Map(),
  asImported: new Map(),
  added: new Set(),
  gone: [],
};
