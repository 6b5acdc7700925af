import type { BookContents } from '../../model/book';
import type { CardFormat } from '../../model/formats';
import type { Id } from '../../model/ids';
import type { Json } from '../../model/json';
import { Refusal } from '../../model/refusal';
import type { Character } from '../../model/scopes';
import type { ContainerId } from '../../model/source';
import { m } from '../../model/words/message';
import { CARD_BOOKS } from '../adapters/card-book';
import { isPng, readPng } from '../containers/png';
import type { Zip } from '../containers/zip';
import type { Notice } from '../draft';
import type { FileBody } from '../export-request';
import type { Holder } from './card-assets';
import { assembleFile, writeBook } from './write-book';

export interface CardRequest {
  contents: BookContents;
  /** Without one, the book goes into a new card that is named after it. */
  character?: Character;
  blobs: ReadonlyMap<Id, Uint8Array>;
  archives: ReadonlyMap<Id, Zip>;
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

/** A book that is written, but not yet in its file. */
export interface Progress {
  file: Json;
  container: ContainerId;
  /** The checksum of its lore. */
  lore: number;
  isUntouched: boolean;
  report: Notice[];
}

export interface PackedCard {
  bytes: FileBody;
  /** The V2 copy beside a V3 card in a PNG. */
  olderCard?: Json;
}

export function storedBlob(blobs: ReadonlyMap<Id, Uint8Array>, id: Id | undefined): Uint8Array | undefined {
  if (id === undefined || blobs.has(id)) return blobs.get(id ?? '');
  throw new Refusal(
    m('The picture or archive that this came in is missing from the library. Export it as JSON.'),
  );
}

export function holderOf({ character, blobs, archives }: CardRequest): Holder {
  const id = character?.source?.blobId;
  const bytes = storedBlob(blobs, id);
  // These two hold the card's text and no assets.
  const container = character?.source?.container;
  if (id === undefined || !bytes || container === 'webp' || container === 'yaml') return {};
  if (isPng(bytes)) return { png: readPng(bytes) };
  if (!archives.has(id)) throw new Error('The archive that the card came in has not been opened.');
  return { zip: archives.get(id) };
}

export function bookAs({ contents, clean, notes }: CardRequest, format: CardFormat, tidy: boolean): Json {
  return assembleFile(contents, writeBook(contents, CARD_BOOKS[format], { tidy, clean, notes }), tidy);
}
