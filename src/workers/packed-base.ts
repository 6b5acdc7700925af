// A merge base as a blob: gzipped JSON lines, a heading first and then lists of entries.
import type { Side } from '../analysis/merge/changes';
import type { DraftBook } from '../formats/draft';
import type { Book } from '../model/book';
import type { Entry } from '../model/entry';
import type { Id } from '../model/ids';
import type { Character } from '../model/scopes';
import { borrowUtf8 } from '../model/support/utf8';
import { appendBatch, jsonBatches } from './json-batches';

/** The first line of the blob. Each further line is a list of entries. */
interface Heading extends Pick<Side, 'card'> {
  contents?: Omit<DraftBook, 'entries' | 'givenFields'> & { givenFields?: [Id, readonly string[]][] };
}

/** `onBatch` is given each list of entries as text, and may make the packing wait. */
export async function packBase(
  { card, contents }: Side,
  onBatch: (batch: string, share: number) => unknown,
): Promise<Uint8Array> {
  const heading: Heading = {
    card,
    contents: contents && {
      book: contents.book,
      folders: contents.folders,
      givenFields: contents.givenFields && [...contents.givenFields],
    },
  };
  const { readable, writable } = new CompressionStream('gzip');
  const packed = new Response(readable).arrayBuffer();
  const writer = writable.getWriter();
  // The stream may read the bytes later, so it gets a copy.
  const writeLine = (line: string): Promise<void> => writer.write(borrowUtf8(`${line}\n`).slice());
  await writeLine(JSON.stringify(heading));
  for (const { batch, share } of jsonBatches(contents?.entries ?? [])) {
    await writeLine(batch);
    await onBatch(batch, share);
  }
  await writer.close();
  return new Uint8Array(await packed);
}

export async function unpackBase(bytes: Uint8Array): Promise<Side> {
  const stream = new Blob([bytes.slice()]).stream().pipeThrough(new DecompressionStream('gzip'));
  const reader = stream.pipeThrough(new TextDecoderStream()).getReader();
  const entries: Entry[] = [];
  let heading: Heading | undefined;
  let begun = '';
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    const [rest = '', ...lines] = part.value.split('\n');
    lines.unshift(begun + rest);
    begun = lines.pop() ?? '';
    for (const line of lines) {
      if (heading) appendBatch(entries, line);
      else heading = JSON.parse(line) as Heading;
    }
  }
  const { card, contents } = heading ?? {};
  return {
    card,
    contents: contents && {
      ...contents,
      entries,
      givenFields: contents.givenFields && new Map(contents.givenFields),
    },
  };
}

/** By a book's entries, the base that the worker packed as it read them. It holds only beside the very book and card that were read. */
export const packedAhead = new WeakMap<
  readonly Entry[],
  { book: Book; card?: Character; bytes: Uint8Array }
>();
