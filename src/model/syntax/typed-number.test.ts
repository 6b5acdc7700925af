import { expect, test } from 'vitest';
import { ENTRY_FIELDS } from '../entry-fields';
import { english } from '../testing/english';
import { readTypedNumber } from './typed-number';

const { order, probability, sticky, scanDepth } = ENTRY_FIELDS;

test.each([
  ['1,000', order, 1000],
  ['1\u202f000', order, 1000],
  ['1’000', order, 1000],
  ['1.000.000', order, 1_000_000],
  ['-12,345.5', order, -12345.5],
  ['12.345,5', order, 12345.5],
  ['2,5', order, 2.5],
  ['0,500', order, 0.5],
  ['1.125', order, 1.125],
  ['.5', order, 0.5],
  [' +7. ', order, 7],
  ['−0', order, 0],
  ['ー１，５００', order, -1500],
  ['２。５', order, 2.5],
  ['50 %', probability, 50],
  ['１２．５％', probability, 12.5],
  ['3.0', sticky, 3],
  [' ', sticky, undefined],
])('%j is read', (text, rules, value) => {
  expect(readTypedNumber(text, rules)).toEqual({ value });
});

test.each([
  ['150', probability, 'is more than 100'],
  ['-1', sticky, 'is less than 0'],
  ['2.5', scanDepth, 'is not a whole number'],
  ['2,5', sticky, 'is not a whole number'],
  ['1.000', order, 'could be 1 or 1000'],
  ['1.500', sticky, 'could be 1.5 or 1500'],
  ['50%', order, 'is a percentage, and this takes a plain number'],
  ['9007199254740993', order, 'has too many digits'],
])('%j is refused', (text, rules, refusal) => {
  expect(english(readTypedNumber(text, rules))).toEqual({ refusal: `“${text}” ${refusal}.` });
});

test.each(['-', '.', '%', '5-10', '12a', '0x10', '1e3', '1,2,3', '1,000,5', '1 0', '--1', 'Infinity'])(
  '%j is not a number',
  (text) =>
    expect(english(readTypedNumber(text, probability))).toEqual({ refusal: `“${text}” is not a number.` }),
);
