import { bytesToHex } from '@noble/hashes/utils.js';
import type { Editor } from '../../editor/editor';
import type { Draft } from '../../formats/draft';
import { refuseLargeFile } from '../../formats/limits';
import type { TableSample } from '../../formats/plain/table-layout';
import { isChatFormat } from '../../model/formats';
import { sameJson } from '../../model/json';
import { Refusal } from '../../model/refusal';
import { m } from '../../model/words/message';
import { readInWorker, transferWorker } from '../../workers/transfer-client';

/** What a file holds at one moment. */
export interface HeldFile {
  name: string;
  bytes: Uint8Array<ArrayBuffer>;
  digest: string;
}

export async function readHeld(handle: FileSystemFileHandle): Promise<HeldFile> {
  const file = await handle.getFile();
  refuseLargeFile(file.size);
  const bytes = new Uint8Array(await file.arrayBuffer());
  const digest = bytesToHex(new Uint8Array(await crypto.subtle.digest('SHA-256', bytes)));
  return { name: handle.name, bytes, digest };
}

/** Whether a file is one book, one card or both, of a kind that can be written. */
export function isLinkable({ format, container, books, characters, isOneWay }: Draft): boolean {
  return (
    !isOneWay && !isChatFormat(format) && container !== 'sqlite' && (books.length || characters.length) === 1
  );
}

/** The author's mapping of a table holds for as long as the table starts with the same columns. */
function stillFits({ mapping, rows }: TableSample, now: TableSample | undefined): boolean {
  const { headerRow } = mapping;
  if (now?.mapping.delimiter !== mapping.delimiter) return true;
  return headerRow === null
    ? now.rows[0]?.length === rows[0]?.length
    : sameJson(now.rows[headerRow], rows[headerRow]);
}

export async function draftOf(
  editor: Editor,
  { name, bytes }: Omit<HeldFile, 'digest'>,
  table?: TableSample,
): Promise<Draft> {
  const worker = transferWorker(editor.host.workers);
  const read = (sample?: TableSample): Promise<Draft> =>
    readInWorker(worker, new File([bytes], name), {
      signal: new AbortController().signal,
      table: sample?.mapping,
    });
  try {
    const mapped = await read(table);
    const draft = !table || stillFits(table, mapped.table) ? mapped : await read();
    if (!isLinkable(draft)) throw new Refusal(m('It does not hold exactly one book or card.'));
    return draft;
  } finally {
    worker.stop();
  }
}

/** The browser puts the new bytes in place only once all are written. False, with nothing written, if the file is no longer `held`. */
export async function replaceHeld(
  handle: FileSystemFileHandle,
  held: HeldFile,
  bytes: Uint8Array<ArrayBuffer>,
): Promise<boolean> {
  const stream = await handle.createWritable();
  try {
    await stream.write(bytes);
    const isUnchanged = (await readHeld(handle)).digest === held.digest;
    await (isUnchanged ? stream.close() : stream.abort());
    return isUnchanged;
  } catch (error) {
    await stream.abort().catch(() => undefined);
    throw error;
  }
}
