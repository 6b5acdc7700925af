import { expect, test } from 'vitest';
import { lorebook, tryBook, world } from './testing/scenarios';

const texts = (text, { spans }) => spans.map(({ start, end }) => text.slice(start, end));

test.each([
  ['sillytavern', 'wolf', 'İİ WOLF, wolves, Wolf', ['WOLF', 'Wolf']],
  ['sillytavern', '/wol(f|ves)/i', '🐺 WOLF, wolves', ['WOLF', 'wolves']],
  ['sillytavern', 'οδος', 'Η ΟΔΟΣ', ['ΟΔΟΣ']],
  ['risuai', 'irongate', 'at the Iron Gate', ['Iron Gate']],
  ['diceframe', 'strasse', 'Die große Straße.', ['Straße']],
  ['agnai', 'wol*', 'A wolf; wolves', ['wolf', 'wolves']],
])('in %s, %s is marked where the text has it', async (app, key, text, marked) => {
  const { engine } = await tryBook(app, lorebook([{ keys: [key] }]), []);
  expect(engine.keys.in(text).flatMap((hit) => texts(text, hit))).toEqual(marked);
});

test('hits in the window include the secondary keys of entries that matched', async () => {
  const book = world({ key: ['wolf'], keysecondary: ['moon'] }, { key: ['bear'], keysecondary: ['moon'] });
  const { engine, chat, turn, id } = await tryBook('sillytavern', book, ['A bear.', 'The moon.', 'A wolf.']);
  expect(engine.keys.inMessages(chat, turn)).toEqual([
    { entryId: id(0), key: 'moon', messageIndex: 1, secondary: true, spans: [{ start: 4, end: 8 }] },
    { entryId: id(0), key: 'wolf', messageIndex: 2, secondary: false, spans: [{ start: 2, end: 6 }] },
  ]);
});

test('near hits say what is in the way', async () => {
  const { engine } = await tryBook(
    'sillytavern',
    world({ key: ['eel'] }, { key: ['Maren'], caseSensitive: true }, { key: ['and'] }),
    [],
  );
  expect(engine.keys.nearlyIn('eels and maren').map(({ key, miss }) => [key, miss])).toEqual([
    ['eel', 'inside-word'],
    ['Maren', 'case'],
  ]);
});

test('an entry wakes those that its text names and that can be woken', async () => {
  const book = world(
    { key: ['wolf'], content: 'wolf pack den' },
    { key: ['pack'], content: 'wolf', preventRecursion: true },
    { key: ['den'], excludeRecursion: true },
  );
  const { engine, id } = await tryBook('sillytavern', book, []);
  expect(engine.keys.wokenBy(id(0))).toEqual([{ entryId: id(1), key: 'pack' }]);
  expect(engine.keys.wokenBy(id(1))).toEqual([]);
});
