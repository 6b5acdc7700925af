import { proxy } from 'comlink';
import type { MacroRewrite } from '../analysis/macros/rewrite';
import { ownCardOf, type Draft } from '../formats/draft';
import type { ExportedFile, ExportRequest } from '../formats/export-book';
import type { ReadChoices } from '../formats/plain/read-as';
import type { AppId } from '../model/chat';
import type { Entry } from '../model/entry';
import { m } from '../model/words/message';
import { jsonBatches, appendBatch } from './json-batches';
import { packedAhead } from './packed-base';
import { Supervisor, type StartWorker } from './supervisor';
import type { FileInFolder, ReadEvent, TransferJobs } from './transfer-worker';

/** Stands for a folder where a file is expected. It has no bytes of its own. */
export class WholeFolder extends File {
  constructor(
    name: string,
    readonly files: FileInFolder[],
  ) {
    super([], name);
  }
}

export interface ReadOptions extends ReadChoices {
  signal: AbortSignal;
  onProgress?: (share: number) => void;
  /** Given the entries part by part, while the worker writes the next. If it throws, the reading fails. */
  onEntries?: (entries: readonly Entry[]) => void;
}

export type TransferWorker = Supervisor<TransferJobs>;

/** Reads or writes files, one after another. A large file is one long silent step, so only the author's cancelling stops it. */
export function transferWorker(start: StartWorker): TransferWorker {
  return new Supervisor(() => start('transfer'), {
    failure: m('The worker for files failed. Reload the page and try again.'),
    patienceMs: () => [Infinity],
  });
}

export async function readInWorker(
  worker: TransferWorker,
  file: File,
  { signal, onProgress, onEntries, ...choices }: ReadOptions,
): Promise<Draft> {
  const entries: Entry[] = [];
  function report({ share, batch }: ReadEvent): void {
    const known = entries.length;
    if (batch) appendBatch(entries, batch);
    onEntries?.(entries.slice(known));
    if (!signal.aborted) onProgress?.(share);
  }
  const input = file instanceof WholeFolder ? { name: file.name, files: file.files } : file;
  const { draft, bases } = await worker.call((remote) => remote.read(input, choices, proxy(report)), signal);
  const byBook = new Map(draft.books.map(({ book }) => [book.id, [] as Entry[]]));
  for (const entry of entries) byBook.get(entry.bookId)?.push(entry);
  const books = draft.books.map((contents) => ({ ...contents, entries: byBook.get(contents.book.id) ?? [] }));
  for (const [index, { book, entries: own }] of books.entries()) {
    const bytes = bases[index];
    if (bytes) packedAhead.set(own, { book, card: ownCardOf(draft), bytes });
  }
  return { ...draft, books };
}

export function exportInWorker(
  start: StartWorker,
  request: ExportRequest,
  signal: AbortSignal,
): Promise<ExportedFile> {
  const worker = transferWorker(start);
  const written = worker.call(async (remote) => {
    for (const { batch } of jsonBatches(request.contents.entries)) await remote.take(batch);
    return remote.write({ ...request, contents: { ...request.contents, entries: [] } });
  }, signal);
  return written.finally(() => worker.stop());
}

/** Those of the entries whose macros have exact counterparts in the app. */
export function rewriteInWorker(
  start: StartWorker,
  entries: readonly Entry[],
  app: AppId,
  signal: AbortSignal,
): Promise<MacroRewrite[]> {
  const worker = transferWorker(start);
  const texts = entries.map(({ id, content }) => ({ id, content }));
  return worker.call((remote) => remote.rewriteMacros(texts, app), signal).finally(() => worker.stop());
}
