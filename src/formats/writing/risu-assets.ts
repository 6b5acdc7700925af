// RisuAI reads a V2 card's assets only from `extensions.risuai`, and a V3 card's only from `assets`.
import { isJsonObject, type Json, type JsonObject } from '../../model/json';
import { getAt, objectAt, withAt, type Path } from '../mapping/paths';
import { cardAssets, embeddedPath } from '../reading/read-archive';

export const ASSETS = ['data', 'assets'];
const RISU = ['data', 'extensions', 'risuai'];
const VOICE = [...RISU, 'vits'];

/** The V2 lists, whose rows are a name, the data and perhaps a file's ending, each with its type in V3. */
const LISTS = [
  { path: [...RISU, 'emotions'], type: 'emotion' },
  { path: [...RISU, 'additionalAssets'], type: 'x-risu-asset' },
];

function listAt(card: JsonObject, path: Path): Json[] {
  const list = getAt(card, path);
  return Array.isArray(list) ? list : [];
}

const isAssetRow = (row: Json): row is [Json, string, ...Json[]] =>
  Array.isArray(row) && typeof row[1] === 'string';

export function hasVoice(card: JsonObject): boolean {
  return Object.keys(objectAt(card, VOICE) ?? {}).length > 0;
}

/** Rewrites the data of each V2 asset, which is `__asset:` and a name, or else base64. */
export function mapV2Assets(card: JsonObject, rewrite: (data: string) => string): JsonObject {
  let next = card;
  for (const { path } of LISTS) {
    const rows = getAt(card, path);
    if (!Array.isArray(rows)) continue;
    const rewritten = rows.map((row) => (isAssetRow(row) ? row.with(1, rewrite(row[1])) : row));
    next = withAt(next, path, rewritten);
  }
  const voice = objectAt(card, VOICE);
  if (!voice) return next;
  const files = Object.entries(voice).map(
    ([name, data]) => [name, typeof data === 'string' ? rewrite(data) : data] as const,
  );
  return withAt(next, VOICE, Object.fromEntries(files));
}

export function withV3Assets(card: JsonObject): JsonObject {
  let next = card;
  for (const { path, type } of LISTS) {
    const rows = listAt(card, path);
    if (rows.length === 0 || !rows.every(isAssetRow)) continue;
    const assets = rows.map(([name, data, fileName]) => ({
      type,
      uri: embeddedPath({ uri: data }) ? data : `data:application/octet-stream;base64,${data}`,
      name,
      ext: (typeof fileName === 'string' && fileName.replace(/^.*\./, '')) || 'png',
    }));
    next = withAt(withAt(next, path, undefined), ASSETS, [...listAt(next, ASSETS), ...assets]);
  }
  return next;
}

function v2DataOf(asset: JsonObject): string | undefined {
  const path = embeddedPath(asset);
  if (path !== undefined) return `__asset:${path}`;
  return typeof asset.uri === 'string' ? /^data:[^,]*;base64,(.*)/s.exec(asset.uri)?.[1] : undefined;
}

export function withV2Assets(card: JsonObject): JsonObject {
  let next = card;
  for (const { path, type } of LISTS) {
    const fits = (asset: Json): boolean =>
      isJsonObject(asset) && asset.type === type && v2DataOf(asset) !== undefined;
    const rows = cardAssets(card)
      .filter(fits)
      .map((asset): Json[] => {
        const row = [asset.name ?? '', v2DataOf(asset) ?? ''];
        return type === 'emotion' ? row : [...row, asset.ext ?? ''];
      });
    if (rows.length === 0) continue;
    const rest = listAt(next, ASSETS).filter((asset) => !fits(asset));
    next = withAt(withAt(next, ASSETS, rest), path, [...listAt(card, path), ...rows]);
  }
  return next;
}
