import { expect, test } from 'vitest';
import { splitKeys } from './keys';

test.each([
  ['harbour, docks,quay', ['harbour', 'docks', 'quay']],
  ['港，灯塔， 雾', ['港', '灯塔', '雾']],
  ['one\r\ntwo\n\n three \r', ['one', 'two', 'three']],
  [' , ,\n', []],
  ['/a{1,2}sh/i, ember', ['/a{1,2}sh/i', 'ember']],
  ['ember, /(?:x，y)/ ,ash', ['ember', '/(?:x，y)/', 'ash']],
  ['/a\\/,b/, /[/,]/u', ['/a\\/,b/', '/[/,]/u']],
  ['ebb/flood, in/out', ['ebb/flood', 'in/out']],
  ['/me, he/she', ['/me', 'he/she']],
  ['/unclosed, key\nnext/', ['/unclosed', 'key', 'next/']],
])('%j splits into %j', (text, keys) => {
  expect(splitKeys(text)).toEqual(keys);
});
