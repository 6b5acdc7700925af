import { wrap, type Remote } from 'comlink';
import { PATTERN_DEADLINE_MS } from '../analysis/pattern-clock';
import { addRecords, squashChanges, type Change, type Step } from '../model/change';
import type { Id } from '../model/ids';
import type { OwnedTable } from '../model/tables';
import type { Workspace } from '../model/workspace';
import { PULSE_MS, type MirrorCalls, type Pulse } from './mirror-protocol';
import { parcelsOf } from './parcels';

/** The books and chats whose contents a call reads. The page must have loaded them. */
export interface Needs {
  books?: readonly Id[];
  chats?: readonly Id[];
}

/** Why a worker was ended. `patterns` are those that it was held up by. */
export class WorkerEnded extends Error {
  constructor(
    message: string,
    readonly patterns: readonly string[] = [],
  ) {
    super(message);
  }
}

/** A book is first read in one silent step, so a worker that holds more is given longer. */
const PATIENCE_PER_RECORD_MS = 0.5;

/** One worker, from its start to its end. What is sent arrives in order, and nothing waits on it once it has ended. */
export class MirrorLine<Calls> {
  ended?: WorkerEnded;
  private readonly remote: Remote<MirrorCalls>;
  private readonly held = new Set<string>();
  private readonly waiting = new Set<(cause: WorkerEnded) => void>();
  private readonly timer: ReturnType<typeof setInterval>;
  private sent: Promise<unknown> = Promise.resolve();
  private typing?: Change;
  private recordCount = 0;
  private silentMs = 0;
  private pattern?: string;

  constructor(
    private readonly worker: Worker,
    { folders, entries, messages, ...catalog }: Workspace,
    private readonly options: { skip: readonly string[]; careful: boolean; patienceMs: number },
  ) {
    this.remote = wrap<MirrorCalls>(worker);
    worker.addEventListener('error', () => this.end(new WorkerEnded('Its worker failed.')));
    worker.addEventListener('message', ({ data }: MessageEvent<Partial<Pulse>>) => {
      this.silentMs = 0;
      this.pattern = data.pattern;
      if (data.overdue) this.end(new WorkerEnded('Its patterns ran for too long.', data.overdue));
    });
    // Ticks are counted, not time, so that a sleeping computer or a busy page is not taken for a silent worker.
    this.timer = setInterval(() => this.tick(), PULSE_MS);
    this.send(() => this.remote.begin(catalog, options.skip, options.careful));
  }

  /** Typing is gathered until the next call, since each key press holds the whole of its text, however long. */
  forward(change: Change): void {
    if (change.burst !== undefined) {
      this.typing = this.typing ? squashChanges(this.typing, change) : change;
      return;
    }
    this.sendTyping();
    this.sendChange(change);
  }

  /** `workspace` is the page's, as of the last change that was forwarded. */
  call<T>(workspace: Workspace, needs: Needs, job: (remote: Remote<Calls>) => Promise<T>): Promise<T> {
    this.sendTyping();
    for (const id of needs.books ?? []) this.supply(workspace, id, ['folders', 'entries']);
    for (const id of needs.chats ?? []) this.supply(workspace, id, ['messages']);
    return new Promise<T>((resolve, reject) => {
      this.waiting.add(reject);
      this.send(() => {
        void job(this.remote as unknown as Remote<Calls>)
          .then(resolve, reject)
          .finally(() => this.waiting.delete(reject));
      });
    });
  }

  end(cause: WorkerEnded): void {
    this.ended ??= cause;
    clearInterval(this.timer);
    this.worker.terminate();
    for (const reject of this.waiting) reject(cause);
    this.waiting.clear();
  }

  private tick(): void {
    this.silentMs = this.waiting.size > 0 ? this.silentMs + PULSE_MS : 0;
    const patienceMs = this.options.patienceMs + this.recordCount * PATIENCE_PER_RECORD_MS;
    if (this.silentMs > (this.pattern === undefined ? patienceMs : PATTERN_DEADLINE_MS))
      this.end(
        new WorkerEnded('Its worker stopped answering.', this.pattern === undefined ? [] : [this.pattern]),
      );
  }

  private supply(workspace: Workspace, ownerId: Id, tables: readonly OwnedTable[]): void {
    if (this.held.has(ownerId) || !tables.every((table) => workspace[table][ownerId])) return;
    this.held.add(ownerId);
    for (const table of tables) {
      this.send(() => this.remote.hold(table, ownerId));
      this.sendStep(addRecords(table, workspace[table][ownerId] ?? []));
    }
  }

  private sendTyping(): void {
    if (this.typing) this.sendChange(this.typing);
    this.typing = undefined;
  }

  private sendChange({ steps }: Change): void {
    for (const step of steps) {
      if (step.op === 'add' && (step.table === 'books' || step.table === 'chats'))
        for (const { id } of step.records) this.held.add(id);
      this.sendStep(step);
    }
  }

  private sendStep(step: Step): void {
    if (step.op === 'add') this.recordCount += step.records.length;
    this.send(async () => {
      for (const { parcel, share } of parcelsOf(step.op === 'edit' ? step.edits : step.records))
        await this.remote.take(step.op, step.table, parcel, share === 1);
    });
  }

  private send(post: () => Promise<void> | void): void {
    this.sent = this.sent
      .then(() => (this.ended ? undefined : post()))
      .catch(() => this.end(new WorkerEnded('Its worker could not be given the book.')));
  }
}
