import type { Change } from '../model/change';
import type { Id } from '../model/ids';
import type { OwnedTable, RecordOf } from '../model/tables';
import { byPlace } from '../model/workspace';
import { faultOf } from './fault';
import { KeeperLine, type RemoteKeeper, type RunningKeeper } from './keeper-line';
import type { Library, SaveState } from './library';
import { readOverview } from './records';
import { Saver } from './saver';
import type { SearchResult } from './search';
import { validateChange } from './validate';
import type { WriterLock } from './writer-lock';

const SNAPSHOT_IDLE_MS = 4000;

export interface SessionOptions {
  storageName: string;
  version: number;
  lock: WriterLock;
  startKeeper: () => RunningKeeper;
}

/** One tab's use of the library: changes go to the saver, and questions to the keeper. */
export class Session implements Library {
  catalog = readOverview().catalog;
  entryCounts: Record<Id, number> = {};
  private readonly saver: Saver;
  private readonly line: KeeperLine;
  private idleTimer?: ReturnType<typeof setTimeout>;

  private constructor(private readonly options: SessionOptions) {
    this.line = new KeeperLine(options.startKeeper);
    this.saver = new Saver({ ...options, onLibraryFound: () => this.line.reset() });
  }

  /** Trouble with storage is no error here: it shows in the save state. An empty library does not start the keeper. */
  static async open(options: SessionOptions): Promise<Session> {
    const session = new Session(options);
    const { saver } = session;
    await saver.flush();
    try {
      if (saver.saved > 0) Object.assign(session, await session.ask((keeper) => keeper.overview()));
    } catch (error) {
      if (!faultOf(error)) throw error;
    }
    saver.watch((state) => session.snapshotWhenIdle(state));
    return session;
  }

  /** Runs a job on the keeper, once it has exactly the changes committed so far. */
  private async ask<T>(job: (keeper: RemoteKeeper) => Promise<T>): Promise<T> {
    const { saver } = this;
    const savedAtCall = saver.saved;
    const flushed = saver.flush();
    try {
      return await this.line.run(async (keeper) => {
        const through = (await flushed)?.seq ?? savedAtCall;
        await keeper.advance({
          storageName: this.options.storageName,
          saved: Math.min(saver.saved, through),
          unsaved: saver.unsaved.map(({ record }) => record).filter(({ seq }) => seq <= through),
        });
        return job(keeper);
      });
    } catch (error) {
      const fault = faultOf(error);
      if (fault) saver.halt(fault);
      throw error;
    }
  }

  private snapshotWhenIdle({ status }: SaveState): void {
    clearTimeout(this.idleTimer);
    if (status === 'saved') this.idleTimer = setTimeout(() => void this.storeSnapshot(), SNAPSHOT_IDLE_MS);
  }

  /** A snapshot only makes opening faster. If it fails, the journal still has everything. */
  async storeSnapshot(): Promise<void> {
    if (this.saver.state.status !== 'saved' || this.saver.saved === 0) return;
    await this.ask((keeper) => keeper.storeSnapshot(this.options.storageName)).catch(() => undefined);
  }

  commit(change: Change, blobs?: ReadonlyMap<Id, Uint8Array>): void {
    validateChange(change);
    this.saver.commit(change, blobs);
  }

  read<T extends OwnedTable>(table: T, ownerId: Id): Promise<RecordOf[T][]> {
    return this.ask(async (keeper) => {
      const batches: RecordOf[T][][] = [];
      let batch = await keeper.readBatch(table, ownerId, 0);
      while (batch) {
        // The keeper reads the next batch while the page parses this one.
        const next = keeper.readBatch(table, ownerId, batch.after);
        batches.push(JSON.parse(new TextDecoder().decode(batch.json)) as RecordOf[T][]);
        batch = await next;
      }
      return batches.flatMap((records) => records).sort(byPlace);
    });
  }

  async readBlob(id: Id): Promise<Uint8Array | undefined> {
    const unsaved = this.saver.unsaved.find(({ blobs }) => blobs.has(id));
    return unsaved ? unsaved.blobs.get(id) : (await this.saver.connection()).get('blobs', id);
  }

  search(text: string, limit: number): Promise<SearchResult> {
    return this.ask((keeper) => keeper.search(text, limit));
  }

  watchSaveState(listener: (state: SaveState) => void): void {
    this.saver.watch(listener);
  }

  async saveNow(): Promise<void> {
    await this.saver.flush();
  }

  takeOver(): Promise<void> {
    return this.options.lock.takeOver();
  }
}
