import { openDB, type DBSchema, type IDBPDatabase, type IDBPTransaction, type StoreNames } from 'idb';
import type { Id } from '../../model/ids';
import { WordedError } from '../../model/refusal';
import { m } from '../../model/words/message';
import { FaultError, newerVersion } from '../fault';

/** Where the journal ends, and who may add to it. */
interface Head {
  seq: number;
  /** The schema version of the last journal record. */
  version: number;
  writer: Id;
}

/** Some whole lines of one journal record. */
export interface JournalPage {
  text: string;
  sum: string;
  last: boolean;
}

/** Describes the snapshot in one slot. */
export interface Manifest {
  /** The last journal record that it includes. */
  seq: number;
  version: number;
  size: number;
  sums: string[];
}

interface Layout extends DBSchema {
  head: { key: 'head'; value: Head };
  journal: { key: [seq: number, page: number]; value: JournalPage };
  blobs: { key: Id; value: Uint8Array };
  manifests: { key: number; value: Manifest };
  chunks: { key: [slot: number, index: number]; value: Uint8Array };
  /** About the library, but no part of it: the last backup, and the like. */
  notes: { key: string; value: unknown };
}

export type Storage = IDBPDatabase<Layout>;
type Store = StoreNames<Layout>;
export type Reading = IDBPTransaction<Layout, Store[], 'readonly' | 'readwrite'>;
export type Writing = IDBPTransaction<Layout, Store[], 'readwrite'>;

export const STORAGE_NAME = 'lorebench';
const STORES: Store[] = ['head', 'journal', 'blobs', 'manifests', 'chunks', 'notes'];

export async function openStorage(name: string): Promise<Storage> {
  try {
    const storage = await openDB<Layout>(name, 1, {
      upgrade: (created) => STORES.forEach((store) => created.createObjectStore(store)),
      blocking: () => storage.close(),
    });
    return storage;
  } catch (error) {
    throw error instanceof Error && error.name === 'VersionError' ? newerVersion() : error;
  }
}

/** All or nothing, and on the disk by the time that it resolves. `work` may wait only on the transaction's own requests. */
export async function write<T>(
  storage: Storage,
  stores: Store[],
  work: (transaction: Writing) => Promise<T>,
): Promise<T> {
  const transaction = storage.transaction(stores, 'readwrite', { durability: 'strict' });
  transaction.done.catch(() => undefined);
  try {
    const result = await work(transaction);
    await transaction.done;
    return result;
  } catch (error) {
    try {
      transaction.abort();
    } catch {
      // It had aborted already.
    }
    throw error;
  }
}

/** The keys that start with a number from `first` to `last`. */
export function keysBetween(first: number, last: number): IDBKeyRange {
  return IDBKeyRange.bound([first], [last, Infinity]);
}

/** Where the journal ends. Throws if adding to it could overwrite something. */
export async function readJournalEnd(transaction: Reading, version: number): Promise<number> {
  const head = await transaction.objectStore('head').get('head');
  if (head && head.version > version) throw newerVersion();
  const last = await transaction.objectStore('journal').openKeyCursor(null, 'prev');
  const snapshots = await transaction.objectStore('manifests').count();
  const seq = head?.seq ?? 0;
  if (!Number.isSafeInteger(seq) || seq < (last?.key[0] ?? 0) || (seq === 0 && snapshots > 0)) {
    throw new FaultError('damaged', m('The note of where the journal ends is damaged.'));
  }
  return seq;
}

/** Makes `writer` the only one whose writes are accepted, and says where the journal ends. */
export function claimStorage(storage: Storage, writer: Id, version: number): Promise<number> {
  return write(storage, ['head', 'journal', 'manifests'], async (transaction) => {
    const seq = await readJournalEnd(transaction, version);
    const heads = transaction.objectStore('head');
    await heads.put({ seq, version: (await heads.get('head'))?.version ?? version, writer }, 'head');
    return seq;
  });
}

export class NotTheWriter extends WordedError {}

/** A lock can be lost without notice, so each write checks the claim inside its own transaction. */
export async function checkClaim(transaction: Writing, writer: Id): Promise<Head> {
  const head = await transaction.objectStore('head').get('head');
  if (!head) throw new WordedError(m('This site’s data was cleared while Lorebench was open.'));
  if (head.writer !== writer) throw new NotTheWriter(m('Another tab has taken over the library.'));
  return head;
}
