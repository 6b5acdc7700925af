import type { Change } from '../model/change';
import type { Id } from '../model/ids';
import type { Catalog, OwnedTable, RecordOf } from '../model/tables';
import type { Backups } from './backup/backups';
import type { QueryResult, QueryName, QueryValues } from './queries';
import type { SaveState } from './storage/save-state';

/** The page's handle on the stored library. */
export interface Library {
  /** The small tables as they were when the library was opened. */
  catalog: Catalog;
  /** The entries in each book at that time. */
  entryCounts: Record<Id, number>;
  /**
   * Validates a change and queues it for the journal, with the blobs that it names. Throws if it is not valid, and
   * throws a `Refusal` if this tab may not write; the change must then not be applied.
   */
  commit(change: Change, blobs?: ReadonlyMap<Id, Uint8Array>): void;
  /** What a book or a chat holds, sorted by place, with every change committed before the call and none after it. */
  read<T extends OwnedTable>(
    table: T,
    ownerId: Id,
    onProgress?: (count: number) => void,
  ): Promise<RecordOf[T][]>;
  readBlob(id: Id): Promise<Uint8Array | undefined>;
  /** Asks about history, the bin or the text of every book, as they are with every change committed before the call. */
  query<N extends QueryName>(name: N, ...values: QueryValues<N>): Promise<QueryResult<N>>;
  backups: Backups;
  /** Notes are about the library but no part of it, such as the time of the last backup. `undefined` removes one. */
  readNote(name: string): Promise<unknown>;
  writeNote(name: string, value: unknown): Promise<void>;
  /** Calls the listener now, and whenever the state changes. */
  watchSaveState(listener: (state: SaveState) => void): void;
  /** Stores what has been typed without waiting for more. Resolves when that has succeeded or failed. */
  saveNow(): Promise<void>;
  /** For a tab that only reads. */
  isOtherTabWriting(): Promise<boolean>;
  /** Has the other tab finish saving and stop. The page must then be loaded again. */
  takeOver(): Promise<void>;
}
