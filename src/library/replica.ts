import { WordedError, wordsOf } from '../model/refusal';
import { m } from '../model/words/message';
import { readBackupContents, type BackupContents, type Renaming } from './backup/backup-contents';
import { handOver, type Database, type OpenDatabase } from './database/database';
import { FaultError } from './fault';
import { decodeRecord, readJournal, type JournalRecord } from './storage/journal';
import type { Migrator } from './migrations/migrator';
import { pruneBases, pruneHistory, pruneLeftovers } from './history/prune';
import { QUERIES, type QueryName } from './queries';
import { replay } from './database/replay';
import { salvage, type Salvage } from './backup/salvage';
import { describeSnapshot, freeBytes, readNewestSnapshot, storeSnapshot } from './storage/snapshots';
import { openStorage, type JournalPage, type Storage } from './storage/storage';

/** The state that the page wants answers about. */
interface JournalPosition {
  storageName: string;
  /** The last record that is in the stored journal. */
  saved: number;
  /** The records after it, which could not be stored. */
  unsaved: readonly JournalRecord[];
}

/** A `Replica` as the page sees it, across the worker's boundary. */
export type RemoteReplica = {
  [Name in keyof Replica]: (
    ...values: Parameters<Replica[Name]>
  ) => Promise<Awaited<ReturnType<Replica[Name]>>>;
};

/** The library as an SQLite database, in its worker. It is made from the snapshot and the journal, so it can be thrown away. */
export class Replica {
  private storage?: Storage;
  private loaded?: Database;
  private seq = 0;

  constructor(
    private readonly open: OpenDatabase,
    private readonly migrator: Migrator,
  ) {}

  private get database(): Database {
    if (!this.loaded) throw new WordedError(m('The library has not been loaded.'));
    return this.loaded;
  }

  private async connect(storageName: string): Promise<Storage> {
    return (this.storage ??= await openStorage(storageName));
  }

  /** Applies the journal up to a position. It comes before every call but `salvage`. */
  async advance({ storageName, saved, unsaved }: JournalPosition): Promise<void> {
    if (saved > this.seq) {
      const storage = await this.connect(storageName);
      const journal =
        this.loaded && (await readJournal(storage.transaction(['journal']), this.seq + 1, saved));
      // Another tab may have folded the records that we lack into a snapshot.
      if (journal?.has(this.seq + 1)) await this.applyJournal(journal, saved);
      else await this.load(storage, saved);
    }
    this.loaded ??= await this.open();
    for (const record of unsaved) if (record.seq > this.seq) await this.apply(record);
    await this.migrator.migrate(this.database);
  }

  private async load(storage: Storage, saved: number): Promise<void> {
    const transaction = storage.transaction(['manifests', 'chunks', 'journal']);
    const snapshot = await readNewestSnapshot(transaction);
    const seq = Math.min(snapshot?.seq ?? 0, saved);
    const journal = await readJournal(transaction, seq + 1, saved);
    const database = await this.open(snapshot && handOver(snapshot.bytes));
    this.loaded?.close();
    this.loaded = database;
    this.seq = seq;
    await this.applyJournal(journal, saved);
  }

  private async applyJournal(journal: Map<number, JournalPage[]>, last: number): Promise<void> {
    while (this.seq < last)
      await this.apply(decodeRecord(this.seq + 1, journal.get(this.seq + 1), this.database.onWork));
  }

  /** A record is applied to the schema that it was written for, and later migrations then carry it along. */
  private async apply(record: JournalRecord): Promise<void> {
    await this.migrator.migrate(this.database, record.version);
    try {
      replay(this.database, record);
    } catch (error) {
      throw new FaultError(
        'damaged',
        m('Saved change number {number} cannot be applied: {cause}', {
          number: record.seq,
          cause: wordsOf(error),
        }),
      );
    }
    this.seq = record.seq;
  }

  query(name: QueryName, values: unknown[]): unknown {
    return (QUERIES[name] as (database: Database, ...values: unknown[]) => unknown)(this.database, ...values);
  }

  export(): Uint8Array {
    return this.database.export();
  }

  async readBackup(bytes: Uint8Array, renaming: Renaming): Promise<BackupContents> {
    const backup = await this.open(bytes);
    try {
      return await readBackupContents(backup, this.database, this.migrator, renaming);
    } finally {
      backup.close();
    }
  }

  async salvage(storageName: string, unsaved: readonly JournalRecord[]): Promise<Salvage> {
    return salvage(await this.connect(storageName), this.open, this.migrator, unsaved);
  }

  /** Only for when every record that has been applied is in the stored journal. Gives the size in bytes. */
  async storeSnapshot(storageName: string, nothingToUndo: boolean): Promise<number> {
    pruneHistory(this.database);
    pruneBases(this.database);
    if (nothingToUndo) pruneLeftovers(this.database);
    const bytes = this.database.export();
    const manifest = describeSnapshot(bytes, this.seq, this.database.version);
    await storeSnapshot(await this.connect(storageName), bytes, manifest);
    freeBytes(bytes);
    return manifest.size;
  }
}
