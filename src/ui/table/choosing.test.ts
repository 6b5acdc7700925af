import { expect, test } from 'vitest';
import { chooseRow, shownChoice } from './choosing';

const listed = ['a', 'b', 'c', 'd'].map((id) => ({ id }));
const hidden = { ids: ['hidden'], openId: 'hidden', anchorId: 'hidden' };

test('ticking rows leaves out an open entry that the table does not list', () => {
  const choice = chooseRow(listed, chooseRow(listed, hidden, 'b', 'toggle'), 'd', 'toggle');
  expect(choice).toMatchObject({ ids: ['b', 'd'], openId: 'd' });
  expect(chooseRow(listed, choice, 'd', 'toggle')).toMatchObject({ ids: ['b'], openId: 'b' });
});

test('a range keeps its anchor, and never starts from a hidden row', () => {
  const start = chooseRow(listed, hidden, 'c', 'range');
  expect(start.ids).toEqual(['c']);
  const down = chooseRow(listed, start, 'd', 'range');
  expect(chooseRow(listed, down, 'a', 'range')).toEqual({ ids: ['a', 'b', 'c'], openId: 'a', anchorId: 'c' });
});

test('the open entry of a narrowed choice is one that is shown', () => {
  expect(shownChoice(listed, { ids: ['hidden', 'c'], openId: 'hidden' })).toEqual({
    ids: ['c'],
    openId: 'c',
  });
  expect(shownChoice(listed, hidden)).toEqual({ ids: [], openId: undefined });
});
