import { createReadStream } from 'node:fs';
import * as fs from 'node:fs/promises';
import { basename } from 'node:path';
import type { SqlJsStatic } from 'sql.js';
import { parseScenarios, type Scenario } from '../activation/scenario/scenario';
import { decodeText } from '../formats/containers/text';
import type { Draft } from '../formats/draft';
import { MAX_FILE_BYTES, MAX_PART_BYTES, refuseIfLarger } from '../formats/limits';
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

/** Refuses a file by its size, unread. A pipe has no size, so it is read only as far as the limit. */
async function readWithin(path: string, what: string, limit: number): Promise<Uint8Array> {
  const stats = await fs.stat(path);
  refuseIfLarger('The file', stats.size, MAX_FILE_BYTES);
  refuseIfLarger(what, stats.size, limit);
  if (stats.isFile()) return fs.readFile(path);
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of createReadStream(path) as AsyncIterable<Buffer>) {
    refuseIfLarger(what, (size += chunk.length), limit);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

export async function readDraft(path: string, newId = countingIds()): Promise<Draft> {
  try {
    const bytes = await readWithin(path, 'The file', MAX_FILE_BYTES);
    return await readAnyFile({ name: basename(path), bytes }, { newId, loadSqlite });
  } catch (error) {
    throw refusalAt(path, error);
  }
}

export async function readScenarioFile(path: string): Promise<Scenario[]> {
  try {
    return parseScenarios(decodeText(await readWithin(path, 'The text', MAX_PART_BYTES)).text);
  } catch (error) {
    throw refusalAt(path, error);
  }
}
