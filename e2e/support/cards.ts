import { crc32, deflateSync } from 'node:zlib';

export const row = (comment, keys, content, more = {}) => ({
  comment,
  keys,
  content,
  enabled: true,
  insertion_order: 100,
  extensions: {},
  ...more,
});

export const LORE = [
  row('Harbour', ['harbour', 'docks'], 'The harbour freezes in winter.', { id: 1 }),
  row('Ferry', ['ferry'], 'The ferry leaves at dusk.', { id: 2 }),
  row('Lighthouse', ['lighthouse'], 'It burns green.', { id: 3 }),
];

export function card(entries = LORE, version = 3) {
  const data = {
    name: 'Maren',
    description: 'A ferrywoman.',
    first_mes: 'Mind the step.',
    character_book: { name: 'Maren’s secrets', extensions: {}, entries },
  };
  return { spec: `chara_card_v${version}`, spec_version: `${version}.0`, data };
}

export function world(name, entries = LORE) {
  const rows = entries.map(({ keys, comment, content, extensions }, uid) => [
    uid,
    { uid, key: keys, keysecondary: [], comment, content, order: 100, disable: false, ...extensions },
  ]);
  return { name, entries: Object.fromEntries(rows) };
}

function chunk(type, data) {
  const framed = Buffer.concat([Buffer.alloc(4), Buffer.from(type), data, Buffer.alloc(4)]);
  framed.writeUInt32BE(data.length);
  framed.writeUInt32BE(crc32(framed.subarray(4, -4)), framed.length - 4);
  return framed;
}

/** A plain picture, of one pixel unless told otherwise, with a card in it under each of the given keywords. */
export function png(cards = {}, { width = 1, height = 1, shade = 0 } = {}) {
  const header = Buffer.from('00000000000000000802000000', 'hex');
  header.writeUInt32BE(width);
  header.writeUInt32BE(height, 4);
  const pixel = Buffer.from([45 + shade, 91 + (shade >> 8), 138]);
  const line = Buffer.concat([Buffer.alloc(1), Buffer.alloc(3 * width, pixel)]);
  return Buffer.concat([
    Buffer.from('89504e470d0a1a0a', 'hex'),
    chunk('IHDR', header),
    chunk('IDAT', deflateSync(Buffer.alloc(height * line.length, line))),
    ...Object.entries(cards).map(([keyword, json]) =>
      chunk('tEXt', Buffer.from(`${keyword}\0${Buffer.from(JSON.stringify(json)).toString('base64')}`)),
    ),
    chunk('IEND', Buffer.alloc(0)),
  ]);
}

/** The data of a PNG's chunks of one type. */
export function chunksOf(bytes, type) {
  const found = [];
  for (let at = 8; at < bytes.length; at += 12 + bytes.readUInt32BE(at)) {
    if (bytes.toString('latin1', at + 4, at + 8) === type)
      found.push(bytes.subarray(at + 8, at + 8 + bytes.readUInt32BE(at)));
  }
  return found;
}

export function cardIn(bytes, keyword) {
  const text = chunksOf(bytes, 'tEXt')
    .map(String)
    .find((found) => found.startsWith(`${keyword}\0`));
  return JSON.parse(Buffer.from(text.slice(keyword.length + 1), 'base64').toString());
}
