// Each kind of picture, with a prompt wherever that kind keeps one, and as it should be without.
import { latin1Bytes } from '../containers/bytes';
import { makeChunk, plainPng, textChunk, writePng } from '../containers/png';

export const PROMPT = 'a secret prompt';

const char = String.fromCharCode;
const big = (value, width = 4) =>
  Array.from({ length: width }, (_, at) => char((value >> (8 * (width - at - 1))) & 255)).join('');
const little = (value, width = 4) => [...big(value, width)].reverse().join('');
const pair = (tagged, bare) => ({ tagged: latin1Bytes(tagged), bare: latin1Bytes(bare) });

const { chunks } = plainPng();
const prompt = latin1Bytes(PROMPT);
const texts = ['tEXt', 'zTXt', 'iTXt'].map((type) => textChunk('parameters', prompt, type));
const end = writePng({ chunks: [] }).subarray(8);

const segment = (marker, data) => `\xff${char(marker)}${big(data.length + 2, 2)}${data}`;
const JFIF = `\xff\xd8${segment(0xe0, 'JFIF\0\x01')}`;
const SCAN = `${segment(0xdb, 'table')}${segment(0xda, 'scan')}a\xff\0b\xff\xd0c`;
const sideways = (number, order) =>
  `Exif\0\0${order}${number(42, 2)}${number(8)}${number(1, 2)}${number(0x112, 2)}${number(3, 2)}${number(1)}${number(6, 2)}\0\0\0\0\0\0`;

const riff = (name, data) => `${name}${little(data.length)}${data}${data.length % 2 ? '\0' : ''}`;
const webp = (flags, more) =>
  riff('RIFF', `WEBP${riff('VP8X', `${char(flags)}123456789`)}${riff('VP8L', 'odd')}${more}`);

const GIF_HEAD = 'GIF89a\x01\0\x01\0\x80\0\0rgbRGB!\xff\x0bNETSCAPE2.0\x03\x01\0\0\0';
const GIF_FRAME = '!\xf9\x04\0\x05\0\0\0,\0\0\0\0\x01\0\x01\0\0\x02\x02D\x01\0';
const gifText = `${char(PROMPT.length)}${PROMPT}\0`;

const box = (type, data) => `${big(data.length + 8)}${type}${data}`;
function avif(secondType, second) {
  const info = (id, type) => box('infe', `\x02\0\0\0${big(id, 2)}\0\0${type}\0`);
  const place = (id, offset, length) => `${big(id, 2)}\0\0${big(1, 2)}${big(offset)}${big(length)}`;
  const head = (start) =>
    box('ftyp', 'avif') +
    box(
      'meta',
      `\0\0\0\0${box('iinf', `\0\0\0\0${big(2, 2)}${info(1, 'av01')}${info(2, secondType)}`)}` +
        box('iloc', `\0\0\0\0\x44\0${big(2, 2)}${place(1, start, 6)}${place(2, start + 6, second.length)}`),
    );
  return head(head(0).length + 8) + box('mdat', `pixels${second}`);
}

export const PICTURES = {
  png: {
    tagged: writePng({
      chunks: [...chunks, ...texts, makeChunk('eXIf', prompt)],
      end: Uint8Array.of(...end, ...prompt),
    }),
    bare: writePng({ chunks }),
  },
  jpeg: pair(
    `${JFIF}${segment(0xe1, sideways(little, 'II') + PROMPT)}${SCAN}${segment(0xfe, PROMPT)}\xff\xd9${PROMPT}`,
    `${JFIF}${segment(0xe1, sideways(big, 'MM'))}${SCAN}\xff\xd9`,
  ),
  webp: pair(webp(0x1c, riff('EXIF', PROMPT) + riff('XMP ', PROMPT)), webp(0x10, '')),
  gif: pair(
    `${GIF_HEAD}!\xfe${gifText}${GIF_FRAME}!\xff\x0bXMP DataXMP${gifText};${PROMPT}`,
    `${GIF_HEAD}${GIF_FRAME};`,
  ),
  avif: pair(avif('Exif', PROMPT), avif('skip', '\0'.repeat(PROMPT.length))),
};
