import { expect, test } from 'vitest';
import { applyEdit } from '../change';
import { newEntry } from '../entry';
import { reorderGreetings } from './greeting-changes';

const MAREN = { id: 'maren', name: 'Maren', firstMessage: 'Dawn.', alternateGreetings: ['Noon.', 'Dusk.'] };
const ENTRIES = ['@@is_greeting 0\r\nA', '@@depth 2\n@@is_greeting 2\nB', 'C\n@@is_greeting 0'].map(
  (content, place) => newEntry({ id: `e${place}`, bookId: 'book', place, content }),
);

function after(order) {
  const [card, entries] = reorderGreetings(MAREN, order, ENTRIES);
  const { firstMessage, alternateGreetings } = applyEdit(MAREN, card.edits[0]);
  return [[firstMessage, ...alternateGreetings], entries.edits.map((edit) => edit.after.content)];
}

test('an entry for one greeting follows it to its new place', () => {
  expect(after([2, 0, 1])).toEqual([
    ['Dusk.', 'Dawn.', 'Noon.'],
    ['@@is_greeting 1\r\nA', '@@depth 2\n@@is_greeting 0\nB'],
  ]);
});

test('an entry for a removed greeting names none of those that are left', () => {
  expect(after([1, 2])).toEqual([
    ['Noon.', 'Dusk.'],
    ['@@is_greeting 2\r\nA', '@@depth 2\n@@is_greeting 1\nB'],
  ]);
});
