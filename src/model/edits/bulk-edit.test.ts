import { expect, test } from 'vitest';
import { bulkEdit } from './bulk-edit';
import { applyEdit } from '../change';
import { newEntry } from '../entry';

function edited(fields, field, operation) {
  const entries = fields.map((own, place) => newEntry({ id: String(place), bookId: 'book', place, ...own }));
  const { edits } = bulkEdit(entries, field, operation);
  return entries.map((entry) => edits.filter(({ id }) => id === entry.id).reduce(applyEdit, entry));
}

test.each([
  ['order', [5, undefined], { op: 'set', value: 0 }, [0, 0]],
  ['order', [5, undefined], { op: 'set', value: undefined }, [undefined, undefined]],
  ['keys', [['a'], []], { op: 'set', value: undefined }, [[], []]],
  ['order', [5, undefined], { op: 'raise', by: -10 }, [-5, 90]],
  ['probability', [95, 0.1], { op: 'raise', by: 10.2 }, [100, 10.3]],
  ['scanDepth', [2, undefined], { op: 'raise', by: 1 }, [3, undefined]],
  ['order', [7, 7, undefined], { op: 'renumber', from: 100, step: -5 }, [100, 95, 90]],
  ['keys', [['a'], ['b']], { op: 'add', items: ['b'] }, [['a', 'b'], ['b']]],
  ['tags', [['a', 'b'], undefined], { op: 'remove', items: ['b'] }, [['a'], undefined]],
])('%s of %j under %j becomes %j', (field, values, operation, expected) => {
  const entries = edited(
    values.map((value) => ({ [field]: value })),
    field,
    operation,
  );
  expect(entries.map((entry) => entry[field])).toEqual(expected);
});

test('a first secondary key is put to use, but keys that were switched off stay off', () => {
  const entries = edited([{}, { secondaryKeys: ['fog'], selective: false }], 'secondaryKeys', {
    op: 'add',
    items: ['night'],
  });
  expect(entries.map(({ selective }) => selective)).toEqual([true, false]);
});
