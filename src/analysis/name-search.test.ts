import { expect, test } from 'vitest';
import { bestFits, fitFor, looseForm } from './name-search';

function search(query, names, limit = 10) {
  const fit = fitFor(query);
  return bestFits(names, (name) => fit(looseForm(name)), limit).map(({ item }) => item);
}

test('puts a whole name before a start, a word and a part', () => {
  const names = ['Wheel', 'The Eel Market', 'Harbour', 'Eel pie', 'Eel'];
  expect(search('eel', names)).toEqual(['Eel', 'Eel pie', 'The Eel Market', 'Wheel']);
  expect(search('eel', names, 2)).toEqual(['Eel', 'Eel pie']);
});

test('takes words in any order, without accents or curly apostrophes', () => {
  expect(search("cafe  netters'", ['The Netters’ Café', 'Café'])).toEqual(['The Netters’ Café']);
  expect(search('МАЯК', ['Старый маяк'])).toEqual(['Старый маяк']);
});

test('finds the words of a Chinese query apart, and a Korean name without its spaces or half typed', () => {
  expect(search('港口船长', ['港口的老船长', '港口', '港口船长'])).toEqual(['港口船长', '港口的老船长']);
  expect(search('마렌선장', ['마렌 선장', '마렌'])).toEqual(['마렌 선장']);
  expect(search('마렌 서', ['마렌 선장', '마렌'])).toEqual(['마렌 선장']);
});
