import { toBase64 as base64Text } from '@exodus/bytes/base64.js';
import { Inflate } from 'fflate';
import { Refusal } from '../../model/refusal';
import { m, type Message } from '../../model/words/message';
import { MAX_PART_BYTES, refuseLargeContents } from '../limits';

export function viewOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
}

export function joinBytes(parts: readonly Uint8Array[]): Uint8Array<ArrayBuffer> {
  const joined = new Uint8Array(parts.reduce((sum, part) => sum + part.length, 0));
  let at = 0;
  for (const part of parts) {
    joined.set(part, at);
    at += part.length;
  }
  return joined;
}

export function sameBytes(a: Uint8Array, b: Uint8Array | undefined): boolean {
  return a.length === b?.length && a.every((byte, at) => byte === b[at]);
}

export function utf8(text: string): Uint8Array<ArrayBuffer> {
  return new TextEncoder().encode(text);
}

/** One character for each byte. `TextDecoder` has no such encoding: its "latin1" is Windows-1252. */
export function latin1Text(bytes: Uint8Array): string {
  let text = '';
  for (let at = 0; at < bytes.length; at += 8192) {
    text += Reflect.apply(String.fromCharCode, null, bytes.subarray(at, at + 8192)) as string;
  }
  return text;
}

export function latin1Bytes(text: string): Uint8Array {
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return bytes;
}

export function hasSignature(bytes: Uint8Array, signature: string, at = 0): boolean {
  return latin1Text(bytes.subarray(at, at + signature.length)) === signature;
}

export function toBase64(bytes: Uint8Array): Uint8Array {
  return utf8(base64Text(bytes));
}

/** Takes the URL-safe alphabet and missing padding too. Nothing if the text is not base64. */
export function fromBase64(text: Uint8Array): Uint8Array | undefined {
  try {
    return latin1Bytes(
      atob(
        new TextDecoder('utf-8', { ignoreBOM: true }).decode(text).replaceAll('-', '+').replaceAll('_', '/'),
      ),
    );
  } catch {
    return undefined;
  }
}

/** Deflate expands about 1,000 times at most, so a slice of this size cannot overshoot the limit by much. */
const INFLATE_SLICE_BYTES = 16_384;

/** Unpacks raw deflate data, and gives up as soon as it passes the limit. `part` names the data in a refusal. */
export function inflate(packed: Uint8Array, part: Message, expectedBytes = Infinity): Uint8Array {
  const pieces: Uint8Array[] = [];
  let size = 0;
  const stream = new Inflate((piece) => {
    size += piece.length;
    pieces.push(piece);
  });
  for (let at = 0; at < packed.length; at += INFLATE_SLICE_BYTES) {
    const end = at + INFLATE_SLICE_BYTES;
    try {
      stream.push(packed.subarray(at, end), end >= packed.length);
    } catch {
      throw new Refusal(m('{part} is damaged, and cannot be unpacked.', { part }));
    }
    refuseLargeContents(part, size, MAX_PART_BYTES);
    if (size > expectedBytes)
      throw new Refusal(m('{part} unpacks to a larger size than the archive says.', { part }));
  }
  return joinBytes(pieces);
}
