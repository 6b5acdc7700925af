import type { Change } from '../model/change';
import type { Id } from '../model/ids';
import type { JsonObject } from '../model/json';
import type { OwnedTable, RecordOf } from '../model/tables';
import { taskQueue } from '../model/support/task-queue';
import { byPlace } from '../model/workspace';
import { Backups, SET_ASIDE_NOTE } from './backup/backups';
import { unpackBatch, type Batch } from './database/batches';
import { faultOf } from './fault';
import type { Library } from './library';
import { readOverview } from './database/overview';
import type { QueryName, QueryResult, QueryValues } from './queries';
import type { RemoteReplica } from './replica';
import type { SaveState } from './storage/save-state';
import { Saver } from './storage/saver';
import { checkClaim, write } from './storage/storage';
import { validateChange } from './validate';
import type { WriterLock } from './storage/writer-lock';

const SNAPSHOT_IDLE_MS = 4000;
/** A database this large leaves memory after each snapshot, and has those less often. The tab would otherwise rest above 1.6 GB. */
const HUGE_BYTES = 100_000_000;
const HUGE_SNAPSHOT_IDLE_MS = 60_000;

/** The supervised worker that holds the replica. */
export interface ReplicaWorker {
  /** `job` may be run again from its start, on a new replica. */
  call<T>(job: (replica: RemoteReplica) => Promise<T>): Promise<T>;
  /** Throws the replica away. The next call starts another. */
  stop(): void;
}

interface SessionOptions {
  storageName: string;
  version: number;
  lock: WriterLock;
  worker: ReplicaWorker;
  /** Otherwise a snapshot is stored only when one is asked for. */
  snapshotsWhenIdle: boolean;
}

function query<N extends QueryName>(
  replica: RemoteReplica,
  name: N,
  ...values: QueryValues<N>
): Promise<QueryResult<N>> {
  return replica.query(name, values) as Promise<QueryResult<N>>;
}

/** One tab's use of the library: changes go to the saver, and questions to the replica. */
export class Session implements Library {
  catalog = readOverview().catalog;
  entryCounts: Record<Id, number> = {};
  readonly backups: Backups;
  private readonly saver: Saver;
  private readonly inTurn = taskQueue();
  private idleTimer?: ReturnType<typeof setTimeout>;
  private isHuge = false;
  private reached?: { replica: RemoteReplica; seq: number };

  private constructor(private readonly options: SessionOptions) {
    this.saver = new Saver({
      ...options,
      onLibraryFound: () => void this.inTurn(() => options.worker.stop()),
    });
    this.backups = new Backups({
      ...options,
      saver: this.saver,
      run: (job) => this.run(job),
      ask: (job) => this.ask(job),
    });
  }

  /** Trouble with storage is no error here: it shows in the save state. An empty library does not start the replica. */
  static async open(options: SessionOptions): Promise<Session> {
    const session = new Session(options);
    const { saver } = session;
    await saver.flush();
    try {
      if (saver.saved > 0) Object.assign(session, await session.query('readOverview'));
    } catch (error) {
      if (!faultOf(error)) throw error;
    }
    saver.watch((state) => session.snapshotWhenIdle(state));
    return session;
  }

  /** One job at a time, since each moves the replica on to its own place in the journal. */
  private run<T>(job: (replica: RemoteReplica) => Promise<T>): Promise<T> {
    const { worker } = this.options;
    return this.inTurn(() =>
      worker.call(job).catch((error) => {
        // A replica that has met damage may be half loaded.
        if (faultOf(error)) worker.stop();
        throw error;
      }),
    );
  }

  /** Runs a job on the replica, once it has exactly the changes committed so far. */
  private async ask<T>(job: (replica: RemoteReplica) => Promise<T>): Promise<T> {
    const { saver } = this;
    const savedAtCall = saver.saved;
    const flushed = saver.flush();
    // A question brings a huge library back into memory, and only a snapshot takes it out.
    if (this.isHuge) this.snapshotWhenIdle(saver.state);
    try {
      return await this.run(async (replica) => {
        const through = (await flushed)?.seq ?? savedAtCall;
        await this.advance(replica, through);
        return job(replica);
      });
    } catch (error) {
      const fault = faultOf(error);
      if (fault) saver.halt(fault);
      throw error;
    }
  }

