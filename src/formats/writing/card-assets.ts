import type { JsonObject } from '../../model/json';
import { m } from '../../model/words/message';
import { fromBase64, latin1Text, toBase64 } from '../containers/bytes';
import { chunkText, type Png } from '../containers/png';
import { unpackedSize, unpackMember, type Zip } from '../containers/zip';
import { MAX_FILE_BYTES, refuseLargeContents } from '../limits';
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

/** Together they unpack no more than a file can hold, however often the card names one asset. */
function assetReaders({ png, zip }: Holder): Map<string | undefined, () => Uint8Array | undefined> {
  let total = 0;
  function count(bytes: number): void {
    refuseLargeContents(m('The card with its assets'), (total += bytes), MAX_FILE_BYTES);
  }
  const readers = new Map<string | undefined, () => Uint8Array | undefined>();
  for (const member of zip?.members ?? []) {
    readers.set(member.name, () => {
      count(member.size);
      return unpackMember(member);
    });
  }
  for (const chunk of png?.chunks ?? []) {
    const name = assetNameOf(chunk);
    if (name === undefined) continue;
    readers.set(name, () => {
      const text = chunkText(chunk);
      count(text.length);
      return fromBase64(text);
    });
  }
  return readers;
}

const inline = (bytes: Uint8Array): string => latin1Text(toBase64(bytes));

/** Takes a card's assets out of the file that it came in, for another kind of file. */
export function moveAssets(
  card: JsonObject,
  holder: Holder,
  { v3, v2 = inline }: AssetStores = {},
): { card: JsonObject; dropped: number } {
  // A library may hold such an archive from before imports refused it.
  if (v3 && holder.zip) refuseLargeContents(m('The archive'), unpackedSize(holder.zip), MAX_FILE_BYTES);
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
