import { zipSync } from 'fflate';
import { toBase64 } from '../containers/bytes';
import { makeChunk, plainPng, textChunk, writePng } from '../containers/png';
import { textBytes } from './round-trips';
import { card, SAMPLES } from './samples';

export const jsonBytes = (value) => textBytes(JSON.stringify(value));
export const dataChunk = (keyword, value, type = 'tEXt') =>
  textChunk(keyword, toBase64(jsonBytes(value)), type);

/** An animated picture with a comment, and then the given chunks. */
export function picture(...chunks) {
  const [header, ...rest] = plainPng().chunks;
  const animation = makeChunk('acTL', Uint8Array.of(0, 0, 0, 1, 0, 0, 0, 0));
  return writePng({
    chunks: [header, animation, textChunk('Comment', textBytes('Sea')), ...rest, ...chunks],
  });
}

export const JPEG = Uint8Array.of(0xff, 0xd8, 0xff, 0xe0, 1, 2, 3, 0xff, 0xd9);
export const WEBP = textBytes('RIFF1234WEBPdata');

export function cardWithAssets() {
  const json = card(3);
  const assets = [
    { type: 'icon', name: 'main', ext: 'png', uri: 'embeded://assets/main.png' },
    { type: 'emotion', name: 'glad', ext: 'png', uri: 'embeded://assets/기쁨.png' },
  ];
  return { ...json, data: { ...json.data, assets } };
}

const zipOf = (members) => zipSync(members, { mtime: '2026-01-01' });

export const charx = (more = {}) =>
  zipOf({
    'assets/main.png': picture(),
    'assets/기쁨.png': WEBP,
    'module.risum': Uint8Array.of(111, 0, 9),
    'card.json': jsonBytes(cardWithAssets()),
    ...more,
  });

export const byaf = () =>
  zipOf({
    'manifest.json': jsonBytes({ schemaVersion: 1, characters: ['characters/m/character.json'] }),
    'characters/m/character.json': jsonBytes(SAMPLES.backyard),
    'characters/m/images/face.png': picture(),
  });
