import type { BookContents } from '../../model/book';
import type { Id } from '../../model/ids';
import type { Json } from '../../model/json';
import { Refusal } from '../../model/refusal';
import type { Character } from '../../model/scopes';
import type { CardFormat } from '../adapters/card-body';
import { CARD_BOOKS } from '../adapters/card-book';
import { isPng, readPng } from '../containers/png';
import { readZip } from '../containers/zip';
import type { Notice } from '../draft';
import type { Holder } from './card-assets';
import { assembleFile, writeBook } from './write-book';

export interface CardRequest {
  contents: BookContents;
  /** Without one, the book goes into a new card that is named after it. */
  character?: Character;
  blobs: ReadonlyMap<Id, Uint8Array>;
  picture?: Uint8Array;
  pictureAsPng?: Uint8Array;
  clean?: boolean;
  notes?: boolean;
  format: CardFormat;
  /** The card goes back as it came, with any edits. */
  isSame: boolean;
  /** It goes back as it came, and nothing has been edited. */
  isUntouched: boolean;
  /** What is still to be told is added here. */
  report: Notice[];
}

export function storedBlob(blobs: ReadonlyMap<Id, Uint8Array>, id: Id | undefined): Uint8Array | undefined {
  if (id === undefined || blobs.has(id)) return blobs.get(id ?? '');
  throw new Refusal(
    'The picture or archive that this came in is missing from the library. Export it as JSON.',
  );
}

export function holderOf({ character, blobs }: CardRequest): Holder {
  const bytes = storedBlob(blobs, character?.source?.blobId);
  if (!bytes) return {};
  return isPng(bytes) ? { png: readPng(bytes) } : { zip: readZip(bytes) };
}

export function bookAs({ contents, clean, notes }: CardRequest, format: CardFormat, tidy: boolean): Json {
  return assembleFile(contents, writeBook(contents, CARD_BOOKS[format], { tidy, clean, notes }), tidy);
}
