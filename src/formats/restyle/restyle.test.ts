import fc from 'fast-check';
import { expect, test } from 'vitest';
import { utf8 } from '../containers/bytes';
import { writeCsv } from '../containers/csv';
import { restyleJson } from './json';
import { restyle } from './restyle';

const plain = (value) => JSON.stringify(value, null, 2);

test('any JSON keeps its meaning in any other’s spelling, and its own spelling exactly', () => {
  const indent = fc.constantFrom(0, 1, 4, '\t');
  fc.assert(
    fc.property(fc.jsonValue(), fc.jsonValue(), indent, (old, now, unit) => {
      const before = JSON.stringify(old, null, unit);
      expect(JSON.parse(restyleJson(before, plain(now)))).toEqual(JSON.parse(plain(now)));
      expect(restyleJson(before, plain(old))).toBe(before);
    }),
    { seed: 7, numRuns: 200 },
  );
});

test.each([0, 4, '\t'])('new rows and items follow an indentation of %j', (unit) => {
  const spelt = (value) => JSON.stringify(value, null, unit).replaceAll('\n', '\r\n');
  const old = {
    entries: [
      { keys: [], text: 'a' },
      { keys: ['b'], text: 'b' },
    ],
  };
  const now = {
    entries: [
      { keys: ['x'], text: 'a' },
      { keys: ['b', 'c'], text: 'b' },
      { keys: ['d'], more: { n: 1 } },
    ],
  };
  expect(restyleJson(spelt(old), plain(now))).toBe(spelt(now));
});

test('a hand-made file changes only where it is edited', () => {
  const before =
    '{\n "9": {"keys": ["a", "b"], "odds": 1.0, "text": "caf\\u00e9"},\n "2": {"id": 12345678901234567891}\n}';
  const after = '{"2":{"id":12345678901234567892},"9":{"text":"cafés","odds":1,"keys":["a","b","c"]}}';
  expect(restyleJson(before, after)).toBe(
    before.replace('"b"', '"b", "c"').replace('e9', 'e9s').replace('891}', '892}'),
  );
});

test('a table keeps its quoting, its line ends and its lack of a mark', () => {
  const before = 'Title;Content\r\n"Eel";- long\r\nCod;"Two\r\nlines"\r\nRay;Flat';
  const rows = [
    ['Title', 'Content'],
    ['Eel', '- long'],
    ['Cod', 'Two\nlines'],
    ['Ray', 'Flat, wide'],
  ];
  const bytes = restyle(
    { bytes: utf8(before), container: 'text', delimiter: ';' },
    utf8(`\ufeff${writeCsv(rows, ';')}`),
  );
  expect(Buffer.from(bytes).toString()).toBe(before.replace('Flat', '"Flat, wide"'));
});
