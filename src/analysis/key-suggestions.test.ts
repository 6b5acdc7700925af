import { expect, test } from 'vitest';
import { suggestKeys } from './key-suggestions';

const suggested = (fields, taken?) =>
  suggestKeys({ title: '', keys: [], content: '', ...fields }, taken).map(({ key }) => key);

test.each([
  ['The Netters’ Guild', ['Netters’ Guild', 'Netters', 'Guild']],
  ['🗡️ 03. Maren Vale (keeper)', ['Maren Vale', 'keeper', 'Maren', 'Vale']],
  ['Why the lamp was dark that night', []],
  ['Старый маяк', ['Старый маяк', 'Старый']],
  ['灯台守', ['灯台守']],
  ['{{char}}', []],
])('from the title %s', (title, keys) => expect(suggested({ title })).toEqual(keys));

test('passes over a title’s words that are no names', () => {
  expect(suggested({ title: 'Keeper Maren', content: 'the keeper' })).toEqual(['Keeper Maren', 'Maren']);
});

test('takes names from the text, but no word that merely starts a sentence or labels a line', () => {
  const content =
    '@@role User\nAge: 40. Storms scare {{char}}. She met Osk at the Order of the Tide. Osk’s boat is The Merrow. Then I’m off.';
  expect(suggested({ content })).toEqual(['Osk', 'Order of the Tide', 'Merrow']);
  expect(suggested({ content: '灯台守のマレンは来た' })).toEqual(['マレン']);
});

test('leaves out the keys that it has, and names that are other entries’ keys', () => {
  const entry = { title: 'Fen', keys: ['FEN'], content: 'Ask Brother Osk or Pell.' };
  expect(suggested(entry, (name) => name === 'osk')).toEqual(['Pell']);
});

test.each([
  ['eel', 'eels'],
  ['ferry', 'ferries'],
  ['quay', 'quays'],
  ['sea witch', 'sea witches'],
  ['wolf', 'wolves'],
  ['fisherman', 'fishermen'],
  ['human', 'humans'],
  ['docks', 'dock'],
  ['stories', 'story'],
  ['elves', 'elf'],
  ['Netters', 'Netter'],
  ['Maren', "Maren's"],
])('%s leads to %s', (key, other) => expect(suggested({ keys: [key] })).toEqual([other]));

test('inflects neither patterns nor other languages', () => {
  expect(suggested({ keys: ['/eel/i', 'маяк', 'café'] })).toEqual([]);
});
