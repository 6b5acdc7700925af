import { createMultibyteEncoder } from '@exodus/bytes/multi-byte.js';
import { deflateSync, unzipSync, zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { english } from '../model/testing/english';
import { fromBase64, joinBytes, latin1Text, viewOf } from './containers/bytes';
import { chunkText, makeChunk, readPng, textChunk } from './containers/png';
import { packMember } from './containers/zip';
import { writeZip } from './containers/zip-file';
import { MAX_PART_BYTES } from './limits';
import { byaf, cardWithAssets, charx, dataChunk, JPEG, jsonBytes, picture, WEBP } from './testing/containers';
import {
  codes,
  jsonOf,
  open,
  openAny,
  reopen,
  save,
  saveAny,
  textBytes,
  withEntry,
} from './testing/round-trips';
import { card, SAMPLES } from './testing/samples';

const chunksOf = ({ bytes }, keyword) => readPng(bytes).chunks.filter((chunk) => chunk.keyword === keyword);
const dataIn = (file, keyword) =>
  chunksOf(file, keyword).map((chunk) => jsonOf({ bytes: fromBase64(chunkText(chunk)) }));
const edit = (opened) => withEntry(opened, 0, { content: 'It thaws.' });

describe('PNG', () => {
  it.each(['tEXt', 'zTXt', 'iTXt'])('gives back a card in a %s chunk byte for byte', (type) => {
    const bytes = picture(dataChunk('Chara', card(2), type));
    const opened = open(bytes);
    expect(opened).toMatchObject({
      format: 'card_v2',
      container: 'png',
      warnings: [{ code: 'broken-folder' }],
    });
    expect(opened.blobs.get(opened.character.pictureId)).toEqual(bytes);
    expect(save(opened).bytes).toEqual(bytes);
    expect(chunksOf(save(opened, 'card_v2', { container: 'png' }), 'chara')[0].type).toBe('tEXt');
  });

  it('prefers ccv3, and rewrites both chunks, the older without the author’s decorators', () => {
    const file = save(edit(open(picture(dataChunk('chara', card(2, null)), dataChunk('ccv3', card(3))))));
    const contents = (keyword) =>
      dataIn(file, keyword)[0].data.character_book.entries.map(({ content }) => content);
    expect(contents('ccv3')).toEqual(['', 'It thaws.', '@@depth 1\nIt leaves at dusk.']);
    expect(contents('chara')).toEqual(['', 'It thaws.', '@@dont_activate in RisuAI\nIt leaves at dusk.']);
  });

  it('leaves no V3 card behind in a V2 export', () => {
    const file = save(open(picture(dataChunk('ccv3', card(3)))), 'card_v2', { container: 'png' });
    expect(reopen(file).format).toBe('card_v2');
  });

  it('takes the first of two cards, says so, and leaves one', () => {
    const opened = open(picture(dataChunk('chara', card(2)), dataChunk('chara', card(2, null))));
    expect(codes(opened.warnings)).toContain('repeated-chunk');
    expect(dataIn(save(opened), 'chara')).toEqual([card(2)]);
  });

  it('reads past a wrong checksum and a missing end', () => {
    const bytes = picture(dataChunk('chara', card(2))).slice(0, -12);
    bytes[bytes.length - 1] ^= 1;
    expect(codes(open(bytes).warnings).filter((code) => code === 'repaired')).toHaveLength(2);
  });

  it('reads and writes a NovelAI lorebook', () => {
    const file = save(edit(open(picture(dataChunk('naidata', SAMPLES.novelai)))));
    expect(dataIn(file, 'naidata')[0].entries[0].text).toBe('It thaws.');
  });

  it('makes a new card, with a plain picture or a chosen one', () => {
    const world = open(SAMPLES.sillytavern);
    expect(reopen(save(world, 'card_v3', { container: 'png' })).character.name).toBe('Saltmere');
    const file = save(world, 'card_v2', { container: 'png', picture: picture(dataChunk('ccv3', card(3))) });
    expect(chunksOf(file, 'Comment')).toHaveLength(0);
    expect(reopen(file).contents.entries[0].content).toBe('It freezes.');
  });

  it('puts a book into another card, which becomes V2 if it was V1', () => {
    const { character, blobs } = open(picture(dataChunk('chara', SAMPLES.card_v1)));
    const { contents } = open(SAMPLES.risuai);
    const [written] = dataIn(save({ contents, character, blobs }, 'card_v2', { container: 'png' }), 'chara');
    expect(written).toMatchObject({
      spec: 'chara_card_v2',
      metadata: { version: 1 },
      data: { first_mes: 'Ahoy.' },
    });
    expect(written.data.character_book.entries).toHaveLength(3);
  });

  it.each([
    [picture(), /no card/],
    [picture(dataChunk('chara', card(2))).slice(0, -40), /cut off/],
    [picture(textChunk('chara', textBytes('rcc||abc'))), /encrypted/],
    [picture(textChunk('chara', textBytes('not base64!'))), /not base64/],
    [picture(makeChunk('zTXt', textBytes('chara\0\0xxnonsense'))), /damaged/],
    [JPEG, /JPEG picture with no card/],
    [WEBP, /WEBP picture with no card/],
    [Uint8Array.of(111, 0, 44, 1, 0, 0, 7, 9, 3), /\.risum.*export the lorebook as JSON/],
  ])('refuses by name (%#)', (bytes, cause) => expect(() => open(bytes)).toThrow(cause));
});

describe('archives', () => {
  it('keeps the assets and the module while the lore is unchanged', async () => {
    const opened = await openAny(charx());
    expect(opened.blobs.get(opened.character.pictureId)).toEqual(picture());
    expect(unzipSync((await saveAny(opened)).bytes)).toEqual(unzipSync(charx()));
    const renamed = { ...opened, character: { ...opened.character, description: 'A captain.' } };
    expect(unzipSync((await saveAny(renamed, 'card_v3', { container: 'charx' })).bytes)).toHaveProperty([
      'module.risum',
    ]);
  });

  it('drops the module after an edit, and explains', async () => {
    const file = await saveAny(edit(await openAny(charx())));
    expect(Object.keys(unzipSync(file.bytes))).toEqual(['assets/main.png', 'assets/기쁨.png', 'card.json']);
    expect(english(file.report).find(({ code }) => code === 'module-dropped').detail).toMatch(
      /RisuAI lorebook JSON/,
    );
  });

  it('finds a CHARX behind a JPEG, and puts it back there', async () => {
    const opened = await openAny(joinBytes([JPEG, charx()]), 'Maren.charx');
    expect(opened.container).toBe('jpeg');
    const { bytes } = await saveAny(opened);
    expect(bytes.slice(0, JPEG.length)).toEqual(JPEG);
    expect(unzipSync(bytes.slice(JPEG.length))).toEqual(unzipSync(charx()));
  });

  it('moves assets between CHARX and PNG, and names those that JSON cannot hold', async () => {
    const png = await saveAny(await openAny(charx()), 'card_v3', { container: 'png' });
    expect(dataIn(png, 'ccv3')[0].data.assets[1].uri).toBe('__asset:1');
    const members = unzipSync(
      (await saveAny(await openAny(png.bytes), 'card_v3', { container: 'charx' })).bytes,
    );
    const { uri } = jsonOf({ bytes: members['card.json'] }).data.assets[1];
    expect(members[uri.replace('embeded://', '')]).toEqual(WEBP);
    expect(codes((await saveAny(await openAny(charx()), 'card_v3')).report)).toEqual(
      expect.arrayContaining(['assets-left-out', 'module-left-out']),
    );
    expect(jsonOf(await saveAny(open(cardWithAssets())))).toEqual(cardWithAssets());
  });

  it('gives a PNG card its picture as an icon, without its texts or the old card', async () => {
    const members = unzipSync(
      (await saveAny(await openAny(picture(dataChunk('chara', card(2)))), 'card_v3', { container: 'charx' }))
        .bytes,
    );
    expect(readPng(members['assets/icon/images/main.png']).chunks).toEqual(
      readPng(picture()).chunks.filter(({ keyword }) => !keyword),
    );
  });

  it('writes a Backyard archive back with nothing added', async () => {
    const opened = withEntry(await openAny(byaf()), 0, { content: 'It thaws.', sticky: 2 });
    expect(opened.character).toMatchObject({
      name: 'Maren Oss',
      description: 'A pilot.',
      pictureId: expect.any(String),
    });
    const file = await saveAny(opened);
    const written = jsonOf({ bytes: unzipSync(file.bytes)['characters/m/character.json'] });
    expect(written.loreItems[0]).toEqual({ key: 'harbour, quay', value: 'It thaws.' });
    expect(english(file.report)).toMatchObject([
      { field: 'sticky', detail: expect.stringMatching(/does not hold/) },
    ]);
  });

  it('refuses a zip bomb, whether or not it admits its size', async () => {
    const bomb = {
      ...packMember('card.json', new Uint8Array()),
      packed: deflateSync(new Uint8Array(2 ** 22)),
    };
    const archive = (size) => writeZip({ members: [{ ...bomb, size }] });
    await expect(openAny(await archive(MAX_PART_BYTES + 1))).rejects.toThrow(/limit of 256 MB/);
    await expect(openAny(await archive(100))).rejects.toThrow(/larger size than the archive says/);
  });

  it('refuses assets that together unpack past the limit, at import and from a library', async () => {
    const asset = (name) => ({ ...packMember(name, WEBP), size: MAX_PART_BYTES });
    const members = [
      packMember('card.json', jsonBytes(cardWithAssets())),
      ...['a', 'b', 'assets/기쁨.png'].map(asset),
    ];
    const bytes = await writeZip({ members });
    await expect(openAny(bytes)).rejects.toThrow(/once unpacked, is larger than the limit of 512 MB/);

    const stored = await openAny(charx());
    stored.blobs.set(stored.character.source.blobId, bytes);
    await expect(saveAny(stored, 'card_v3', { container: 'png' })).rejects.toThrow(/limit of 512 MB/);
    expect(codes((await saveAny(stored)).report)).toContain('over-limit');
  });

  it.each([true, false])(
    'keeps the way that offsets count behind a JPEG (from the start: %s)',
    async (absoluteOffsets) => {
      const members = [packMember('card.json', jsonBytes(card(3)))];
      const { bytes } = await saveAny(
        await openAny(await writeZip({ prefix: JPEG, members, absoluteOffsets })),
      );
      expect(Object.keys(unzipSync(bytes.slice(absoluteOffsets ? 0 : JPEG.length)))).toEqual(['card.json']);
    },
  );

  // The bytes of 笑 in GBK happen to be sound UTF-8.
  it.each([
    ['gbk', ['高兴', '难过', '笑']],
    ['shift_jis', ['喜び', '怒り', '涙']],
    ['euc-kr', ['기쁨', '슬픔', '화']],
  ])('keeps apart and finds assets whose names are in %s', async (encoding, names) => {
    const assets = names.map((name) => ({ type: 'emotion', name, ext: 'png', uri: `embeded://${name}.png` }));
    const rawNames = [...names, '一', '二'].map((name) => createMultibyteEncoder(encoding)(`${name}.png`));
    const members = [
      ...rawNames.map((rawName, index) => ({ ...packMember('', Uint8Array.of(index)), rawName })),
      packMember('card.json', jsonBytes({ ...card(3), data: { ...card(3).data, assets } })),
    ];
    const opened = await openAny(await writeZip({ members }));

    const same = unzipSync((await saveAny(edit(opened))).bytes);
    expect(rawNames.map((rawName) => same[latin1Text(rawName)][0])).toEqual([0, 1, 2, 3, 4]);
    const standard = unzipSync((await saveAny(opened, 'card_v3', { container: 'charx' })).bytes);
    expect(names.map((name) => standard[`${name}.png`][0])).toEqual([0, 1, 2]);
    const png = await saveAny(opened, 'card_v3', { container: 'png' });
    expect(
      names.map((_, index) => fromBase64(chunkText(chunksOf(png, `chara-ext-asset_:${index}`)[0]))[0]),
    ).toEqual([0, 1, 2]);
  });

  it('refuses members that share their bytes', async () => {
    const members = [packMember('a', new Uint8Array(5000)), packMember('card.json', jsonBytes(card(3)))];
    const bytes = await writeZip({ members });
    const secondHeader = viewOf(bytes).getUint32(bytes.length - 6, true) + 47;
    viewOf(bytes).setUint32(secondHeader + 20, 5000, true);
    viewOf(bytes).setUint32(secondHeader + 42, 0, true);
    await expect(openAny(bytes)).rejects.toThrow(/damaged/);
  });

  it('names what is in an archive that is no card, and one that is cut off', async () => {
    await expect(openAny(zipSync({ 'notes.pdf': textBytes('a') }))).rejects.toThrow(
      /no card.json.*notes.pdf/,
    );
    await expect(openAny(charx().slice(0, -30))).rejects.toThrow(/cut off/);
  });
});
