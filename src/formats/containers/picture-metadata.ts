// A picture's file may say who made it, where, and with what prompt. Each stripper keeps only what is drawn.
import { hasSignature, joinBytes, latin1Bytes, latin1Text, viewOf } from './bytes';
import { withoutHiddenPrompt } from './hidden-prompt';
import { pictureType, type PictureType } from './pictures';
import { readPng, writePng, type Png } from './png';

/** Pixels, colours and animation. */
const PNG_PARTS = /^(IHDR|PLTE|IDAT|tRNS|cHRM|gAMA|iCCP|sBIT|sRGB|cICP|mDCV|cLLI|bKGD|pHYs|acTL|fcTL|fdAT)$/;

export function barePng({ chunks }: Png): Png {
  return withoutHiddenPrompt({ chunks: chunks.filter(({ type }) => PNG_PARTS.test(type)) });
}

const [APP0, APP1, APP2, APP14, APP15] = [0xe0, 0xe1, 0xe2, 0xee, 0xef];
const [COMMENT, START_OF_SCAN, END_OF_IMAGE] = [0xfe, 0xda, 0xd9];
const JPEG_PARTS = new Map([
  [APP0, 'JFIF\0'],
  [APP2, 'ICC_PROFILE'],
  [APP14, 'Adobe'],
]);
const ORIENTATION_TAG = 0x112;

/** An Exif segment that says only which way is up, if this one says it. A photo would lie on its side without it. */
function orientationOf(segment: Uint8Array): Uint8Array[] {
  const tiff = segment.subarray(10);
  if (!hasSignature(segment, 'Exif\0', 4) || tiff.length < 8) return [];
  const [view, isLittle] = [viewOf(tiff), hasSignature(tiff, 'II')];
  const first = view.getUint32(4, isLittle) + 2;
  const count = first <= tiff.length ? view.getUint16(first - 2, isLittle) : 0;
  for (let at = first; at < first + count * 12 && at + 12 <= tiff.length; at += 12) {
    if (view.getUint16(at, isLittle) !== ORIENTATION_TAG) continue;
    const value = String.fromCharCode(view.getUint16(at + 8, isLittle));
    return [
      latin1Bytes(
        `\xff\xe1\0\x22Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0${value}\0\0\0\0\0\0`,
      ),
    ];
  }
  return [];
}

/** In a scan, 0xff before a zero or a restart marker is part of the data. */
function endOfScan(bytes: Uint8Array, start: number): number {
  for (let at = bytes.indexOf(0xff, start); at >= 0; at = bytes.indexOf(0xff, at + 1)) {
    const next = bytes[at + 1] ?? 0;
    if (next !== 0 && (next < 0xd0 || next > 0xd7)) return at;
  }
  return bytes.length;
}

function bareJpeg(bytes: Uint8Array): Uint8Array {
  const parts = [bytes.subarray(0, 2)];
  for (let at = 2; at + 4 <= bytes.length && bytes[at] === 0xff && bytes[at + 1] !== END_OF_IMAGE;) {
    const marker = bytes[at + 1] ?? 0;
    if (marker === 0xff) {
      at++;
      continue;
    }
    const headEnd = at + 2 + viewOf(bytes).getUint16(at + 2);
    const segment = bytes.subarray(at, marker === START_OF_SCAN ? endOfScan(bytes, headEnd) : headEnd);
    const isExtra = marker === COMMENT || (marker >= APP0 && marker <= APP15);
    const name = JPEG_PARTS.get(marker);
    if (!isExtra || (name && hasSignature(segment, name, 4))) parts.push(segment);
    else if (marker === APP1) parts.push(...orientationOf(segment));
    at += segment.length;
  }
  return joinBytes([...parts, Uint8Array.of(0xff, END_OF_IMAGE)]);
}

const WEBP_PARTS = /^(VP8[ LX]|ALPH|ANIM|ANMF|ICCP)$/;
const WEBP_EXIF_AND_XMP_FLAGS = 0b1100;

function bareWebp(bytes: Uint8Array): Uint8Array {
  const parts = [bytes.subarray(0, 12)];
  for (let at = 12; at + 8 <= bytes.length;) {
    const size = viewOf(bytes).getUint32(at + 4, true);
    const chunk = bytes.subarray(at, at + 8 + size + (size % 2));
    if (WEBP_PARTS.test(latin1Text(chunk.subarray(0, 4)))) parts.push(chunk);
    at += chunk.length;
  }
  const bare = joinBytes(parts);
  viewOf(bare).setUint32(4, bare.length - 8, true);
  if (hasSignature(bare, 'VP8X', 12)) bare[20] = (bare[20] ?? 0) & ~WEBP_EXIF_AND_XMP_FLAGS;
  return bare;
}

