import { expect, test } from 'vitest';
import { jsonBatches, appendBatch } from './json-batches';

test('a long list arrives whole, in several batches', () => {
  const items = Array.from({ length: 25 }, (_, id) => ({ id, text: '\0\ud800é'.repeat(5000) }));
  const batches = [...jsonBatches(items)];
  const arrived = [];
  for (const { batch } of batches) appendBatch(arrived, batch);
  expect(arrived).toEqual(items);
  expect(batches.map(({ share }) => share)).toEqual([0.32, 0.64, 0.96, 1]);
});

test('an empty list needs no batch', () => {
  expect([...jsonBatches([])]).toEqual([]);
});
