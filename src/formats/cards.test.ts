import { unzipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { fromBase64, latin1Text, toBase64 } from './containers/bytes';
import { chunkText, readPng, textChunk } from './containers/png';
import { exportTargets } from './export-targets';
import { cardWithAssets, charx, dataChunk, jsonBytes, picture, WEBP } from './testing/containers';
import { PICTURES, PROMPT } from './testing/pictures';
import { codes, jsonOf, open, openAny, save, saveAny, textBytes, withEntry } from './testing/round-trips';
import { card, SAMPLES } from './testing/samples';

const textChunks = ({ bytes }) => readPng(bytes).chunks.filter(({ keyword }) => keyword !== undefined);
const chunkData = (file, keyword) =>
  fromBase64(chunkText(textChunks(file).find((chunk) => chunk.keyword === keyword)));
const cardIn = (file, keyword) => jsonOf({ bytes: chunkData(file, keyword) });
const archivedCard = ({ bytes }) => jsonOf({ bytes: unzipSync(bytes)['card.json'] });
const edit = (opened) => withEntry(opened, 0, { content: 'It thaws.' });
const withData = (json, data) => ({ ...json, data: { ...json.data, ...data } });
const withBook = (opened, patch) => ({
  ...opened,
  contents: { ...opened.contents, book: { ...opened.contents.book, ...patch } },
});
const withCharacter = (opened, patch) => ({ ...opened, character: { ...opened.character, ...patch } });
const holds = ({ bytes }, text) => latin1Text(bytes).includes(text);

describe('the link that SillyTavern needs', () => {
  it.each([
    ['a named format', () => save(open(card(3)), 'card_v2')],
    ['a new card', () => save(open(SAMPLES.sillytavern), 'card_v3')],
    ['an edited book', () => save(edit(open(card(3))))],
    ['an edited character', () => save(withCharacter(open(card(3)), { description: 'A captain.' }))],
    ['a card that was only linked', () => save(withCharacter(open(card(3)), { linkedToBook: true }))],
  ])('is written for %s, and reported', (_, write) => {
    const file = write();
    expect(jsonOf(file).data).toMatchObject({
      extensions: { world: 'Saltmere' },
      character_book: { name: 'Saltmere' },
    });
    expect(codes(file.report)).toContain('card-linked');
  });

  it.each([
    [2, 'card_v3', ['chara', 'ccv3']],
    [3, 'card_v2', ['chara']],
  ])('is not made to an empty book for a V%d card that has none', (version, format, keywords) => {
    const bookless = open(withData(card(version), { character_book: undefined }));
    const file = save(bookless, format, { container: 'png' });
    for (const keyword of keywords) {
      const { data } = cardIn(file, keyword);
      expect([data.character_book, data.extensions.world]).toEqual([undefined, undefined]);
    }
  });

  it('names a nameless book, in both chunks of a PNG', () => {
    const nameless = open(card(3, { entries: [{ keys: ['fog'], content: 'Grey.' }] }));
    const file = save(nameless, 'card_v3', { container: 'png' });
    for (const keyword of ['chara', 'ccv3']) {
      const { data } = cardIn(file, keyword);
      expect([data.extensions.world, data.character_book.name]).toEqual(['Maren', 'Maren']);
    }
  });

  it('is not added to an unedited card, or to one whose edit was undone, and the report says so', () => {
    const opened = open(card(3));
    const file = save(withEntry(edit(opened), 0, { content: opened.contents.entries[0].content }));
    expect(jsonOf(file)).toEqual(card(3));
    expect(codes(file.report)).toContain('card-unlinked');
  });

  it('stays with other lore while the card has none inside', () => {
    const opened = open(withData(card(3, null), { extensions: { world: 'Coast' } }));
    expect(jsonOf(save(opened, 'card_v2')).data.extensions.world).toBe('Coast');
  });

  it('warns of old lore under the same name, until the book has a new one', () => {
    const warns = (...args: Parameters<typeof save>) => codes(save(...args).report).includes('old-world');
    const [opened, world] = [open(card(3)), open(SAMPLES.sillytavern)];
    expect(warns(opened, 'card_v3')).toBe(false);
    expect(warns(withEntry(opened, 0, { note: 'Mine.' }))).toBe(false);
    expect(warns(edit(opened))).toBe(true);
    expect(warns(edit(world), 'card_v3')).toBe(true);

    const renamed = withBook(edit(opened), { name: 'Saltmere 2' });
    const knownWorlds = [save(renamed).world];
    expect(warns(renamed, 'same', { knownWorlds })).toBe(false);
    expect(warns(withEntry(renamed, 1, { enabled: true }), 'same', { knownWorlds })).toBe(true);
  });
});

describe('what apps ask of a card', () => {
  it('fills in the required fields in a named format', () => {
    const { data } = jsonOf(save(open(withData(card(3, null), { extensions: null })), 'card_v3'));
    expect([data.extensions, data.group_only_greetings]).toEqual([{}, []]);
  });

  it('puts chara first, unless the file is untouched', async () => {
    const bytes = picture(dataChunk('ccv3', card(3)), dataChunk('chara', card(2, null)));
    expect((await saveAny(await openAny(bytes))).bytes).toEqual(bytes);
    const first = (file) => textChunks(file)[0].keyword;
    expect(first(await saveAny(edit(await openAny(bytes))))).toBe('chara');
    expect(first(await saveAny(await openAny(charx()), 'card_v3', { container: 'png' }))).toBe('chara');
  });

  it('says that a book without its character goes into a blank card, and does not offer it as it came', () => {
    const { contents } = open(card(3));
    expect(codes(save({ contents }).report)).toContain('card-blank');
    const [first] = exportTargets(contents.book, { hasOwnCard: false });
    expect(first.format).not.toBe('same');
  });
});

describe.each([
  ['originalData', SAMPLES.sillytavern],
  ['a second book', { ...card(2), character_book: { entries: [{ content: 'Deleted long ago.' }] } }],
  ['json_data', { ...card(3), json_data: '{"content":"Deleted long ago."}' }],
  ['a card’s originalData', card(3, { ...card(3).data.character_book, originalData: 'Deleted long ago.' })],
])('a stale copy in %s', (_, json) => {
  const opened = open(json);

  it('stays only while the file goes back unedited', () => {
    expect(jsonOf(save(opened))).toEqual(json);
    expect(codes(save(opened).report)).toContain('stale-copy');
    const shorter = {
      ...opened,
      contents: { ...opened.contents, entries: opened.contents.entries.slice(1) },
    };
    const named = ['sillytavern', 'card_v2', 'card_v3', 'lorebook_v3', 'risuai'].map((to) =>
      save(opened, to),
    );
    for (const file of [save(edit(opened)), save(shorter), save(opened, 'same', { clean: true }), ...named])
      expect(holds(file, 'Deleted long ago')).toBe(false);
  });
});

describe('pictures', () => {
  it.each(Object.keys(PICTURES))('a %s loses its metadata, and nothing else', async (type) => {
    const { tagged, bare } = PICTURES[type];
    const chosen = await saveAny(open(SAMPLES.sillytavern), 'card_v3', {
      container: 'charx',
      picture: tagged,
    });
    const fromLibrary = await saveAny(
      { ...withCharacter(open(card(3)), { pictureId: 'p' }), blobs: new Map([['p', tagged]]) },
      'card_v3',
      { container: 'charx' },
    );
    for (const file of [chosen, fromLibrary]) {
      expect(unzipSync(file.bytes)[`assets/icon/images/main.${type}`]).toEqual(bare);
      expect(codes(file.report)).toContain('picture-stripped');
    }
  });

  it('a card’s own keeps its metadata only as it came', async () => {
    const png = await openAny(
      picture(textChunk('parameters', textBytes(PROMPT)), dataChunk('ccv3', card(3))),
    );
    expect(holds(await saveAny(edit(png)), PROMPT)).toBe(true);
    expect(holds(await saveAny(png, 'card_v3', { container: 'png' }), PROMPT)).toBe(false);

    const zip = await openAny(
      charx({ 'assets/main.png': PICTURES.png.tagged, 'x_meta/main.json': jsonBytes(PROMPT) }),
    );
    const members = unzipSync((await saveAny(zip, 'card_v3', { container: 'charx' })).bytes);
    expect(members['assets/main.png']).toEqual(PICTURES.png.bare);
    expect(members).not.toHaveProperty(['x_meta/main.json']);
    expect(chunkData(await saveAny(zip, 'card_v3', { container: 'png' }), 'chara-ext-asset_:0')).toEqual(
      PICTURES.png.bare,
    );
  });

  it('one without metadata is not said to lose any', async () => {
    const zip = await openAny(
      charx({ 'assets/main.png': PICTURES.png.bare, 'x_meta/main.json': jsonBytes({ type: 'PNG' }) }),
    );
    for (const container of ['charx', 'png'])
      expect(codes((await saveAny(zip, 'card_v3', { container })).report)).not.toContain('picture-stripped');
  });

  it('a new one takes the place of the old icon', async () => {
    const options = { picture: PICTURES.png.tagged };
    const archive = await saveAny(await openAny(charx()), 'card_v3', { ...options, container: 'charx' });
    expect(unzipSync(archive.bytes)).not.toHaveProperty(['assets/main.png']);
    expect(archivedCard(archive).data.assets[0].uri).toBe('embeded://assets/icon/images/main.png');

    const asPng = await openAny(
      (await saveAny(await openAny(charx()), 'card_v3', { container: 'png' })).bytes,
    );
    for (const opened of [await openAny(charx()), asPng]) {
      const file = await saveAny(opened, 'card_v3', { ...options, container: 'png' });
      const [icon, emotion] = cardIn(file, 'ccv3').data.assets;
      expect(icon).toMatchObject({ name: 'main', uri: 'ccdefault:' });
      expect(chunkData(file, emotion.uri.replace('__asset', 'chara-ext-asset_'))).toEqual(WEBP);
      expect(textChunks(file)).toHaveLength(3);
    }
  });
});

describe('RisuAI’s V2 assets', () => {
  const [GLAD, MAP, VOICE] = ['glad', 'map', 'voice'].map(textBytes);
  const base64 = (bytes) => latin1Text(toBase64(bytes));
  const risuai = {
    emotions: [['glad', '__asset:1']],
    additionalAssets: [['map', '__asset:2', 'webp']],
    vits: { 'model.onnx': '__asset:3' },
  };
  const opened = open(
    picture(
      dataChunk('chara', withData(card(2), { extensions: { risuai } })),
      ...[GLAD, MAP, VOICE].map((bytes, at) => textChunk(`chara-ext-asset_:${at + 1}`, toBase64(bytes))),
    ),
  );

  it('go inside a V2 JSON card', () => {
    expect(jsonOf(save(opened, 'card_v2')).data.extensions.risuai).toEqual({
      emotions: [['glad', base64(GLAD)]],
      additionalAssets: [['map', base64(MAP), 'webp']],
      vits: { 'model.onnx': base64(VOICE) },
    });
  });

  it('become a V3 card’s assets, and come back', async () => {
    const file = await saveAny(opened, 'card_v3', { container: 'charx' });
    const { assets } = archivedCard(file).data;
    const stored = ({ type, uri }) => [type, unzipSync(file.bytes)[uri.replace('embeded://', '')]];
    expect(assets.slice(1).map(stored)).toEqual([
      ['emotion', GLAD],
      ['x-risu-asset', MAP],
    ]);
    expect(codes(file.report)).toContain('voice-ignored');
    expect(jsonOf(save(opened, 'card_v3')).data.assets[0].uri).toContain(`base64,${base64(GLAD)}`);
    expect(cardIn(await saveAny(opened, 'card_v3', { container: 'png' }), 'ccv3').data.assets[0].uri).toBe(
      '__asset:1',
    );

    const back = await saveAny(await openAny(file.bytes), 'card_v2', { container: 'png' });
    const { emotions, additionalAssets, vits } = cardIn(back, 'chara').data.extensions.risuai;
    const named = ([, data]) => chunkData(back, data.replace('__asset', 'chara-ext-asset_'));
    expect([named(emotions[0]), named(additionalAssets[0]), vits]).toEqual([
      GLAD,
      MAP,
      { 'model.onnx': base64(VOICE) },
    ]);
  });
});

describe('RisuAI’s module', () => {
  const keeps = async (patch) =>
    'module.risum' in unzipSync((await saveAny(withEntry(await openAny(charx()), 0, patch))).bytes);

  it('stays after an edit that RisuAI would not read', async () => {
    for (const patch of [{ note: 'Mine.' }, { tags: ['sea'] }, { sticky: 2 }, { caseSensitive: true }])
      expect(await keeps(patch), Object.keys(patch)[0]).toBe(true);
  });

  it('goes after one that it would', async () => {
    for (const patch of [
      { content: 'New.' },
      { keys: ['quay'] },
      { order: 1 },
      { constant: true },
      { delay: 2 },
      { enabled: false },
    ])
      expect(await keeps(patch), Object.keys(patch)[0]).toBe(false);
  });

  it('gives the steps with lorebook JSON, which loses nothing', async () => {
    expect(codes((await saveAny(edit(await openAny(charx())), 'risuai')).report)).toContain('module-steps');
    expect(codes((await saveAny(open(cardWithAssets()), 'risuai')).report)).not.toContain('module-steps');
  });
});
