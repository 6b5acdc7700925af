import { expect, test } from 'vitest';
import { slownessOf } from './slow-pattern';

const growthOf = ({ source, flags }) => slownessOf({ body: source, flags })?.growth;

test.each([
  /(a+)+$/,
  /^(a|a)*b/,
  /(a|aa)+b/,
  /(\w|\d)+!/,
  /(a|A)+!/i,
  /(?:\w+\s*)+end/,
  /(x+x+)+y/,
  /(.*a){12}/,
  /(.*,)*z/,
  /(a{1,2})+b/,
  /(?=(\p{L}+ ?)+\.)/u,
  /([а-я]+)*\./,
])('%s is exponential', (pattern) => expect(growthOf(pattern)).toBe('exponential'));

test.each([/.*.*x/, /(.*)(.+)x/, /a*a*a*a*b/])('%s is polynomial', (pattern) =>
  expect(growthOf(pattern)).toBe('polynomial'),
);

test('a repeated repeat with nothing after it cannot fail, and so is only latent', () => {
  expect(growthOf(/x(a+)+/)).toBe('latent');
});

test.each([
  /\bkeepers?\b/i,
  /(?:\w+\s+){0,9}wolf/,
  /(ab+)+c/,
  /(a|A)+!/,
  /(cat|car)+s/,
  /(\d{3})+x/,
  /(\d{8})+x/,
  /([^,]*,)*z/,
  /(\b\w+\b\s*)+!/,
  /(?=.*wolf)(?=.*bear)/s,
  /.*wolf.*bear.*/,
  /\w+\s*\w+!/,
  /(.|\n)*x/,
])('%s is fast', (pattern) => expect(growthOf(pattern)).toBeUndefined());
