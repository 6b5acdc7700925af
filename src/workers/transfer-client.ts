import { proxy, wrap, type Remote } from 'comlink';
import type { Draft } from '../formats/draft';
import type { ExportedFile, ExportRequest } from '../formats/export-book';
import type { TableMapping } from '../formats/plain/table-layout';
import type { Entry } from '../model/entry';
import { parcelsOf, unpackInto } from './parcels';
import type { ReadEvent, TransferJobs } from './transfer-worker';

/** Runs one job in a worker of its own, which ends with the job or as soon as that is cancelled. */
async function inWorker<T>(
  signal: AbortSignal,
  job: (worker: Remote<TransferJobs>) => Promise<T>,
): Promise<T> {
  signal.throwIfAborted();
  const worker = new Worker(new URL('./transfer-worker.ts', import.meta.url), {
    type: 'module',
    name: 'transfer',
  });
  const stopped = new Promise<never>((_, reject) => {
    signal.addEventListener('abort', () => reject(new Error('It was cancelled.')));
    worker.onerror = () => reject(new Error('The worker for files failed. Reload the page and try again.'));
  });
  try {
    return await Promise.race([job(wrap(worker)), stopped]);
  } finally {
    worker.terminate();
  }
}

export interface ReadOptions {
  signal: AbortSignal;
  /** The author's correction of a table's columns. */
  table?: TableMapping;
  onProgress?: (share: number) => void;
}

export async function readInWorker(file: File, { signal, table, onProgress }: ReadOptions): Promise<Draft> {
  const entries: Entry[] = [];
  function report({ share, parcel }: ReadEvent): void {
    if (parcel) unpackInto(entries, parcel);
    if (!signal.aborted) onProgress?.(share);
  }
  const draft = await inWorker(signal, (worker) => worker.read(file, table, proxy(report)));
  const byBook = new Map(draft.books.map(({ book }) => [book.id, [] as Entry[]]));
  for (const entry of entries) byBook.get(entry.bookId)?.push(entry);
  return {
    ...draft,
    books: draft.books.map((contents) => ({ ...contents, entries: byBook.get(contents.book.id) ?? [] })),
  };
}

export function exportInWorker(request: ExportRequest, signal: AbortSignal): Promise<ExportedFile> {
  return inWorker(signal, async (worker) => {
    for (const { parcel } of parcelsOf(request.contents.entries)) await worker.take(parcel);
    return worker.write({ ...request, contents: { ...request.contents, entries: [] } });
  });
}
