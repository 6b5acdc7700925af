import type { Change } from '../model/change';
import type { Id } from '../model/ids';
import type { Catalog, OwnedTable, RecordOf } from '../model/tables';

export type SaveState =
  /** Every change so far is in a completed transaction. */
  | { status: 'saved' }
  | { status: 'saving' }
  /** The changes are still in memory, and saving is tried again. */
  | { status: 'failed'; cause: string };

/** The page's handle on the stored library. */
export interface Library {
  /** The small tables as they were when the library was opened. */
  catalog: Catalog;
  /** The entries in each book at that time. */
  entryCounts: Record<Id, number>;
  /** Validates a change and queues it for the journal, with the blobs that it names. Throws if it is not valid. */
  commit(change: Change, blobs?: ReadonlyMap<Id, Uint8Array>): void;
  /** What a book or a chat holds, sorted by place, with every change committed before the call. */
  read<T extends OwnedTable>(table: T, ownerId: Id): Promise<RecordOf[T][]>;
  readBlob(id: Id): Promise<Uint8Array | undefined>;
  /** Calls the listener now, and whenever the state changes. */
  watchSaveState(listener: (state: SaveState) => void): void;
}
