import { create } from 'zustand';
import type { BookPlan, ImportPlan } from '../../analysis/import-plan';
import type { Draft } from '../../formats/draft';
import type { TableMapping } from '../../formats/plain/table-layout';
import type { Id } from '../../model/ids';
import { causeOf } from '../../model/wording';
import type { ReadOptions } from '../../workers/transfer-client';
import type { Reading } from './reading';

export interface QueuedFile {
  key: number;
  file: File;
  reading: Reading;
}

export type ReadFile = QueuedFile & { reading: { status: 'read' } };

/** The files in the import preview, which shows for as long as there are any. */
export const useImportQueue = create<{ files: QueuedFile[]; shownKey?: number }>(() => ({ files: [] }));

let lastKey = 0;
const running = new Map<number, AbortController>();
/** Files are read one at a time, so that several large ones do not fill the memory together. */
let turn = Promise.resolve();

function setReading(key: number, reading: Reading): void {
  useImportQueue.setState(({ files }) => ({
    files: files.map((queued) => (queued.key === key ? { ...queued, reading } : queued)),
  }));
}

async function read(file: File, options: ReadOptions): Promise<Reading> {
  try {
    return await (await import('./read-queued')).readQueued(file, options);
  } catch (error) {
    return { status: 'failed', cause: causeOf(error) };
  }
}

function startReading({ key, file }: QueuedFile, table?: TableMapping): void {
  running.get(key)?.abort();
  const controller = new AbortController();
  running.set(key, controller);
  turn = turn.then(async () => {
    const show = (share: number): void => setReading(key, { status: 'reading', share });
    const reading = await read(file, {
      table,
      signal: controller.signal,
      onProgress: table ? undefined : show,
    });
    if (controller.signal.aborted) return;
    running.delete(key);
    const before = useImportQueue.getState().files.find((queued) => queued.key === key)?.reading;
    setReading(
      key,
      before?.status === 'read' && reading.status === 'read' ? withChoices(reading, before) : reading,
    );
  });
}

/** A table that is read again has new ids, but is still meant for the same book. */
function withChoices(now: Reading & { status: 'read' }, before: Reading & { status: 'read' }): Reading {
  const [id = ''] = Object.keys(now.plan.books);
  const [plan] = Object.values(before.plan.books);
  return plan ? { ...now, plan: { books: { [id]: { ...plan, choices: undefined } } } } : now;
}

/** Shows files in the import preview, beside any that are already there. */
export function importFiles(files: Iterable<File>): void {
  const added = Array.from(files, (file): QueuedFile => ({
    key: ++lastKey,
    file,
    reading: { status: 'reading' },
  }));
  useImportQueue.setState((queue) => ({
    files: queue.files.concat(added),
    shownKey: added[0]?.key ?? queue.shownKey,
  }));
  for (const queued of added) startReading(queued);
}

export function importText(text: string): void {
  importFiles([new File([text], 'Pasted text')]);
}

/** Reads a table again under the author's mapping. The old reading stays in view meanwhile. */
export function remap(queued: ReadFile, mapping: TableMapping): void {
  const { key, reading } = queued;
  if (!reading.draft.table) return;
  setReading(key, { ...reading, draft: { ...reading.draft, table: { ...reading.draft.table, mapping } } });
  startReading(queued, mapping);
}

export function digestOf({ reading }: QueuedFile): string | undefined {
  if (reading.status !== 'read') return undefined;
  const { books, characters } = reading.draft;
  return (books[0]?.book ?? characters[0])?.source?.digest;
}

/** Resolves once no file is being read. */
export function readingsDone(): Promise<void> {
  return turn;
}

export function revise({ key, reading }: ReadFile, revised: { draft?: Draft; plan?: ImportPlan }): void {
  setReading(key, { ...reading, ...revised });
}

export function planBook(queued: ReadFile, bookId: Id, choices: Partial<BookPlan>): void {
  const { plan } = queued.reading;
  const books = { ...plan.books, [bookId]: { action: 'new' as const, ...plan.books[bookId], ...choices } };
  revise(queued, { plan: { ...plan, books } });
}

export function removeFile(key: number): void {
  running.get(key)?.abort();
  running.delete(key);
  useImportQueue.setState(({ files }) => ({ files: files.filter((queued) => queued.key !== key) }));
}

export function closePreview(): void {
  for (const controller of running.values()) controller.abort();
  running.clear();
  useImportQueue.setState({ files: [], shownKey: undefined });
}
