// A base is a file as it was last read or written. Its records are kept in a blob, under the library's ids.
import type { Side } from '../analysis/merge/changes';
import type { DraftBook } from '../formats/draft';
import type { Entry } from '../model/entry';
import type { Id } from '../model/ids';
import type { FileBase, FormatId } from '../model/source';
import { appendBatch, jsonBatches } from '../workers/json-batches';
import type { Editor } from './editor';
import { library, newId } from './workspace';

/** The first line of the blob. Each further line is a list of entries. */
interface Heading extends Pick<Side, 'card'> {
  contents?: Omit<DraftBook, 'entries' | 'givenFields'> & { givenFields?: [Id, readonly string[]][] };
}

async function pack({ card, contents }: Side): Promise<Uint8Array> {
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
  const [writer, encoder] = [writable.getWriter(), new TextEncoder()];
  await writer.write(encoder.encode(`${JSON.stringify(heading)}\n`));
  for (const { batch, share } of jsonBatches(contents?.entries ?? [])) {
    await writer.write(encoder.encode(`${batch}\n`));
    // Lets the page paint between the batches of a large book.
    if (share < 1) await new Promise((resolve) => setTimeout(resolve));
  }
  await writer.close();
  return new Uint8Array(await packed);
}

async function unpack(bytes: Uint8Array): Promise<Side> {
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

export interface NewBase {
  base: FileBase;
  /** To be given to the `commit` that stores `base`. */
  blobs: Map<Id, Uint8Array>;
}

/** The base for what was read from a file. Nothing for records that came from none. */
export async function makeBase(file: Side): Promise<NewBase | undefined> {
  const source = file.card?.source ?? file.contents?.book.source;
  if (!source) return undefined;
  const { fileName, format, digest } = source;
  const blobId = newId();
  const base = { fileName, format, ...(digest && { digest }), time: Date.now(), blobId };
  return { base, blobs: new Map([[blobId, await pack(file)]]) };
}

/** A record keeps one base for each format, so that the author's own table never passes for the app's file. */
export function withBase(bases: readonly FileBase[] = [], base: FileBase): FileBase[] {
  const at = bases.findIndex(({ format }) => format === base.format);
  return at < 0 ? [...bases, base] : bases.with(at, base);
}

export function withLinkedBase(bases: readonly FileBase[], base: FileBase): FileBase[] {
  return [...bases.filter(({ linked }) => !linked), { ...base, linked: true }];
}

/** The base for a file of this format, or else that of the file that the book or card was imported from. */
export function baseFor(bases: readonly FileBase[] = [], format?: FormatId): FileBase | undefined {
  return bases.find((base) => base.format === format) ?? bases[0];
}

/** Nothing if the blob has been lost, as from a damaged backup. */
export async function readBase(editor: Editor, { blobId }: FileBase): Promise<Side | undefined> {
  const bytes = await library(editor).readBlob(blobId);
  return bytes && unpack(bytes);
}
