import { describe, expect, test } from 'vitest';
import { newEntry } from '../model/entry';
import { emptyBookOf } from './card-lore';
import { codes, jsonOf, open, openAny, save, saveAny } from './testing/round-trips';

const FIELDS = {
  name: 'Maren',
  nickname: 'Mar',
  description: 'She rows.',
  personality: 'Dry.',
  scenario: 'The quay.',
  firstMessage: 'Hello.',
  alternateGreetings: ['Mind the eels.'],
  exampleMessages: '<START>',
  systemPrompt: 'Be brief.',
  postHistoryInstructions: 'Stay dry.',
  depthPrompt: 'She is tired.',
  depthPromptDepth: 2,
  depthPromptRole: 'user',
  creator: 'Ann',
  version: '1.2',
  tags: ['sea'],
  creatorNotes: 'Enjoy.',
  regexScripts: [{ scriptName: 'Trim', findRegex: '/a/', replaceString: '' }],
  risuScripts: [{ comment: 'Trim', in: 'a', out: '', type: 'editinput' }],
  defaultVariables: 'debt=40',
  toggles: 'rain=Rain',
};

const v2 = (data) => ({ spec: 'chara_card_v2', spec_version: '2.0', data: { name: 'Maren', ...data } });
const edited = (card, patch) => ({ ...card, character: { ...card.character, ...patch } });

test.each([
  ['card_v2', 'json'],
  ['card_v2', 'png'],
  ['card_v3', 'json'],
  ['card_v3', 'png'],
  ['card_v3', 'charx'],
])('a new card keeps every field as %s in %s, and gets no book', async (format, container) => {
  const character = { id: 'maren', ...FIELDS };
  const file = await saveAny({ contents: emptyBookOf(character, 'book'), character }, format, { container });
  const read = await openAny(file.bytes, file.fileName);
  expect(read.character).toMatchObject(FIELDS);
  expect([read.books, read.bindings]).toEqual([[], []]);
  expect(read.character.source.record.data).not.toHaveProperty('character_book');
  expect(read.character.source.record.data.extensions).not.toHaveProperty('world');
});

test('an edit changes only its own member', () => {
  const extensions = { depth_prompt: { prompt: '', depth: '4', role: 'system' }, risuai: { bias: [] } };
  const card = v2({ character_version: 1, extensions });
  expect(jsonOf(save(edited(open(card), { toggles: 'rain=Rain' })))).toEqual(
    v2({ character_version: 1, extensions: { ...extensions, risuai: { bias: [], toggles: 'rain=Rain' } } }),
  );
});

test('a V1 card becomes V2 to hold a field that V1 lacks, and says so', () => {
  const card = open({ name: 'Maren', first_mes: 'Hello.' });
  expect(jsonOf(save(edited(card, { firstMessage: 'Ho.', tags: [] })))).toEqual({
    name: 'Maren',
    first_mes: 'Ho.',
  });
  const file = save(edited(card, { creator: 'Ann' }));
  expect(jsonOf(file).data).toMatchObject({ first_mes: 'Hello.', creator: 'Ann' });
  expect(codes(file.report)).toEqual(['card-upgraded']);
});

describe('a card without lore', () => {
  const EMPTY = { entries: [], scan_depth: 3, extensions: {} };

  test.each([undefined, null, {}, EMPTY])('whose book is %j has none, and goes out as it came', (book) => {
    const card = v2({ character_book: book });
    expect(open(card).books).toEqual([]);
    expect(jsonOf(save(open(card)))).toEqual(card);
    expect(jsonOf(save(edited(open(card), { name: 'Osk' })))).toEqual(
      v2({ name: 'Osk', character_book: book }),
    );
    expect(jsonOf(save(open(card), 'card_v3')).data).not.toHaveProperty('character_book');
  });

  test('takes a first entry into a book with the settings that it came with', () => {
    const card = open(v2({ character_book: EMPTY }));
    const entries = [newEntry({ id: 'quay', bookId: card.contents.book.id, place: 0, content: 'Wet.' })];
    expect(jsonOf(save({ ...card, contents: { ...card.contents, entries } })).data).toMatchObject({
      character_book: { scan_depth: 3, entries: [{ content: 'Wet.' }] },
      extensions: { world: 'Maren' },
    });
  });

  test('whose book was deleted leaves that out of the older copy in its PNG too', () => {
    const full = open(v2({ character_book: { entries: [{ keys: ['a'], content: 'Secret.' }] } }));
    const card = open(save(full, 'card_v3', { container: 'png' }).bytes);
    const { bytes } = save({ ...card, contents: emptyBookOf(card.character, 'book') });
    const copies = new TextDecoder('latin1').decode(bytes).match(/(?<=(chara|ccv3)\0)eyJ[\w+/]+/g);
    expect(copies.map((text) => Buffer.from(text, 'base64').includes('Secret'))).toEqual([false, false]);
  });
});
