// TavernAI kept a card in a WebP's Exif, as its UserComment: JSON, or the bytes of that in decimal with commas.
import { Refusal } from '../../model/refusal';
import { m } from '../../model/words/message';
import { hasSignature, joinBytes, latin1Text, utf8, viewOf } from './bytes';

const [USER_COMMENT, EXIF_DIRECTORY] = [0x9286, 0x8769];
const CHARSET = 'ASCII\0\0\0';
const [COMMA, ZERO] = [0x2c, 0x30];

/** Where a comment is. The chunk and `tiffAt` count from the file's start, the others from the TIFF block's. */
interface Comment {
  chunkAt: number;
  chunkEnd: number;
  tiffAt: number;
  isLittle: boolean;
  tagAt: number;
  start: number;
  end: number;
  text: Uint8Array;
}

function refuseDamaged(): never {
  throw new Refusal(m('The card in this WebP is cut off or damaged.'));
}

function findTag(view: DataView, isLittle: boolean, directory: number, tag: number): number | undefined {
  const count = directory + 2 <= view.byteLength ? view.getUint16(directory, isLittle) : 0;
  const end = Math.min(directory + 2 + count * 12, view.byteLength);
  for (let at = directory + 2; at + 12 <= end; at += 12) if (view.getUint16(at, isLittle) === tag) return at;
  return undefined;
}

function commentIn(bytes: Uint8Array, chunkAt: number, chunkEnd: number): Comment | undefined {
  const tiffAt = chunkAt + (hasSignature(bytes, 'Exif\0\0', chunkAt + 8) ? 14 : 8);
  const tiff = bytes.subarray(tiffAt, chunkEnd);
  if (tiff.length < 8) return undefined;
  const [view, isLittle] = [viewOf(tiff), hasSignature(tiff, 'II')];
  const first = view.getUint32(4, isLittle);
  const pointer = findTag(view, isLittle, first, EXIF_DIRECTORY);
  const tagAt =
    findTag(view, isLittle, first, USER_COMMENT) ??
    (pointer && findTag(view, isLittle, view.getUint32(pointer + 8, isLittle), USER_COMMENT));
  if (!tagAt) return undefined;
  const [length, start] = [view.getUint32(tagAt + 4, isLittle), view.getUint32(tagAt + 8, isLittle)];
  if (length <= CHARSET.length) return undefined;
  if (start + length > tiff.length) refuseDamaged();
  const hasCharset = hasSignature(tiff, CHARSET, start) || tiff[start] === 0;
  const padded = tiff.subarray(start + (hasCharset ? CHARSET.length : 0), start + length);
  const text = padded.subarray(0, padded.findLastIndex((byte) => byte > 0x20) + 1);
  return { chunkAt, chunkEnd, tiffAt, isLittle, tagAt, start, end: start + length, text };
}

function findComment(bytes: Uint8Array): Comment | undefined {
  for (let at = 12; at + 8 <= bytes.length;) {
    const size = viewOf(bytes).getUint32(at + 4, true);
    if (hasSignature(bytes, 'EXIF', at)) return commentIn(bytes, at, at + 8 + size);
    at += 8 + size + (size % 2);
  }
  return undefined;
}

const isDecimal = (text: Uint8Array): boolean => /^\d{1,3}, ?\d/.test(latin1Text(text.subarray(0, 8)));

function fromDecimal(text: Uint8Array): Uint8Array {
  const bytes = new Uint8Array(text.length);
  let [count, value] = [0, 0];
  for (const byte of text) {
    if (byte === COMMA) [bytes[count++], value] = [value, 0];
    else if (byte !== 0x20) value = value * 10 + byte - ZERO;
    if (value > 0xff || (byte !== COMMA && byte !== 0x20 && (byte < ZERO || byte > ZERO + 9)))
      refuseDamaged();
  }
  bytes[count] = value;
  return bytes.subarray(0, count + 1);
}

/** The JSON text in a WebP, as bytes. Nothing if it has no comment, or one that is no JSON. */
export function webpCard(bytes: Uint8Array): Uint8Array | undefined {
  const text = findComment(bytes)?.text;
  const json = text && isDecimal(text) ? fromDecimal(text) : text;
  return json && /^\s*\{/.test(latin1Text(json.subarray(0, 16))) ? json : undefined;
}

/** The same picture and Exif with another card, written as the old one was. Nothing is left of that. */
export function withWebpCard(bytes: Uint8Array, json: Uint8Array): Uint8Array<ArrayBuffer> {
  const { chunkAt, chunkEnd, tiffAt, isLittle, tagAt, start, end, text } =
    findComment(bytes) ?? refuseDamaged();
  const comment = joinBytes([utf8(CHARSET), isDecimal(text) ? utf8(json.join()) : json]);
  const isLast = tiffAt + end >= chunkEnd - 1 && start > tagAt;
  const tiff = joinBytes([bytes.subarray(tiffAt, isLast ? tiffAt + start : chunkEnd)]).fill(0, start, end);
  viewOf(tiff).setUint32(tagAt + 4, comment.length, isLittle);
  viewOf(tiff).setUint32(tagAt + 8, tiff.length, isLittle);
  const size = tiffAt - chunkAt - 8 + tiff.length + comment.length;
  const rest = bytes.subarray(chunkEnd + ((chunkEnd - chunkAt) % 2));
  const file = joinBytes([bytes.subarray(0, tiffAt), tiff, comment, new Uint8Array(size % 2), rest]);
  viewOf(file).setUint32(chunkAt + 4, size, true);
  viewOf(file).setUint32(4, file.length - 8, true);
  return file;
}
