import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import { m } from '../../model/words/message';
import { listParts, sayWith } from './words';

const marked = (words) =>
  renderToStaticMarkup(sayWith(words, 'key', (text) => createElement('mark', null, text)));

test('marks the value that is named, and not the same text elsewhere in the sentence', () => {
  expect(marked(m('“{key}” in {place}', { key: 'eel', place: m('“{key}” pie', { key: 'eel' }) }))).toBe(
    '“<mark>eel</mark>” in “eel” pie',
  );
  expect(marked(m('Always active'))).toBe('Always active');
});

test('lists things that are no text', () => {
  const [a, b, c] = [{ id: 'a' }, { id: 'b' }, { id: 'c' }];
  expect(listParts([a, b, c])).toEqual([a, ', ', b, ' and ', c]);
});
