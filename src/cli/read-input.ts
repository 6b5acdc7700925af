import { createReadStream } from 'node:fs';
import * as fs from 'node:fs/promises';
import { basename, join, resolve } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { parseScenarios, type Scenario } from '../activation/scenario/scenario';
import { loadSqlite } from '../core/read';
import { hasSignature } from '../formats/containers/bytes';
import { pictureType } from '../formats/containers/pictures';
import { isSqlite, isSqliteLog } from '../formats/containers/sqlite';
import type { Draft } from '../formats/draft';
import { refuseLargeFile, refuseLargeText } from '../formats/limits';
import { isHiddenName, type FolderFile } from '../formats/plain/note-files';
import type { ReadChoices } from '../formats/plain/read-as';
import { readAnyFile, readFolder } from '../formats/read-any-file';
import { decodeOnDemand } from '../formats/reading/decode-on-demand';
import { countingIds } from '../model/ids';
import { Refusal, wordsOf } from '../model/refusal';
import { m, type Message, type Words } from '../model/words/message';

const FILE_FAULTS: Record<string, Message> = {
  ENOENT: m('There is no such file or folder.'),
  EISDIR: m('This is a folder, not a file.'),
  EACCES: m('Permission is denied.'),
  EEXIST: m('This file already exists. Choose another name, or add --force to replace it.'),
  ENOSPC: m('The disk is full.'),
};

function causeOf(error: unknown): Words {
  return FILE_FAULTS[(error as NodeJS.ErrnoException).code ?? ''] ?? wordsOf(error);
}

/** A failure at a path, in plain words. */
export function refusalAt(path: string, error: unknown): Refusal {
  return new Refusal(m('{path}: {cause}', { path, cause: causeOf(error) }));
}

const SIGNATURE_BYTES = 128;

/** Whatever is not a picture, an archive or a database is text, which has the lower limit. */
function refuseIfTooLarge(start: Uint8Array, size: number): void {
  refuseLargeFile(size);
  const isBinary = pictureType(start) || hasSignature(start, 'PK') || isSqlite(start) || isSqliteLog(start);
  if (!isBinary) refuseLargeText(size);
}

/** Refuses a file by its size and its first bytes. A pipe has no size, so it is read only as far as the limit. */
async function readWithinLimits(path: string): Promise<Uint8Array> {
  const stats = await fs.stat(path);
  if (stats.isFile()) {
    refuseIfTooLarge(await buffer(createReadStream(path, { end: SIGNATURE_BYTES })), stats.size);
    return fs.readFile(path);
  }
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of createReadStream(path) as AsyncIterable<Buffer>) {
    refuseIfTooLarge(chunks[0] ?? chunk, (size += chunk.length));
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** A link could lead out of the folder, or round in it, so it is marked as `ls` marks it and is no note. */
async function filesIn(root: string, prefix = ''): Promise<FolderFile[]> {
  const entries = await fs.readdir(join(root, prefix), { withFileTypes: true });
  const found = entries
    .filter(({ name }) => !isHiddenName(name))
    .map(async (entry) => {
      const path = prefix + entry.name;
      if (entry.isDirectory()) return filesIn(root, `${path}/`);
      const { size } = await fs.lstat(join(root, path));
      const read = (): Promise<Uint8Array> =>
        fs.readFile(join(root, path)).catch((error: unknown) => Promise.reject(new Refusal(causeOf(error))));
      return [{ path: entry.isFile() ? path : `${path}@`, size, read }];
    });
  return (await Promise.all(found)).flat();
}

export async function readDraft(
  path: string,
  newId = countingIds(),
  choices: ReadChoices = {},
): Promise<Draft> {
  try {
    if ((await fs.stat(path)).isDirectory())
      return await readFolder(basename(resolve(path)), await filesIn(path), {
        newId,
        loadSqlite,
        ...choices,
      });
    const bytes = await readWithinLimits(path);
    return await readAnyFile({ name: basename(path), bytes }, { newId, loadSqlite, ...choices });
  } catch (error) {
    throw refusalAt(path, error);
  }
}

export async function readScenarioFile(path: string): Promise<Scenario[]> {
  try {
    const bytes = await readWithinLimits(path);
    // Even a picture that was named by mistake is read as text here.
    refuseLargeText(bytes.length);
    return parseScenarios((await decodeOnDemand(bytes)).text);
  } catch (error) {
    throw refusalAt(path, error);
  }
}
