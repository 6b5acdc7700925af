import {
  BlobReader,
  Uint8ArrayReader,
  Uint8ArrayWriter,
  ZipReader,
  ZipWriter,
} from '@zip.js/zip.js/lib/zip-core-custom.js';
import { Refusal, wordsOf } from '../../model/refusal';
import { m } from '../../model/words/message';

export interface Member {
  name: string;
  bytes: Uint8Array;
  compress: boolean;
}

const OPTIONS = { useWebWorkers: false };

/** Writes a zip with one member in memory at a time. `sink` is closed at the end, or aborted on failure. */
export async function writeArchive(members: AsyncIterable<Member>, sink: WritableStream): Promise<void> {
  const zip = new ZipWriter(sink, OPTIONS);
  try {
    for await (const { name, bytes, compress } of members) {
      await zip.add(name, new Uint8ArrayReader(bytes), compress ? {} : { level: 0 });
    }
    await zip.close();
  } catch (error) {
    await sink.abort(error).catch(() => undefined);
    throw error;
  }
}

/** The members of a zip by name, each read and checked when asked for. Undefined if the file is no zip. */
export async function openArchive(file: Blob): Promise<Map<string, () => Promise<Uint8Array>> | undefined> {
  const entries = await new ZipReader(new BlobReader(file), OPTIONS).getEntries().catch(() => undefined);
  if (!entries) return undefined;
  const members = new Map<string, () => Promise<Uint8Array>>();
  for (const entry of entries) {
    if (entry.directory) continue;
    members.set(entry.filename, () =>
      entry.getData(new Uint8ArrayWriter(), { checkSignature: true }).catch((error: unknown) => {
        throw new Refusal(
          m('“{file}” in this backup is damaged: {cause}', { file: entry.filename, cause: wordsOf(error) }),
        );
      }),
    );
  }
  return members;
}
