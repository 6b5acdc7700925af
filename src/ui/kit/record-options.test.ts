import { expect, test } from 'vitest';
import { distinctOptions } from './record-options';

const labels = (...records) =>
  distinctOptions(
    records.map((more, index) => ({ id: `c${index}`, name: 'Maren', ...more })),
    ({ name }) => name,
  ).map(({ label }) => label);

test('namesakes are told apart by as little as will do', () => {
  expect(labels({ creator: 'Zoë' }, { name: 'Osk' })).toEqual(['Maren', 'Osk']);
  expect(labels({ creator: 'Zoë', version: '1' }, { creator: 'Ann', version: '2' })).toEqual([
    'Maren (Zoë)',
    'Maren (Ann)',
  ]);
  expect(labels({ creator: 'Zoë' }, { creator: 'Zoë', source: { fileName: 'b.png' } })).toEqual([
    'Maren',
    'Maren (b.png)',
  ]);
  expect(labels({ creator: 'Zoë' }, { creator: 'Zoë' }, {})).toEqual([
    'Maren (Zoë)',
    'Maren (Zoë · 2)',
    'Maren',
  ]);
});
