import { expose, transfer } from 'comlink';
import type { ReportedFile } from '../analysis/export/export-with-report';
import type { MacroRewrite } from '../analysis/macros/rewrite';
import { ownCardOf, type Draft } from '../formats/draft';
import type { ExportRequest } from '../formats/export-book';
import { refuseLargeFile } from '../formats/limits';
import type { ReadChoices } from '../formats/plain/read-as';
import { readAnyFile, readFolder } from '../formats/read-any-file';
import type { AppId } from '../model/chat';
import type { Entry } from '../model/entry';
import { randomIds } from '../model/ids';
import { Refusal } from '../model/refusal';
import { m } from '../model/words/message';
import { appendBatch } from './json-batches';
import { packBase } from './packed-base';
import { sendErrorsWithWords } from './worded-errors';

export interface FileInFolder {
  path: string;
  file: File;
}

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
    throw new Refusal(m('The browser could not read it. Check that it is still there, and try again.'));
  }
}

const entriesToWrite: Entry[] = [];

const jobs = {
  /** The draft's books come back empty: their entries have gone ahead through `report`. Each has a base for merging. */
  async read(
    input: File | { name: string; files: FileInFolder[] },
    choices: ReadChoices,
    report: (event: ReadEvent) => unknown,
  ): Promise<{ draft: Draft; bases: Uint8Array[] }> {
    const context = {
      newId: randomIds(),
      ...choices,
      loadSqlite,
      opensFilesApart: true,
      onProgress: (share: number) => void report({ share: share / 2 }),
    };
    const draft =
      input instanceof File
        ? await readAnyFile({ name: input.name, bytes: await bytesOf(input) }, context)
        : await readFolder(
            input.name,
            input.files.map(({ path, file }) => ({ path, size: file.size, read: () => bytesOf(file) })),
            context,
          );
    const bases: Uint8Array[] = [];
    let parsing: unknown;
    for (const [done, contents] of draft.books.entries()) {
      const base = await packBase({ contents, card: ownCardOf(draft) }, async (batch, share) => {
        // This one was written while the page parsed the last.
        await parsing;
        parsing = report({ batch, share: (1 + (done + share) / draft.books.length) / 2 });
      });
      bases.push(base);
    }
    await parsing;
    return {
      draft: { ...draft, books: draft.books.map((contents) => ({ ...contents, entries: [] })) },
      bases,
    };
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
