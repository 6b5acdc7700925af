import { expect, it } from 'vitest';
import { renameIds } from './references';

it('renames the ids inside a saved test, and none of its words', () => {
  const test = (mark) => ({
    id: `t${mark}`,
    books: [{ bookId: `b${mark}`, scope: 'global' }],
    timers: [{ entryId: `e${mark}`, sticky: 1, cooldown: 0 }],
    expectations: [{ entryId: `e${mark}`, title: 'e', fires: true }],
    messages: [{ role: 'user', content: 'e' }],
  });
  expect(renameIds(test(''), (id) => `${id}2`)).toEqual(test('2'));
});
