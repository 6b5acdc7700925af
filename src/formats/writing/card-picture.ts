import { m } from '../../model/words/message';
import { latin1Text, sameBytes } from '../containers/bytes';
import { barePicture } from '../containers/picture-metadata';
import { unpackMember, type ZipMember } from '../containers/zip';
import type { Notice } from '../draft';
import { fileStem } from '../file-names';
import { fileNotice } from '../notices';
import { archivePicture, loreMember, memberJson } from '../reading/read-archive';
import type { Holder } from './card-assets';
import { storedBlob, type CardRequest } from './card-request';

/** The card's picture, and whether it is another than the one that its file has. */
export function cardPicture(
  { picture: chosen, character, blobs }: CardRequest,
  { zip }: Holder,
): { picture?: Uint8Array; isNew: boolean } {
  const picture = chosen ?? storedBlob(blobs, character?.pictureId);
  if (!picture || chosen) return { picture, isNew: chosen !== undefined };
  if (!zip) return { picture, isNew: character?.pictureId !== character?.source?.blobId };
  const lore = loreMember(zip);
  return { picture, isNew: !sameBytes(picture, archivePicture(zip, lore, memberJson(lore))) };
}

/** Where RisuAI puts the metadata of an archive's picture. */
export const sidecarOf = (path: string): string => `x_meta/${fileStem(path)}.json`;

/** For a picture that had none, it says only the picture's type. */
export function holdsMetadata(sidecar: ZipMember): boolean {
  return !/^\{("type":"\w*")?\}$/.test(latin1Text(unpackMember(sidecar)).replace(/\s/g, ''));
}

const STRIPPED = fileNotice(
  'picture-stripped',
  m('The picture’s metadata is left out'),
  m('It can hold the prompt that made the picture, or where a photo was taken.'),
);

export function reportStripped(report: Notice[]): void {
  if (!report.includes(STRIPPED)) report.push(STRIPPED);
}

export function strippedPicture(picture: Uint8Array, report: Notice[]): Uint8Array {
  const bare = barePicture(picture);
  if (!sameBytes(bare, picture)) reportStripped(report);
  return bare;
}
