import { expect, test } from 'vitest';
import { parcelsOf, unpackInto } from './parcels';

test('a long list arrives whole, in several parcels', () => {
  const items = Array.from({ length: 25 }, (_, id) => ({ id, text: '\0\ud800é'.repeat(10_000) }));
  const parcels = [...parcelsOf(items)];
  const arrived = [];
  for (const { parcel } of parcels) unpackInto(arrived, parcel);
  expect(arrived).toEqual(items);
  expect(parcels.map(({ share }) => share)).toEqual([0.32, 0.64, 0.96, 1]);
});

test('an empty list needs no parcel', () => {
  expect([...parcelsOf([])]).toEqual([]);
});
