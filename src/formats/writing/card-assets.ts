import type { JsonObject } from '../../model/json';
import { fromBase64, latin1Text, toBase64 } from '../containers/bytes';
import { chunkText, type Png } from '../containers/png';
import { unpackMember, type Zip } from '../containers/zip';
import { withAt } from '../mapping/paths';
import { cardAssets, embeddedPath, mainIcon } from '../reading/read-archive';
import { ASSETS, mapV2Assets } from './risu-assets';
import { assetNameOf } from './write-png';

/** The file that a card came in. */
export interface Holder {
  png?: Png;
  zip?: Zip;
}

/** Each keeps an asset in the new file, and gives its address there. */
export interface AssetStores {
  /** Without it, V3's assets are dropped from the card: RisuAI refuses one that names a missing asset. */
  v3?: (bytes: Uint8Array, asset: JsonObject, index: number) => string;
  /** Without it, RisuAI's V2 assets go into the card itself. */
  v2?: (bytes: Uint8Array) => string;
}

function assetReaders({ png, zip }: Holder): Map<string | undefined, () => Uint8Array | undefined> {
  return new Map<string | undefined, () => Uint8Array | undefined>([
    ...(zip?.members ?? []).map((member) => [member.name, () => unpackMember(member)] as const),
    ...(png?.chunks ?? []).flatMap((chunk) => {
      const name = assetNameOf(chunk);
      return name === undefined ? [] : [[name, () => fromBase64(chunkText(chunk))] as const];
    }),
  ]);
}

const inline = (bytes: Uint8Array): string => latin1Text(toBase64(bytes));

/** Takes a card's assets out of the file that it came in, for another kind of file. */
export function moveAssets(
  card: JsonObject,
  holder: Holder,
  { v3, v2 = inline }: AssetStores = {},
): { card: JsonObject; dropped: number } {
  const readers = assetReaders(holder);
  const assets = cardAssets(card);
  const moved = assets.flatMap((asset, index) => {
    const read = readers.get(embeddedPath(asset));
    if (!read) return [asset];
    const bytes = v3 && read();
    return bytes ? [{ ...asset, uri: v3(bytes, asset, index) }] : [];
  });
  const isMoved = assets.some((asset) => readers.has(embeddedPath(asset)));
  return {
    card: mapV2Assets(isMoved ? withAt(card, ASSETS, moved) : card, (data) => {
      const bytes = readers.get(embeddedPath({ uri: data }))?.();
      return bytes ? v2(bytes) : data;
    }),
    dropped: assets.length - moved.length,
  };
}

/** Makes the picture at `uri` the card's main icon. `freed` is the old one's path, if the card needs it no more. */
export function withMainIcon(
  card: JsonObject,
  uri: string,
  ext: string,
): { card: JsonObject; freed?: string } {
  const assets = cardAssets(card);
  const old = mainIcon(assets);
  const others = assets.filter((asset) => asset !== old);
  const path = old && embeddedPath(old);
  return {
    card: withAt(card, ASSETS, [{ type: 'icon', uri, name: 'main', ext }, ...others]),
    freed: others.some((asset) => embeddedPath(asset) === path) ? undefined : path,
  };
}
