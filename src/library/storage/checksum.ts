import { borrowUtf8 } from '../../model/support/utf8';

function stir(state: number, word: number, factor: number): number {
  const mixed = Math.imul(state ^ word, factor);
  return Math.imul(mixed ^ (mixed >>> 15), 0x2c1b3c6d);
}

/**
 * 64 bits that tell whether stored bytes have changed or been damaged. It is part of the stored format. It is no defence
 * against forgery, but is many times faster than SHA-256 in script, which is all that plain HTTP would leave us.
 */
export function checksum(bytes: Uint8Array): string {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const wholeWords = bytes.length - (bytes.length % 4);
  // `| 0` keeps the loop in 32-bit integers, without which it can take twice as long.
  const length = bytes.length | 0;
  let high = length;
  let low = ~length;
  for (let at = 0; at < length; at += at < wholeWords ? 4 : 1) {
    const word = at < wholeWords ? view.getInt32(at, true) : view.getUint8(at);
    high = stir(high, word, 0x9e3779b1 | 0);
    low = stir((low + (high >>> 13)) | 0, word, 0x85ebca77 | 0);
  }
  return [high, low].map((half) => (half >>> 0).toString(16).padStart(8, '0')).join('');
}

export function textChecksum(text: string): string {
  return checksum(borrowUtf8(text));
}
