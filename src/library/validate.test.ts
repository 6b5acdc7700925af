import { expect, test } from 'vitest';
import { addRecords, makeChange } from '../model/change';
import { newEntry } from '../model/entry';
import { validateAhead, validateChange } from './validate';

const entries = (count) =>
  Array.from({ length: count }, (_, place) => newEntry({ id: `${place}`, bookId: 'a', place }));
const adding = (table, records) => () => validateChange(makeChange('add', [addRecords(table, records)]));

test.each([10, 4400])('a bad entry at %i is caught, whether it is checked ahead or not', (index) => {
  const list = entries(4500);
  list[index] = { ...list[index], order: 'first' };
  const checkAhead = expect(() => validateAhead(list.slice(0, 4000)));
  (index < 4000 ? checkAhead : checkAhead.not).toThrow('“order” cannot be stored');
  expect(adding('entries', list)).toThrow('“order” cannot be stored');
});

test('what was checked ahead is not read again, and counts as checked only for entries', () => {
  let reads = 0;
  const list = entries(2000).map((entry) =>
    Object.defineProperty(entry, 'title', { get: () => `${reads++}` }),
  );
  validateAhead(list);
  expect(adding('messages', list)).toThrow('cannot be stored in messages');
  reads = 0;
  adding('entries', list)();
  expect(reads).toBe(0);
});
