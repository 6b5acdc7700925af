import { crc32 } from '@exodus/bytes/crc.js';
import { zlibSync } from 'fflate';
import { Refusal } from '../../model/refusal';
import { m } from '../../model/words/message';
import { hasSignature, inflate, joinBytes, latin1Bytes, latin1Text, viewOf } from './bytes';

const SIGNATURE = '\x89PNG\r\n\x1a\n';
const TEXT_TYPES = ['tEXt', 'zTXt', 'iTXt'];
export const ZLIB_HEADER_BYTES = 2;

export interface Chunk {
  type: string;
  /** The whole chunk as it is in the file: length, type, data and checksum. */
  bytes: Uint8Array;
  /** The name of a text chunk. */
  keyword?: string;
}

export interface Png {
  /** Up to, but without, the end chunk. */
  chunks: Chunk[];
  /** The end chunk and whatever follows it. Nothing if the file is cut off. */
  end?: Uint8Array;
}

export function isPng(bytes: Uint8Array): boolean {
  return hasSignature(bytes, SIGNATURE);
}

export function chunkData({ bytes }: Chunk): Uint8Array {
  return bytes.subarray(8, -4);
}

/** Takes a PNG or an APNG apart without looking at the picture, so a damaged picture does not hide a card. */
export function readPng(bytes: Uint8Array): Png {
  const view = viewOf(bytes);
  const chunks: Chunk[] = [];
  for (let at = SIGNATURE.length; at + 12 <= bytes.length;) {
    const type = latin1Text(bytes.subarray(at + 4, at + 8));
    if (type === 'IEND') return { chunks, end: bytes.subarray(at) };
    const next = at + 12 + view.getUint32(at);
    if (next > bytes.length || !/^[a-z]{4}$/i.test(type)) break;
    const chunk: Chunk = { type, bytes: bytes.subarray(at, next) };
    if (TEXT_TYPES.includes(type)) {
      const data = chunkData(chunk);
      chunk.keyword = latin1Text(data.subarray(0, Math.max(0, data.indexOf(0))));
    }
    chunks.push(chunk);
    at = next;
  }
  return { chunks };
}

export function hasSoundChecksum({ bytes }: Chunk): boolean {
  return crc32(bytes.subarray(4, -4)) === viewOf(bytes).getUint32(bytes.length - 4);
}

/** The value of a text chunk, unpacked. */
export function chunkText(chunk: Chunk): Uint8Array {
  const { keyword = '' } = chunk;
  const part = m('The PNG’s “{keyword}” chunk', { keyword });
  const rest = chunkData(chunk).subarray(keyword.length + 1);
  if (chunk.type === 'tEXt') return rest;
  if (chunk.type === 'zTXt') return inflate(rest.subarray(1 + ZLIB_HEADER_BYTES), part);
  // An iTXt chunk has a flag, a method, a language and a translated keyword before its text.
  const start = rest.indexOf(0, rest.indexOf(0, 2) + 1) + 1;
  if (start < 4) throw new Refusal(m('The PNG’s “{keyword}” chunk is damaged.', { keyword }));
  return rest[0] ? inflate(rest.subarray(start + ZLIB_HEADER_BYTES), part) : rest.subarray(start);
}

export function makeChunk(type: string, data: Uint8Array): Chunk {
  const bytes = joinBytes([new Uint8Array(4), latin1Bytes(type), data, new Uint8Array(4)]);
  viewOf(bytes).setUint32(0, data.length);
  viewOf(bytes).setUint32(bytes.length - 4, crc32(bytes.subarray(4, -4)));
  return { type, bytes };
}

export function textChunk(keyword: string, text: Uint8Array, type = 'tEXt'): Chunk {
  const head = latin1Bytes(keyword + '\0'.repeat(type === 'iTXt' ? 5 : type === 'zTXt' ? 2 : 1));
  return { ...makeChunk(type, joinBytes([head, type === 'zTXt' ? zlibSync(text) : text])), keyword };
}

export function writePng({ chunks, end }: Png): Uint8Array<ArrayBuffer> {
  return joinBytes([
    latin1Bytes(SIGNATURE),
    ...chunks.map((chunk) => chunk.bytes),
    end ?? makeChunk('IEND', new Uint8Array()).bytes,
  ]);
}

const [CARD_WIDTH, CARD_HEIGHT] = [400, 600];

/** A slate-blue picture in a card's usual proportions, for a card that has none. */
export function plainPng(): Png {
  const header = Uint8Array.of(0, 0, 0, 0, 0, 0, 0, 0, 8, 3, 0, 0, 0);
  viewOf(header).setUint32(0, CARD_WIDTH);
  viewOf(header).setUint32(4, CARD_HEIGHT);
  // Each row starts with a byte for its filter.
  const rows = new Uint8Array((CARD_WIDTH + 1) * CARD_HEIGHT);
  return {
    chunks: [
      makeChunk('IHDR', header),
      makeChunk('PLTE', Uint8Array.of(0x4a, 0x5a, 0x78)),
      makeChunk('IDAT', zlibSync(rows)),
    ],
  };
}
