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

/** A picture of one pixel, with a card in it under each of the given keywords. */
export function png(cards = {}) {
  return Buffer.concat([
    Buffer.from('89504e470d0a1a0a', 'hex'),
    chunk('IHDR', Buffer.from('00000001000000010802000000', 'hex')),
    chunk('IDAT', deflateSync(Buffer.from([0, 45, 91, 138]))),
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
