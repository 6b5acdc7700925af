import { squashChanges, type Change, type HistoryStep } from '../../model/change';
import { randomIds, type Id } from '../../model/ids';
import { Refusal, wordsOf } from '../../model/refusal';
import { inEnglish } from '../../model/words/language';
import { m, type Words } from '../../model/words/message';
import { faultOf, type Fault } from '../fault';
import { appendToJournal, type JournalRecord, type JournalStep, type Unsaved } from './journal';
import type { SaveState } from './save-state';
import {
  checkClaim,
  claimStorage,
  NotTheWriter,
  openStorage,
  readJournalEnd,
  write,
  type Storage,
} from './storage';
import type { WriterLock } from './writer-lock';

const GATHER_MS = 250;
const RETRY_MS = 3000;

interface SaverOptions {
  storageName: string;
  version: number;
  lock: WriterLock;
  /** Storage could not be opened at first, and has turned out to hold a library. What is unsaved now follows on from it. */
  onLibraryFound(): void;
}

type Stop = Extract<SaveState, { status: 'read-only' | 'stopped' }>;

function causeOfFailure(error: unknown): Words {
  return error instanceof Error && error.name === 'QuotaExceededError'
    ? m('The browser has no more room for this site.')
    : m('The browser’s storage cannot be used: {cause}', { cause: wordsOf(error) });
}

/** The columns that tell a row of each history table from all others. */
const KEY_COLUMNS = { past: ['id', 'seq', 'book', 'field'], checkpoints: ['id'], bin: ['item', 'id'] };

function keysOnly(step: HistoryStep): HistoryStep {
  const records = step.records.map((row) =>
    Object.fromEntries(Object.entries(row).filter(([name]) => KEY_COLUMNS[step.table].includes(name))),
  );
  return { ...step, records };
}

/** History is deleted first and inserted last, so that a restored checkpoint does not log its own book coming or going. */
function journalSteps({ steps, history = [] }: Change): JournalStep[] {
  return [
    ...history.filter(({ op }) => op === 'delete').map(keysOnly),
    ...steps,
    ...history.filter(({ op }) => op === 'insert'),
  ];
}

/** Gets changes into the journal, in order, and knows at every moment whether they are all there. */
export class Saver {
  readonly writer = randomIds()();
  /** The last record that is in a completed transaction. */
  saved = 0;
  readonly unsaved: Unsaved[] = [];
  /** Nothing has been committed or stored since the library was opened. */
  untouched = true;
  private storage?: Storage;
  private claimed = false;
  private typing?: Change;
  private writing = Promise.resolve();
  private timer?: ReturnType<typeof setTimeout>;
  private share?: number;
  private failure?: Words;
  private stop?: Stop;
  private readonly listeners = new Set<(state: SaveState) => void>();
  private reported = '';

  constructor(private readonly options: SaverOptions) {}

  get state(): SaveState {
    const pending = this.typing !== undefined || this.unsaved.length > 0;
    if (this.stop) return { ...this.stop, unsaved: pending };
    if (this.failure !== undefined) return { status: 'failed', cause: this.failure, unsaved: pending };
    return pending ? { status: 'saving', share: this.share } : { status: 'saved' };
  }

  watch(listener: (state: SaveState) => void): void {
    this.listeners.add(listener);
    listener(this.state);
  }

  private report(): void {
    const { state } = this;
    if (JSON.stringify(state) === this.reported) return;
    this.reported = JSON.stringify(state);
    for (const listener of this.listeners) listener(state);
  }

  async connection(): Promise<Storage> {
    return (this.storage ??= await openStorage(this.options.storageName));
  }

  halt(fault: Fault): void {
    this.endTyping();
    this.stop = { status: 'stopped', fault, unsaved: false };
    this.report();
  }

  commit(change: Change, blobs: Unsaved['blobs'] = new Map()): void {
    const isTyping = change.burst !== undefined && blobs.size === 0;
    this.admit();
    if (!isTyping || this.typing?.burst !== change.burst) this.endTyping();
    if (isTyping) {
      if (!this.typing) this.flushIn(GATHER_MS);
      this.typing = this.typing ? squashChanges(this.typing, change) : change;
    } else this.enqueue(change, blobs);
    this.report();
    if (!isTyping) void this.flush();
  }

