// Sums of a card's picture and of its assets, by which a merge tells that a file has changed them.
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import type { Character } from '../model/scopes';
import type { FileSource } from '../model/source';
import { utf8 } from './containers/bytes';
import { isPng, readPng, type Png } from './containers/png';
import type { Zip } from './containers/zip';
import { cardAssets, embeddedPath, loreMember, mainIcon } from './reading/read-archive';
import { sidecarOf } from './writing/card-picture';
import { assetNameOf } from './writing/write-png';

function sumOf(parts: readonly Uint8Array[]): string {
  const hash = sha256.create();
  for (const part of parts) hash.update(part);
  return parts.length > 0 ? bytesToHex(hash.digest().slice(0, 12)) : '';
}

/** Of the pixels alone, as a PNG card's other chunks change with every edit. */
const pixelsOf = ({ chunks }: Png): Uint8Array[] =>
  chunks.flatMap(({ type, bytes }) => (/^(?:IHDR|PLTE|IDAT|fdAT)$/.test(type) ? [bytes] : []));

/** A picture in an archive is only carried, so a damaged one is summed as it is. */
function pictureSum(picture: Uint8Array): string {
  try {
    return sumOf(isPng(picture) ? pixelsOf(readPng(picture)) : [picture]);
  } catch {
    return sumOf([picture]);
  }
}

export function pngMedia(png: Png, { pictureId }: Character): FileSource['media'] {
  const assets = png.chunks.filter((chunk) => assetNameOf(chunk) !== undefined).map(({ bytes }) => bytes);
  return { pictureId, picture: sumOf(pixelsOf(png)), assets: sumOf(assets) };
}

export function archiveMedia(
  zip: Zip,
  { pictureId, source }: Character,
  picture: Uint8Array | undefined,
): FileSource['media'] {
  const icon = embeddedPath(mainIcon(cardAssets(source?.record ?? {})) ?? {}) ?? '';
  const others = [loreMember(zip).name, icon, sidecarOf(icon)];
  const assets = zip.members
    .filter(({ name, size }) => size > 0 && !others.includes(name))
    .map(({ name, size, crc }) => JSON.stringify([name, size, crc]))
    .sort();
  return {
    ...(picture && { pictureId }),
    picture: picture ? pictureSum(picture) : '',
    assets: sumOf(assets.map((line) => utf8(line))),
  };
}

/** What a card lists besides its main picture, and what its file holds for those. Empty if there is nothing. */
export function assetsSign({ source }: Character): string {
  const listed = cardAssets(source?.record ?? {});
  const icon = mainIcon(listed);
  const others = listed.filter((asset) => asset !== icon);
  return (others.length > 0 ? JSON.stringify(others) : '') + (source?.media?.assets ?? '');
}
