import { expect, test } from 'vitest';
import { splitKeys, splitTypedKeys } from './keys';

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
  expect(splitTypedKeys(text)).toEqual(keys);
});

test('the list comma ends a typed key, but not a pattern, nor a key in a file', () => {
  expect(splitTypedKeys('港、/霧、雨/、灯台､')).toEqual(['港', '/霧、雨/', '灯台']);
  expect(splitKeys('港、灯台')).toEqual(['港、灯台']);
});
