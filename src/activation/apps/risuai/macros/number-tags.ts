import type { Json } from '../../../../model/json';
import { m } from '../../../../model/words/message';
import type { Tags } from './tag';
import { listIn } from './values';

/** Several arguments, or one list. */
function itemsOf(args: readonly string[]): readonly Json[] {
  return args.length > 1 ? args : listIn(args[0] ?? '');
}

function numbersOf(args: readonly string[]): number[] {
  return itemsOf(args).map((item) => Number(item) || 0);
}

function total(numbers: readonly number[]): number {
  return numbers.reduce((sum, number) => sum + number, 0);
}

export const NUMBER_TAGS: Tags = {
  equal: {
    example: '{{equal::a::b}}',
    help: m('1 if the two texts are the same, or else 0.'),
    run: ([a, b]) => a === b,
  },
  notequal: {
    example: '{{notequal::a::b}}',
    help: m('1 if the two texts differ, or else 0.'),
    run: ([a, b]) => a !== b,
  },
  greater: {
    example: '{{greater::2::1}}',
    help: m('1 if the first number is greater, or else 0.'),
    run: ([a, b]) => Number(a) > Number(b),
  },
  less: {
    example: '{{less::1::2}}',
    help: m('1 if the first number is less, or else 0.'),
    run: ([a, b]) => Number(a) < Number(b),
  },
  greaterequal: {
    example: '{{greaterequal::2::1}}',
    help: m('1 if the first number is at least the second, or else 0.'),
    run: ([a, b]) => Number(a) >= Number(b),
  },
  lessequal: {
    example: '{{lessequal::1::2}}',
    help: m('1 if the first number is at most the second, or else 0.'),
    run: ([a, b]) => Number(a) <= Number(b),
  },
  and: {
    example: '{{and::1::1}}',
    help: m('1 if both are 1. The word “true” does not count.'),
    run: ([a, b]) => a === '1' && b === '1',
  },
  or: {
    example: '{{or::1::0}}',
    help: m('1 if either is 1. The word “true” does not count.'),
    run: ([a, b]) => a === '1' || b === '1',
  },
  not: {
    example: '{{not::1}}',
    help: m('0 for 1, and 1 for anything else.'),
    run: ([a]) => a !== '1',
  },
  all: {
    example: '{{all::1::1::1}}',
    help: m('1 if every one is 1, or else 0.'),
    run: (args) => itemsOf(args).every((item) => item === '1'),
  },
  any: {
    example: '{{any::0::0::1}}',
    help: m('1 if at least one is 1, or else 0.'),
    run: (args) => itemsOf(args).includes('1'),
  },
  sum: {
    example: '{{sum::1::2}}',
    help: m('The numbers, added up.'),
    run: (args) => total(numbersOf(args)),
  },
  min: {
    example: '{{min::1::2}}',
    help: m('The smallest of the numbers.'),
    run: (args) => numbersOf(args).reduce((a, b) => Math.min(a, b), Infinity),
  },
  max: {
    example: '{{max::1::2}}',
    help: m('The largest of the numbers.'),
    run: (args) => numbersOf(args).reduce((a, b) => Math.max(a, b), -Infinity),
  },
  average: {
    example: '{{average::1::2}}',
    help: m('The mean of the numbers.'),
    run: (args) => total(numbersOf(args)) / itemsOf(args).length,
  },
  round: {
    example: '{{round::1.5}}',
    help: m('The nearest whole number.'),
    run: ([a]) => Math.round(Number(a)),
  },
  floor: {
    example: '{{floor::1.5}}',
    help: m('The number, rounded down.'),
    run: ([a]) => Math.floor(Number(a)),
  },
  ceil: {
    example: '{{ceil::1.5}}',
    help: m('The number, rounded up.'),
    run: ([a]) => Math.ceil(Number(a)),
  },
  abs: {
    example: '{{abs::-1}}',
    help: m('The number without its sign.'),
    run: ([a]) => Math.abs(Number(a)),
  },
  pow: {
    example: '{{pow::2::3}}',
    help: m('The first number to the power of the second.'),
    run: ([a, b]) => Number(a) ** Number(b),
  },
  remaind: {
    example: '{{remaind::7::3}}',
    help: m('What is left when the first number is divided by the second.'),
    run: ([a, b]) => Number(a) % Number(b),
  },
  fixnum: {
    example: '{{fixnum::3.14159::2}}',
    help: m('The number, with this many decimal places.'),
    run: ([a, digits]) => Number(a).toFixed(Number(digits)),
  },
};
