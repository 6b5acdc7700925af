// A base is a file as it was last read or written. Its records are kept in a blob, under the library's ids.
import type { Side } from '../../analysis/merge/changes';
import type { Editor } from '../../editor/editor';
import { library, newId } from '../../editor/workspace';
import type { Id } from '../../model/ids';
import type { FileBase, FormatId } from '../../model/source';
import { packBase, packedAhead, unpackBase } from '../../workers/packed-base';

/** Lets the page paint between the batches of a large book. */
const pause = (_: string, share: number): unknown =>
  share < 1 && new Promise((resolve) => setTimeout(resolve));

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
  const ahead = file.contents && packedAhead.get(file.contents.entries);
  const isPacked = ahead && ahead.book === file.contents?.book && ahead.card === file.card;
  return { base, blobs: new Map([[blobId, isPacked ? ahead.bytes : await packBase(file, pause)]]) };
}

/**
 * Each format has its own bases, so that the author's table never passes for the app's file. A file that is read replaces
 * them. One that is written joins the first and the latest, since the app may still have either.
 */
export function withBase(bases: readonly FileBase[] = [], base: FileBase): FileBase[] {
  const [first, ...later] = basesIn(bases, base.format);
  const dropped = base.written ? later.slice(0, -1) : later;
  const kept = bases.filter((each) => !dropped.includes(each));
  if (!first || base.written) return [...kept, base];
  const isImport = first === bases[0] && !first.written;
  return kept.with(kept.indexOf(first), isImport ? { ...base, original: first.original ?? first } : base);
}

/** The older first. */
export function basesIn(bases: readonly FileBase[] = [], format: FormatId | undefined): FileBase[] {
  return bases.filter((base) => base.format === format && !base.linked);
}

export function withLinkedBase(bases: readonly FileBase[], base: FileBase): FileBase[] {
  return [...bases.filter(({ linked }) => !linked), { ...base, linked: true }];
}

/**
 * The latest base of this format, or else that of the file that the book or card was imported from. Nothing if it was
 * imported in this format with no base, as history then knows more of that file than an export does.
 */
export function baseFor(
  bases: readonly FileBase[] = [],
  format: FormatId | undefined,
  isImportedIn: boolean,
): FileBase | undefined {
  const own = basesIn(bases, format);
  if (isImportedIn && own[0]?.written) return undefined;
  return own.at(-1) ?? bases.find(({ written }) => !written);
}

/** Nothing if the blob has been lost, as from a damaged backup. */
export async function readBase(editor: Editor, { blobId }: FileBase): Promise<Side | undefined> {
  const bytes = await library(editor).readBlob(blobId);
  return bytes && unpackBase(bytes);
}
