import type { SqlJsStatic } from 'sql.js';
import type { Id } from '../model/ids';
import type { OwnedTable } from '../model/tables';
import { Database } from './database';
import { decodeRecord, readJournal, type JournalRecord } from './journal';
import { migrate, MIGRATIONS } from './migrations';
import { readBatch, readOverview, type Batch, type Overview } from './records';
import { replay } from './replay';
import { searchEntries, type SearchResult } from './search';
import { describeSnapshot, readNewestSnapshot, storeSnapshot } from './snapshots';
import { openStorage, type JournalPage, type Storage } from './storage';

/** The state that the page wants answers about. */
export interface Position {
  storageName: string;
  /** The last record that is in the stored journal. */
  saved: number;
  /** The records after it, which could not be stored. */
  unsaved: readonly JournalRecord[];
}

/** Owns the SQLite database, in the worker. It holds nothing that cannot be made again from storage and the page. */
export class Keeper {
  private storage?: Storage;
  private loaded?: Database;
  private seq = 0;

  constructor(
    private readonly sql: Promise<SqlJsStatic>,
    private readonly migrations = MIGRATIONS,
  ) {}

  private get database(): Database {
    if (!this.loaded) throw new Error('The library has not been loaded.');
    return this.loaded;
  }

  private async connect(storageName: string): Promise<Storage> {
    return (this.storage ??= await openStorage(storageName));
  }

  /** Comes before every other call. */
  async advance({ storageName, saved, unsaved }: Position): Promise<void> {
    if (saved > this.seq) {
      const storage = await this.connect(storageName);
      const journal =
        this.loaded && (await readJournal(storage.transaction(['journal']), this.seq + 1, saved));
      // Another tab may have folded the records that we lack into a snapshot.
      if (journal?.has(this.seq + 1)) this.applyJournal(journal, saved);
      else await this.load(storage, saved);
    }
    this.loaded ??= new Database(await this.sql);
    for (const record of unsaved) if (record.seq > this.seq) this.apply(record);
    migrate(this.database, this.migrations);
  }

  private async load(storage: Storage, saved: number): Promise<void> {
    const transaction = storage.transaction(['manifests', 'chunks', 'journal']);
    const snapshot = await readNewestSnapshot(transaction);
    const seq = Math.min(snapshot?.seq ?? 0, saved);
    const journal = await readJournal(transaction, seq + 1, saved);
    const database = new Database(await this.sql, snapshot?.bytes);
    this.loaded?.close();
    this.loaded = database;
    this.seq = seq;
    this.applyJournal(journal, saved);
  }

  private applyJournal(journal: Map<number, JournalPage[]>, last: number): void {
    while (this.seq < last) this.apply(decodeRecord(this.seq + 1, journal.get(this.seq + 1)));
  }

  /** A record is applied to the schema that it was written for, and later migrations then carry it along. */
  private apply(record: JournalRecord): void {
    migrate(this.database, this.migrations, record.version);
    replay(this.database, record);
    this.seq = record.seq;
  }

  overview(): Overview {
    return readOverview(this.database);
  }

  readBatch(table: OwnedTable, owner: Id, after: number): Batch | undefined {
    return readBatch(this.database, table, owner, after);
  }

  search(text: string, limit: number): SearchResult {
    return searchEntries(this.database, text, limit);
  }

  /** Only for when every record that has been applied is in the stored journal. */
  async storeSnapshot(storageName: string): Promise<void> {
    const bytes = this.database.export();
    await storeSnapshot(
      await this.connect(storageName),
      bytes,
      describeSnapshot(bytes, this.seq, this.database.version),
    );
  }
}
