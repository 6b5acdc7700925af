import { proxy, wrap, type Remote } from 'comlink';
import type { Draft } from '../formats/draft';
import type { ExportedFile, ExportRequest } from '../formats/export-book';
import type { TableMapping } from '../formats/plain/table-layout';
import type { Entry } from '../model/entry';
import { parcelsOf, unpackInto } from './parcels';
import type { ReadEvent, TransferJobs } from './transfer-worker';

export interface ReadOptions {
  signal: AbortSignal;
  /** The author's correction of a table's columns. */
  table?: TableMapping;
  onProgress?: (share: number) => void;
  /** Given the entries part by part, while the worker packs the next. If it throws, the reading fails. */
  onEntries?: (entries: readonly Entry[]) => void;
}

/** A worker that reads or writes files, one after another. Cancelling a job ends it, and the next job starts another. */
export class TransferWorker {
  private running?: { worker: Worker; remote: Remote<TransferJobs>; failed: Promise<never> };

  /** Starting takes longer than reading a small file, so it pays to call this early. */
  start(): NonNullable<TransferWorker['running']> {
    if (this.running) return this.running;
    const worker = new Worker(new URL('./transfer-worker.ts', import.meta.url), {
      type: 'module',
      name: 'transfer',
    });
    const failed = new Promise<never>((_, reject) => {
      worker.onerror = () => reject(new Error('The worker for files failed. Reload the page and try again.'));
    });
    failed.catch(() => this.end());
    return (this.running = { worker, remote: wrap(worker), failed });
  }

  end(): void {
    this.running?.worker.terminate();
    this.running = undefined;
  }

  async run<T>(signal: AbortSignal, job: (remote: Remote<TransferJobs>) => Promise<T>): Promise<T> {
    signal.throwIfAborted();
    const { remote, failed } = this.start();
    const settled = new AbortController();
    const cancelled = new Promise<never>((_, reject) => {
      const cancel = (): void => {
        this.end();
        reject(new Error('It was cancelled.'));
      };
      signal.addEventListener('abort', cancel, { signal: settled.signal });
    });
    try {
      return await Promise.race([job(remote), failed, cancelled]);
    } finally {
      settled.abort();
    }
  }
}

export async function readInWorker(
  worker: TransferWorker,
  file: File,
  { signal, table, onProgress, onEntries }: ReadOptions,
): Promise<Draft> {
  const entries: Entry[] = [];
  function report({ share, parcel }: ReadEvent): void {
    const known = entries.length;
    if (parcel) unpackInto(entries, parcel);
    onEntries?.(entries.slice(known));
    if (!signal.aborted) onProgress?.(share);
  }
  const draft = await worker.run(signal, (remote) => remote.read(file, table, proxy(report)));
  const byBook = new Map(draft.books.map(({ book }) => [book.id, [] as Entry[]]));
  for (const entry of entries) byBook.get(entry.bookId)?.push(entry);
  return {
    ...draft,
    books: draft.books.map((contents) => ({ ...contents, entries: byBook.get(contents.book.id) ?? [] })),
  };
}

export function exportInWorker(request: ExportRequest, signal: AbortSignal): Promise<ExportedFile> {
  const worker = new TransferWorker();
  const written = worker.run(signal, async (remote) => {
    for (const { parcel } of parcelsOf(request.contents.entries)) await remote.take(parcel);
    return remote.write({ ...request, contents: { ...request.contents, entries: [] } });
  });
  return written.finally(() => worker.end());
}
