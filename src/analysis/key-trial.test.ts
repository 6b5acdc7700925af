import { expect, test } from 'vitest';
import { newEntry } from '../model/entry';
import { keyTrial } from './key-trial';

function tried(app, key, text) {
  const entry = newEntry({ id: 'e', bookId: 'b', place: 0, content: 'Lore', keys: [key] });
  return keyTrial({ entry, book: { id: 'b', name: '', revision: 0 }, app })(text)[0];
}

test('says where a pattern matches', () => {
  expect(tried('sillytavern', '/wol(f|ves)/i', 'Two Wolves')).toMatchObject({
    kind: 'pattern',
    found: true,
    spans: [{ start: 4, end: 10 }],
  });
});

test('goes by the app’s own rules', () => {
  expect(tried('sillytavern', '/wolf|bear/i', 'a wolf').found).toBe(true);
  expect(tried('risuai', '/wolf|bear/i', 'a wolf').found).toBe(false);
  expect(tried('risuai', '/wolf|bear/i', 'a bear').found).toBe(true);
  expect(tried('sillytavern', '/(wolf/', 'a wolf')).toMatchObject({ kind: 'plain', found: false });
});
