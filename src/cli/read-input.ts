import * as fs from 'node:fs/promises';
import { basename } from 'node:path';
import type { SqlJsStatic } from 'sql.js';
import type { Draft } from '../formats/draft';
import { MAX_FILE_BYTES, refuseIfLarger } from '../formats/limits';
import { readAnyFile } from '../formats/read-any-file';
import { countingIds } from '../model/ids';
import { Refusal } from '../model/refusal';
import { causeOf } from '../model/wording';

const FILE_FAULTS: Record<string, string> = {
  ENOENT: 'There is no such file or folder.',
  EISDIR: 'This is a folder, not a file.',
  EACCES: 'Permission is denied.',
  EEXIST: 'This file already exists. Choose another name, or add --force to replace it.',
  ENOSPC: 'The disk is full.',
};

/** A failure at a path, in plain words. */
export function refusalAt(path: string, error: unknown): Refusal {
  return new Refusal(
    `${path}: ${FILE_FAULTS[(error as NodeJS.ErrnoException).code ?? ''] ?? causeOf(error)}`,
  );
}

/** This build has its WebAssembly inside, so the bundled command needs no other file. */
async function loadSqlite(): Promise<SqlJsStatic> {
  return (await import('sql.js/dist/sql-wasm-inline.js')).default();
}

export async function readDraft(path: string, newId = countingIds()): Promise<Draft> {
  try {
    refuseIfLarger('The file', (await fs.stat(path)).size, MAX_FILE_BYTES);
    return await readAnyFile({ name: basename(path), bytes: await fs.readFile(path) }, { newId, loadSqlite });
  } catch (error) {
    throw refusalAt(path, error);
  }
}
