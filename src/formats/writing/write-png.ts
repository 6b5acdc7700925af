import type { Json } from '../../model/json';
import { jsonText } from '../../model/long-numbers';
import { toBase64, utf8 } from '../containers/bytes';
import { textChunk, writePng, type Chunk, type Png } from '../containers/png';
import { dataKeywordOf, type DataKeyword } from '../reading/read-png';

const ASSET_PREFIX = /^chara-ext-asset_:?/;

/** The name by which a card refers to the asset in a chunk, if it holds one. */
export function assetNameOf({ keyword = '' }: Chunk): string | undefined {
  return ASSET_PREFIX.test(keyword) ? keyword.replace(ASSET_PREFIX, '') : undefined;
}

export function assetChunk(name: string, bytes: Uint8Array): Chunk {
  return textChunk(`chara-ext-asset_:${name}`, toBase64(bytes));
}

/** The picture alone. One that an author picks may itself be a card. */
export function barePicture(png: Png): Png {
  return {
    ...png,
    chunks: png.chunks.filter((chunk) => !dataKeywordOf(chunk) && assetNameOf(chunk) === undefined),
  };
}

/**
 * Replaces the data in a picture, and leaves every other chunk as it is. With `keepsStyle`, a chunk keeps its kind
 * and the spelling of its name; otherwise it is plain `tEXt`, which every app reads.
 */
export function pngWithData(
  png: Png,
  data: ReadonlyMap<DataKeyword, Json>,
  keepsStyle: boolean,
): Uint8Array<ArrayBuffer> {
  const waiting = new Map(data);
  const write = (keyword: DataKeyword, old?: Chunk): Chunk[] => {
    const value = waiting.get(keyword);
    waiting.delete(keyword);
    const style = keepsStyle ? old : undefined;
    return value === undefined
      ? []
      : [textChunk(style?.keyword ?? keyword, toBase64(utf8(jsonText(value))), style?.type)];
  };
  const chunks = png.chunks.flatMap((chunk) => {
    const keyword = dataKeywordOf(chunk);
    const isOtherApps = (keyword === 'naidata') !== data.has('naidata');
    return keyword && !(isOtherApps && keepsStyle) ? write(keyword, chunk) : [chunk];
  });
  return writePng({
    ...png,
    chunks: chunks.concat([...waiting.keys()].flatMap((keyword) => write(keyword))),
  });
}
