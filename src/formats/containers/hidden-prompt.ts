// NovelAI, and add-ons for Stable Diffusion, also write a picture's prompt into the lowest bits of its pixels, where
// it outlasts the removal of metadata. It runs down the columns, in the alpha or the colours, after a signature.
import { zlibSync } from 'fflate';
import { Refusal } from '../../model/refusal';
import { m } from '../../model/words/message';
import { inflate, joinBytes, viewOf } from './bytes';
import { chunkData, makeChunk, ZLIB_HEADER_BYTES, type Png } from './png';

const SIGNATURE = 'stealth_';
const [RGB, RGBA] = [2, 6];
const [ALPHA_CHANNEL, COLOUR_CHANNELS] = [[3], [0, 1, 2]];

/** A PNG's rows, each after the byte that names its filter. */
interface Pixels {
  bytes: Uint8Array;
  height: number;
  pixelBytes: number;
  rowBytes: number;
}

function predicted(filter: number | undefined, left: number, up: number, upLeft: number): number {
  if (filter === 1) return left;
  if (filter === 2) return up;
  if (filter === 3) return (left + up) >> 1;
  const [fromLeft, fromUp] = [Math.abs(up - upLeft), Math.abs(left - upLeft)];
  const fromUpLeft = Math.abs(left + up - 2 * upLeft);
  if (fromLeft <= fromUp && fromLeft <= fromUpLeft) return left;
  return fromUp <= fromUpLeft ? up : upLeft;
}

/** Changes the rows in place. */
function unfilter({ bytes, height, pixelBytes, rowBytes }: Pixels): void {
  for (let start = 0; start < height * rowBytes; start += rowBytes) {
    const filter = bytes[start];
    bytes[start] = 0;
    for (let at = start + 1; filter && at < start + rowBytes; at++) {
      const hasLeft = at - pixelBytes > start;
      const left = hasLeft ? (bytes[at - pixelBytes] ?? 0) : 0;
      const up = start > 0 ? (bytes[at - rowBytes] ?? 0) : 0;
      const upLeft = hasLeft && start > 0 ? (bytes[at - rowBytes - pixelBytes] ?? 0) : 0;
      bytes[at] = (bytes[at] ?? 0) + predicted(filter, left, up, upLeft);
    }
  }
}

/** Nothing for a damaged picture, or for a kind that these tools do not write. */
function pixelsOf({ chunks }: Png): Pixels | undefined {
  const header = chunks[0]?.type === 'IHDR' ? chunkData(chunks[0]) : new Uint8Array();
  const [bitDepth, colourType, , , isInterlaced] = header.slice(8);
  if (bitDepth !== 8 || isInterlaced !== 0) return undefined;
  if (colourType !== RGB && colourType !== RGBA) return undefined;
  const [pixelBytes, height] = [colourType === RGB ? 3 : 4, viewOf(header).getUint32(4)];
  const rowBytes = 1 + viewOf(header).getUint32(0) * pixelBytes;
  const packed = joinBytes(chunks.filter(({ type }) => type === 'IDAT').map(chunkData));
  try {
    const bytes = inflate(packed.subarray(ZLIB_HEADER_BYTES), m('The picture'), height * rowBytes);
    return bytes.length === height * rowBytes ? { bytes, height, pixelBytes, rowBytes } : undefined;
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

function isSigned({ bytes, height, pixelBytes, rowBytes }: Pixels, channels: readonly number[]): boolean {
  for (let bit = 0; bit < SIGNATURE.length * 8; bit++) {
    const pixel = Math.floor(bit / channels.length);
    const at = (pixel % height) * rowBytes + 1 + Math.floor(pixel / height) * pixelBytes;
    const found = (bytes[at + (channels[bit % channels.length] ?? 0)] ?? 0) & 1;
    if (found !== ((SIGNATURE.charCodeAt(bit >> 3) >> (7 - (bit % 8))) & 1)) return false;
  }
  return true;
}

/** Sets those bits where they hold a prompt, which no eye can tell. Any other picture is given back as it is. */
export function withoutHiddenPrompt(png: Png): Png {
  const pixels = pixelsOf(png);
  if (!pixels) return png;
  unfilter(pixels);
  const { bytes, pixelBytes, rowBytes } = pixels;
  const places = pixelBytes === 4 ? [ALPHA_CHANNEL, COLOUR_CHANNELS] : [COLOUR_CHANNELS];
  const channels = places.filter((place) => isSigned(pixels, place)).flat();
  if (channels.length === 0) return png;
  for (let start = 0; start < bytes.length; start += rowBytes)
    for (let at = start + 1; at < start + rowBytes; at += pixelBytes)
      for (const channel of channels) bytes[at + channel] = (bytes[at + channel] ?? 0) | 1;
  const first = png.chunks.findIndex(({ type }) => type === 'IDAT');
  const others = png.chunks.filter(({ type }) => type !== 'IDAT');
  return { ...png, chunks: others.toSpliced(first, 0, makeChunk('IDAT', zlibSync(bytes))) };
}