  /** A replica that is there already is not asked, since each answer waits for the page to be free. */
  private async advance(replica: RemoteReplica, through: number): Promise<void> {
    const { saver, options } = this;
    if (this.reached?.replica === replica && this.reached.seq === through && through <= saver.saved) return;
    await replica.advance({
      storageName: options.storageName,
      saved: Math.min(saver.saved, through),
      unsaved: saver.unsaved.map(({ record }) => record).filter(({ seq }) => seq <= through),
    });
    this.reached = { replica, seq: through };
  }

  private snapshotWhenIdle({ status }: SaveState): void {
    clearTimeout(this.idleTimer);
    const delayMs = this.isHuge ? HUGE_SNAPSHOT_IDLE_MS : SNAPSHOT_IDLE_MS;
    if (status === 'saved' && this.options.snapshotsWhenIdle)
      this.idleTimer = setTimeout(() => void this.storeSnapshot(), delayMs);
  }

  /** A snapshot only makes opening faster. If it fails, the journal still has everything. */
  async storeSnapshot(): Promise<void> {
    const { state, saved, untouched } = this.saver;
    if (state.status !== 'saved' || saved === 0) return;
    try {
      const size = await this.ask((replica) => replica.storeSnapshot(this.options.storageName, untouched));
      this.isHuge = size > HUGE_BYTES;
    } catch (error) {
      console.warn('No snapshot of the library was stored.', error);
    }
    if (untouched)
      await this.dropUnusedBlobs().catch((error) => console.warn('No blobs were dropped.', error));
    if (!this.isHuge) return;
    if (this.saver.saved === saved) clearTimeout(this.idleTimer);
    await this.inTurn(() => this.options.worker.stop());
  }

  /** Only while this tab has nothing to undo or redo, since that could name a blob again. */
  private async dropUnusedBlobs(): Promise<void> {
    const { saver } = this;
    const storage = await saver.connection();
    const ids = await storage.getAllKeys('blobs');
    // Damaged data that was set aside may name blobs that nothing recovered does.
    if (ids.length === 0 || (await storage.getKey('notes', SET_ASIDE_NOTE))) return;
    const used = new Set(await this.query('blobsInUse', ids));
    if (used.size === ids.length || !saver.untouched) return;
    await write(storage, ['head', 'blobs'], async (transaction) => {
      await checkClaim(transaction, saver.writer);
      for (const id of ids) if (!used.has(id)) await transaction.objectStore('blobs').delete(id);
    });
  }

  commit(change: Change, blobs?: ReadonlyMap<Id, Uint8Array>): void {
    validateChange(change);
    this.saver.commit(change, blobs);
  }

  read<T extends OwnedTable>(
    table: T,
    ownerId: Id,
    onProgress?: (count: number) => void,
  ): Promise<RecordOf[T][]> {
    return this.ask(async (replica) => {
      const records: RecordOf[T][] = [];
      const bases = new Map<number, JsonObject>();
      let coming: Promise<Batch> | undefined = query(replica, 'readBatch', table, ownerId, 0);
      while (coming) {
        const batch: Batch = await coming;
        // The replica reads the next batch while the page parses this one.
        coming =
          batch.next === undefined ? undefined : query(replica, 'readBatch', table, ownerId, batch.next);
        records.push(...(unpackBatch(batch, bases) as RecordOf[T][]));
        onProgress?.(records.length);
      }
      return records.sort(byPlace);
    });
  }

  async readBlob(id: Id): Promise<Uint8Array | undefined> {
    const unsaved = this.saver.unsaved.find(({ blobs }) => blobs.has(id));
    return unsaved ? unsaved.blobs.get(id) : (await this.saver.connection()).get('blobs', id);
  }

  query<N extends QueryName>(name: N, ...values: QueryValues<N>): Promise<QueryResult<N>> {
    return this.ask((replica) => query(replica, name, ...values));
  }

  async readNote(name: string): Promise<unknown> {
    return (await this.saver.connection()).get('notes', name);
  }

  async writeNote(name: string, value: unknown): Promise<void> {
    const storage = await this.saver.connection();
    await (value === undefined ? storage.delete('notes', name) : storage.put('notes', value, name));
  }

  watchSaveState(listener: (state: SaveState) => void): void {
    this.saver.watch(listener);
  }

  async saveNow(): Promise<void> {
    await this.saver.flush();
  }

  isOtherTabWriting(): Promise<boolean> {
    return this.options.lock.isTaken();
  }

  takeOver(): Promise<void> {
    return this.options.lock.takeOver();
  }
}
