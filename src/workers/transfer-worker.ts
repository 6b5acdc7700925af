import { expose, transfer } from 'comlink';
import type { ReportedFile } from '../analysis/export/export-with-report';
import type { MacroRewrite } from '../analysis/macros/rewrite';
import type { Draft } from '../formats/draft';
import type { ExportRequest } from '../formats/export-book';
import { refuseLargeFile } from '../formats/limits';
import type { TableMapping } from '../formats/plain/table-layout';
import { readAnyFile } from '../formats/read-any-file';
import type { AppId } from '../model/chat';
import type { Entry } from '../model/entry';
import { randomIds } from '../model/ids';
import { Refusal } from '../model/refusal';
import { m } from '../model/words/message';
import { appendBatch, jsonBatches } from './json-batches';
import { sendErrorsWithWords } from './worded-errors';

export interface ReadEvent {
  share: number;
  /** Entries travel in parts, because taking in 100,000 at once would freeze the page. */
  batch?: string;
}

async function loadSqlite(): ReturnType<typeof import('sql.js')> {
  const [sqlite, wasm] = await Promise.all([
    import('sql.js'),
    import('sql.js/dist/sql-wasm-browser.wasm?url'),
  ]);
  return sqlite.default({ locateFile: () => wasm.default });
}

async function bytesOf(file: File): Promise<Uint8Array> {
  refuseLargeFile(file.size);
  try {
    return new Uint8Array(await file.arrayBuffer());
  } catch {
    throw new Refusal(m('The browser could not read it. If it is a folder, drop the files that are inside.'));
  }
}

const entriesToWrite: Entry[] = [];

const jobs = {
  /** The draft's books come back empty: their entries have gone ahead through `report`. */
  async read(
    file: File,
    table: TableMapping | undefined,
    report: (event: ReadEvent) => unknown,
  ): Promise<Draft> {
    const context = {
      newId: randomIds(),
      table,
      loadSqlite,
      opensFilesApart: true,
      onProgress: (share: number) => void report({ share: share / 2 }),
    };
    const draft = await readAnyFile({ name: file.name, bytes: await bytesOf(file) }, context);
    const entries = draft.books.flatMap((contents) => contents.entries);
    let parsing: unknown;
    for (const { batch, share } of jsonBatches(entries)) {
      // This one was written while the page parsed the last.
      await parsing;
      parsing = report({ batch, share: (1 + share) / 2 });
    }
    await parsing;
    return { ...draft, books: draft.books.map((contents) => ({ ...contents, entries: [] })) };
  },

  take: (batch: string): void => appendBatch(entriesToWrite, batch),

  /** The request's book is empty: its entries have come ahead through `take`. */
  async write(request: ExportRequest): Promise<ReportedFile> {
    // It brings every app's rules, which an import should not wait for.
    const { exportWithReport } = await import('../analysis/export/export-with-report');
    const file = await exportWithReport({
      ...request,
      contents: { ...request.contents, entries: entriesToWrite },
    });
    return transfer(file, [file.bytes.buffer]);
  },

  async rewriteMacros(
    entries: readonly Pick<Entry, 'id' | 'content'>[],
    app: AppId,
  ): Promise<MacroRewrite[]> {
    const { rewriteMacros } = await import('../analysis/macros/rewrite');
    return entries.flatMap((entry) => rewriteMacros(entry, app) ?? []);
  },
};

export type TransferJobs = typeof jobs;

sendErrorsWithWords();
expose(jobs);
