import type { Id } from '../../model/ids';
import { Refusal } from '../../model/refusal';
import { m } from '../../model/words/message';
import type { Member } from './archive';

const DATABASE_MEMBER = 'lorebench-library.sqlite';
const BLOB_FOLDER = 'blobs/';
/** Where the first member's name stands in a zip. */
const FIRST_NAME_AT = 30;

export interface BackupFile {
  readDatabase(): Promise<Uint8Array>;
  blobs: Map<Id, () => Promise<Uint8Array>>;
}

/** The zip library is fetched only when it is first needed. */
export async function writeZip(members: AsyncIterable<Member>, sink: WritableStream): Promise<void> {
  await (await import('./archive')).writeArchive(members, sink);
}

/** Gathers what is written into a Blob, which the browser may keep on disk. */
export async function collect(write: (sink: WritableStream) => Promise<void>): Promise<Blob> {
  const { readable, writable } = new TransformStream<Uint8Array, Uint8Array>();
  const headers = { 'Content-Type': 'application/zip' };
  const [blob] = await Promise.all([new Response(readable, { headers }).blob(), write(writable)]);
  return blob;
}

export function writeBackupFile(
  database: Uint8Array,
  blobs: AsyncIterable<[Id, Uint8Array]>,
  sink: WritableStream,
): Promise<void> {
  async function* members(): AsyncGenerator<Member> {
    yield { name: DATABASE_MEMBER, bytes: database, compress: true };
    for await (const [id, bytes] of blobs)
      yield { name: BLOB_FOLDER + encodeURIComponent(id), bytes, compress: false };
  }
  return writeZip(members(), sink);
}

/** Undefined if the file is something other than a backup. One that was unpacked and zipped again still counts. */
export async function openBackupFile(file: Blob): Promise<BackupFile | undefined> {
  if ((await file.slice(0, 4).text()) !== 'PK\x03\x04') return undefined;
  const members = await (await import('./archive')).openArchive(file);
  if (
    !members &&
    (await file.slice(FIRST_NAME_AT, FIRST_NAME_AT + DATABASE_MEMBER.length).text()) === DATABASE_MEMBER
  ) {
    throw new Refusal(m('This backup is cut off. Its download or copy did not finish.'));
  }
  const [path, readDatabase] =
    Array.from(members ?? []).find(([name]) => name.split('/').at(-1) === DATABASE_MEMBER) ?? [];
  if (path === undefined || !readDatabase) return undefined;
  const folder = path.slice(0, -DATABASE_MEMBER.length) + BLOB_FOLDER;
  const blobs = Array.from(members ?? [])
    .filter(([name]) => name.startsWith(folder))
    .map(([name, read]) => [decodeURIComponent(name.slice(folder.length)), read] as const);
  return { readDatabase, blobs: new Map(blobs) };
}