  /** For a blob that a later change will name. It has no place in memory, so this fails if storage does. */
  async storeBlob(id: Id, bytes: Uint8Array): Promise<void> {
    this.admit();
    try {
      await write(await this.connection(), ['head', 'blobs'], async (transaction) => {
        await checkClaim(transaction, this.writer);
        await transaction.objectStore('blobs').put(bytes.slice(), id);
      });
    } catch (error) {
      throw new Refusal(causeOfFailure(error));
    }
  }

  /** For when a recovery has stored them by other means. */
  forgetUnsaved(): void {
    this.unsaved.length = 0;
    this.report();
  }

  private admit(): void {
    this.untouched = false;
    if (this.stop?.status === 'stopped')
      throw new Refusal(m('Nothing can be changed. {cause}', { cause: this.stop.fault.detail }));
    if (this.stop) throw new Refusal(m('This tab can only read. Choose “Edit here” to edit in it.'));
  }

  private enqueue(change: Change, blobs: Unsaved['blobs']): void {
    const { label, kind, imported, burst } = change;
    const seq = this.saved + this.unsaved.length + 1;
    this.unsaved.push({
      record: {
        seq,
        version: this.options.version,
        time: Date.now(),
        label: inEnglish(label),
        message: label,
        kind,
        imported,
        burst,
        steps: journalSteps(change),
      },
      blobs,
    });
  }

  private endTyping(): void {
    if (this.typing) this.enqueue(this.typing, new Map());
    this.typing = undefined;
  }

  private flushIn(delayMs: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => void this.flush(), delayMs);
  }

  /** Tries to store all that has been committed, and gives the last of those records. It never rejects. */
  async flush(): Promise<JournalRecord | undefined> {
    clearTimeout(this.timer);
    this.endTyping();
    const last = this.unsaved.at(-1)?.record;
    await (this.writing = this.writing.then(() => this.write()));
    return last;
  }

  private async write(): Promise<void> {
    if (this.stop) return;
    const onProgress = (share: number): void => {
      // Each new state is a new rendering, so it moves in tenths.
      this.share = Math.floor(share * 10) / 10;
      this.report();
    };
    try {
      if (!this.claimed) await this.claim();
      const batch = this.stop ? [] : this.unsaved.slice();
      if (batch.length > 0) await appendToJournal(await this.connection(), this.writer, batch, onProgress);
      this.unsaved.splice(0, batch.length);
      this.saved += batch.length;
      this.failure = undefined;
    } catch (error) {
      this.handle(error);
    }
    this.share = undefined;
    this.report();
  }

  private handle(error: unknown): void {
    const fault = faultOf(error);
    if (fault) return this.halt(fault);
    if (error instanceof NotTheWriter) {
      this.stop = { status: 'read-only', reason: 'taken-over', unsaved: false };
      return;
    }
    this.failure = causeOfFailure(error);
    // The connection may be what is broken.
    this.storage?.close();
    this.storage = undefined;
    this.flushIn(RETRY_MS);
  }

  private async claim(): Promise<void> {
    const { lock, version } = this.options;
    const storage = await this.connection();
    const granted = await lock.acquire(() => this.handOver());
    // Read first, so that a library on a full disk still opens.
    this.followOn(await readJournalEnd(storage.transaction(['head', 'journal', 'manifests']), version));
    if (granted) this.followOn(await claimStorage(storage, this.writer, version));
    else this.stop = { status: 'read-only', reason: 'other-tab', unsaved: false };
    this.claimed = granted;
  }

  private followOn(end: number): void {
    if (end === this.saved) return;
    this.saved = end;
    this.unsaved.forEach(({ record }, index) => (record.seq = end + index + 1));
    if (this.failure !== undefined) this.options.onLibraryFound();
  }

  private async handOver(): Promise<void> {
    do await this.flush();
    while (this.state.status === 'saving');
    this.stop ??= { status: 'read-only', reason: 'taken-over', unsaved: false };
    this.report();
  }
}
