import type { Remote } from 'comlink';
import type { Id } from '../model/ids';
import { patchBetween, type Row } from '../model/support/list-patch';
import { isOwnedTable, type OwnedTable, type Table } from '../model/tables';
import { taskQueue, type TaskQueue } from '../model/support/task-queue';
import type { Workspace } from '../model/workspace';
import { jsonBatches } from './json-batches';
import type { MirrorCalls } from './mirror';
import { PATIENCE_MS, Supervisor, type WorkerPort } from './supervisor';

/** The books and chats whose contents a call reads. The page must have loaded them. */
export interface Needs {
  books?: readonly Id[];
  chats?: readonly Id[];
}

interface MirrorSource {
  workspace: () => Workspace;
  /** The patterns that are not to be run. */
  runaways: () => readonly string[];
  addRunaways: (patterns: readonly string[]) => void;
  /** Work that should have the processor before this worker first starts. It must not reject. */
  startsAfter: () => Promise<unknown> | undefined;
}

/** What one worker has been sent. */
interface Copy {
  remote: Remote<MirrorCalls>;
  /** By table, and for a book's or a chat's contents by owner too. */
  lists: Map<string, { table: Table; ownerId?: Id; rows: readonly Row[] }>;
  sending: TaskQueue;
}

/** A book is first read in one silent step, so a worker that holds more is given longer. */
const PATIENCE_PER_RECORD_MS = 0.5;

/** A supervised worker with a `Mirror` of the workspace. Before each call it is sent what has changed since the last. */
export class MirroredWorker<Calls> {
  private readonly supervisor: Supervisor<Calls>;
  private copy?: Copy;

  constructor(
    start: () => WorkerPort,
    private readonly source: MirrorSource,
  ) {
    this.supervisor = new Supervisor(start, {
      onRunaways: source.addRunaways,
      patienceMs: () => {
        const records = [...(this.copy?.lists.values() ?? [])].reduce(
          (sum, { rows }) => sum + rows.length,
          0,
        );
        return PATIENCE_MS.map((ms) => ms + records * PATIENCE_PER_RECORD_MS);
      },
    });
  }

  /** Has the worker load its code before it is needed. */
  start(): void {
    this.supervisor.start();
  }

  /** Ends the worker. Calls that are under way start again in a new one. */
  restart(): void {
    this.supervisor.stop();
  }

  async call<T>(needs: Needs, job: (remote: Remote<Calls>) => Promise<T>): Promise<T> {
    if (!this.copy) await this.source.startsAfter();
    return this.supervisor.call(async (remote, failures) => {
      const copy = this.copyIn(remote as unknown as Remote<MirrorCalls>, failures > 0);
      await copy.sending(() => update(copy, this.source.workspace(), needs));
      return job(remote);
    });
  }

  /** Has the worker let go of every other book and chat. A later call that needs one sends it again. */
  keepOnly(ownerIds: ReadonlySet<Id>): void {
    const { copy } = this;
    void copy?.sending(() => {
      for (const [key, { table, ownerId }] of copy.lists) {
        if (ownerId === undefined || ownerIds.has(ownerId)) continue;
        copy.lists.delete(key);
        void copy.remote.drop(table as OwnedTable, ownerId);
      }
    });
  }

  private copyIn(remote: Remote<MirrorCalls>, afterFailure: boolean): Copy {
    if (this.copy?.remote === remote) return this.copy;
    void remote.begin(this.source.runaways(), afterFailure);
    return (this.copy = { remote, lists: new Map(), sending: taskQueue() });
  }
}

async function update(copy: Copy, workspace: Workspace, { books = [], chats = [] }: Needs): Promise<void> {
  for (const table of Object.keys(workspace) as Table[]) {
    if (!isOwnedTable(table)) await send(copy, workspace[table], table);
    else
      for (const id of table === 'messages' ? chats : books)
        await send(copy, workspace[table][id], table, id);
  }
}

async function send({ remote, lists }: Copy, records: unknown, table: Table, ownerId?: Id): Promise<void> {
  const rows = records as readonly Row[] | undefined;
  const key = `${table} ${ownerId}`;
  const before = lists.get(key)?.rows;
  if (!rows || rows === before) return;
  const { start, end, items } = patchBetween(before ?? [], rows);
  lists.set(key, { table, ownerId, rows });
  for (const { batch, share } of jsonBatches(items)) {
    const taken = remote.take(batch);
    // Waiting between the batches of a large book lets the page paint.
    if (share < 1) await taken;
  }
  void remote.patch(table, ownerId, start, end);
}
