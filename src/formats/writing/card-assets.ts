import type { JsonObject } from '../../model/json';
import { fromBase64 } from '../containers/bytes';
import { pictureType } from '../containers/pictures';
import { chunkText, type Png } from '../containers/png';
import { unpackMember, type Zip } from '../containers/zip';
import { withAt } from '../mapping/paths';
import { cardAssets, embeddedPath, mainIcon } from '../reading/read-archive';
import { assetNameOf } from './write-png';

/** The file that a card came in. */
export interface Holder {
  png?: Png;
  zip?: Zip;
}

const ASSETS = ['data', 'assets'];

function assetReaders({ png, zip }: Holder): Map<string | undefined, () => Uint8Array | undefined> {
  return new Map<string | undefined, () => Uint8Array | undefined>([
    ...(zip?.members ?? []).map((member) => [member.name, () => unpackMember(member)] as const),
    ...(png?.chunks ?? []).flatMap((chunk) => {
      const name = assetNameOf(chunk);
      return name === undefined ? [] : [[name, () => fromBase64(chunkText(chunk))] as const];
    }),
  ]);
}

/**
 * Takes a card's assets out of the file that it came in, for another kind of file. `store` keeps one, and gives its
 * new address. Without it, the assets are dropped from the card: RisuAI refuses one that names a missing asset.
 */
export function moveAssets(
  card: JsonObject,
  holder: Holder,
  store?: (bytes: Uint8Array, index: number, asset: JsonObject) => string,
): { card: JsonObject; dropped: number } {
  const readers = assetReaders(holder);
  const assets = cardAssets(card);
  let isMoved = false;
  const moved = assets.flatMap((asset, index) => {
    const read = readers.get(embeddedPath(asset));
    if (!read) return [asset];
    isMoved = true;
    const bytes = store && read();
    return bytes ? [{ ...asset, uri: store(bytes, index, asset) }] : [];
  });
  return { card: isMoved ? withAt(card, ASSETS, moved) : card, dropped: assets.length - moved.length };
}

/** Makes a picture the card's main icon, at a path in its archive. */
export function withMainIcon(card: JsonObject, picture: Uint8Array): { card: JsonObject; path: string } {
  const ext = pictureType(picture) ?? 'png';
  const path = `assets/icon/images/main.${ext}`;
  const assets = cardAssets(card);
  const old = mainIcon(assets);
  const others = assets.filter((asset) => asset !== old || asset.name !== 'main');
  return {
    card: withAt(card, ASSETS, [{ type: 'icon', uri: `embeded://${path}`, name: 'main', ext }, ...others]),
    path,
  };
}
