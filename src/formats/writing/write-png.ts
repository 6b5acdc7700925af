import type { Json } from '../../model/json';
import { jsonText } from '../../model/support/long-numbers';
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

export interface PngStyle {
  /** A chunk keeps its kind and the spelling of its name. Otherwise it is plain `tEXt`, which every app reads. */
  keepsStyle: boolean;
  /** Otherwise `chara` becomes the first text chunk, which is the only one that Agnai reads. */
  keepsOrder: boolean;
}

function withCharaFirst(chunks: Chunk[]): Chunk[] {
  const chara = chunks.find((chunk) => dataKeywordOf(chunk) === 'chara');
  const first = chunks.findIndex(({ keyword }) => keyword !== undefined);
  return chara ? chunks.filter((chunk) => chunk !== chara).toSpliced(first, 0, chara) : chunks;
}

/** Replaces the data in a picture, and leaves every other chunk as it is. With no data, a keyword's first chunk stays. */
export function pngWithData(
  png: Png,
  data: ReadonlyMap<DataKeyword, Json | undefined>,
  { keepsStyle, keepsOrder }: PngStyle,
): Uint8Array<ArrayBuffer> {
  const waiting = new Set(data.keys());
  const write = (keyword: DataKeyword, old?: Chunk): Chunk[] => {
    if (!waiting.delete(keyword)) return [];
    const value = data.get(keyword);
    if (value === undefined) return old ? [old] : [];
    const style = keepsStyle ? old : undefined;
    return [textChunk(style?.keyword ?? keyword, toBase64(utf8(jsonText(value))), style?.type)];
  };
  const replaced = png.chunks.flatMap((chunk) => {
    const keyword = dataKeywordOf(chunk);
    const isOtherApps = (keyword === 'naidata') !== data.has('naidata');
    return keyword && !(isOtherApps && keepsStyle) ? write(keyword, chunk) : [chunk];
  });
  const chunks = replaced.concat([...waiting].flatMap((keyword) => write(keyword)));
  return writePng({ ...png, chunks: keepsOrder ? chunks : withCharaFirst(chunks) });
}