const [GIF_EXTENSION, GIF_IMAGE, GIF_TRAILER] = [0x21, 0x2c, 0x3b];
/** A frame's timing, the count of loops, and the colour profile. */
const GIF_PARTS = ['!\xf9', '!\xff\x0bNETSCAPE', '!\xff\x0bICCRGBG1'];

function bareGif(bytes: Uint8Array): Uint8Array {
  const paletteBytes = (flags = 0): number => (flags & 0x80 ? 6 << (flags & 7) : 0);
  let at = 13 + paletteBytes(bytes[10]);
  const parts = [bytes.subarray(0, at)];
  while (bytes[at] === GIF_EXTENSION || bytes[at] === GIF_IMAGE) {
    const isImage = bytes[at] === GIF_IMAGE;
    let end = at + (isImage ? 11 + paletteBytes(bytes[at + 9]) : 2);
    while (bytes[end]) end += (bytes[end] ?? 0) + 1;
    const block = bytes.subarray(at, end + 1);
    if (isImage || GIF_PARTS.some((start) => hasSignature(block, start))) parts.push(block);
    at = end + 1;
  }
  return joinBytes([...parts, Uint8Array.of(GIF_TRAILER)]);
}

/** The contents of each box of one type, as views of the same bytes. */
function boxesIn(bytes: Uint8Array, type: string): Uint8Array[] {
  const found: Uint8Array[] = [];
  for (let at = 0; at + 8 <= bytes.length;) {
    const size = viewOf(bytes).getUint32(at);
    if (size < 8) break;
    if (hasSignature(bytes, type, at + 4)) found.push(bytes.subarray(at + 8, at + size));
    at += size;
  }
  return found;
}

/** Reads big-endian numbers of any width, one after another. */
function numberReader(bytes: Uint8Array): (width: number) => number {
  let at = 0;
  return (width) => bytes.subarray(at, (at += width)).reduce((value, byte) => value * 256 + byte, 0);
}

/** Gives the Exif and XMP items a type that no decoder looks at, and returns their ids. */
function retireMetadataItems(list: Uint8Array): Set<number> {
  const ids = new Set<number>();
  for (const item of boxesIn(list.subarray(list[0] ? 8 : 6), 'infe')) {
    const idBytes = item[0] === 3 ? 4 : 2;
    const typeAt = 6 + idBytes;
    if (!hasSignature(item, 'Exif', typeAt) && !hasSignature(item, 'mime', typeAt)) continue;
    ids.add(numberReader(item.subarray(4))(idBytes));
    item.fill(0, typeAt).set(latin1Bytes('skip'), typeAt);
  }
  return ids;
}

/** The metadata is blanked where it lies, because the file is full of offsets. */
function bareAvif(original: Uint8Array): Uint8Array {
  const bytes = Uint8Array.from(original);
  const meta = boxesIn(bytes, 'meta')[0]?.subarray(4) ?? new Uint8Array();
  const [[list], [places], [inner]] = [boxesIn(meta, 'iinf'), boxesIn(meta, 'iloc'), boxesIn(meta, 'idat')];
  if (!list || !places) return bytes;
  const ids = retireMetadataItems(list);
  const read = numberReader(places);
  const [version, , sizes, moreSizes] = [read(1), read(3), read(1), read(1)];
  const idBytes = version < 2 ? 2 : 4;
  for (let items = Math.min(read(idBytes), places.length); items > 0; items--) {
    const [id, method, , base] = [read(idBytes), read(version > 0 ? 2 : 0), read(2), read(moreSizes >> 4)];
    for (let extents = Math.min(read(2), places.length); extents > 0; extents--) {
      const [, offset, length] = [read(version > 0 ? moreSizes & 15 : 0), read(sizes >> 4), read(sizes & 15)];
      if (ids.has(id)) (method === 1 ? inner : bytes)?.fill(0, base + offset, base + offset + length);
    }
  }
  return bytes;
}

const STRIPPERS: Record<PictureType, (bytes: Uint8Array) => Uint8Array> = {
  png: (bytes) => writePng(barePng(readPng(bytes))),
  jpeg: bareJpeg,
  webp: bareWebp,
  gif: bareGif,
  avif: bareAvif,
};

/** The same picture without its metadata or any card that it holds. */
export function barePicture(bytes: Uint8Array): Uint8Array {
  const type = pictureType(bytes);
  return type ? STRIPPERS[type](bytes) : bytes;
}
