import type { SqlJsStatic } from 'sql.js';
import type { Draft } from '../formats/draft';
import { readAnyFile } from '../formats/read-any-file';
import { countingIds, type NewId } from '../model/ids';
import { Refusal } from '../model/refusal';
import type * as Api from './api';
import { booksIn } from './books';
import { publicNotices } from './notices';

/** This build has its WebAssembly inside, so the package needs no other file. */
export async function loadSqlite(): Promise<SqlJsStatic> {
  return (await import('sql.js/dist/sql-wasm-inline.js')).default();
}

export function draftOf({ name, bytes }: Api.NamedFile, newId: NewId): Promise<Draft> {
  if (typeof name !== 'string' || !ArrayBuffer.isView(bytes))
    throw new Refusal('A file is { name, bytes }, with its bytes in a Uint8Array.');
  // A copy, since a picture is kept to be written back, and the caller may reuse its buffer.
  const own = new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.byteLength).slice();
  return readAnyFile({ name, bytes: own }, { newId, loadSqlite });
}

/** Keeps the ids of one file apart from those of any other that it is merged with. */
const newFileId = countingIds('file');

export const readFile: typeof Api.readFile = async (file) => {
  const draft = await draftOf(file, countingIds(`${newFileId()}-`));
  const entries = draft.books.flatMap((contents) => contents.entries);
  return {
    format: draft.format,
    container: draft.container,
    books: booksIn(draft),
    warnings: publicNotices(draft.warnings, entries),
    notes: publicNotices(draft.notes, entries),
    unplaced: draft.unplaced ?? [],
  };
};
