import { unzlibSync, zlibSync } from 'fflate';
import { expect, it } from 'vitest';
import { latin1Bytes } from './bytes';
import { barePng } from './picture-metadata';
import { chunkData, makeChunk } from './png';

const SIDE = 16;
const INDEXES = Array.from({ length: SIDE }, (_, index) => index);
const pixelAt = (x, y, alpha) => [x * 9, y * 7, x + y, alpha];

/** A picture with a text in the lowest bit of their alpha. Each row is stored as its difference from the last. */
function pictureHiding(text) {
  const bits = [...latin1Bytes(text)].flatMap((byte) =>
    [7, 6, 5, 4, 3, 2, 1, 0].map((at) => (byte >> at) & 1),
  );
  const rowAt = (y) => INDEXES.flatMap((x) => pixelAt(x, y, 254 + (bits[x * SIDE + y] ?? 1)));
  const rows = INDEXES.flatMap((y) => [2, ...rowAt(y).map((byte, at) => byte - (y ? rowAt(y - 1)[at] : 0))]);
  const header = Uint8Array.of(0, 0, 0, SIDE, 0, 0, 0, SIDE, 8, 6, 0, 0, 0);
  return { chunks: [makeChunk('IHDR', header), makeChunk('IDAT', zlibSync(Uint8Array.from(rows)))] };
}

it('wipes a prompt out of the alpha channel, and keeps the colours', () => {
  const { chunks } = barePng(pictureHiding('stealth_pnginfo a prompt'));
  const opaque = INDEXES.flatMap((y) => [0, ...INDEXES.flatMap((x) => pixelAt(x, y, 255))]);
  expect([...unzlibSync(chunkData(chunks[1]))]).toEqual(opaque);
});

it('leaves the pixels of any other picture as they are', () => {
  const png = pictureHiding('an ordinary alpha');
  expect(barePng(png)).toEqual(png);
});
