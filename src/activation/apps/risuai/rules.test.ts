import { expect, test } from 'vitest';
import { tryBook } from '../../testing/scenarios';

const book = (...entries) => ({
  type: 'risu',
  ver: 1,
  data: entries.map((entry) => ({
    key: '',
    secondkey: '',
    comment: '',
    content: 'Text.',
    insertorder: 100,
    mode: 'normal',
    ...entry,
  })),
});

test('a @@position with no value makes the whole scan fail, unless its entry is skipped', async () => {
  const broken = { content: '@@position\nText.', comment: 'Broken' };
  const { active, reason } = await tryBook(
    'risuai',
    book({ alwaysActive: true }, { ...broken, key: 'wolf' }),
    ['Calm.'],
  );
  expect(active).toEqual([]);
  expect(reason(0).text).toBe('The app’s whole scan fails on Broken.');
  expect((await tryBook('risuai', book({ alwaysActive: true }, broken), ['Calm.'])).active).toEqual([0]);
});

test('a key is found across a comment that is cut out of it', async () => {
  expect((await tryBook('risuai', book({ key: 'wolf' }), ['A wo{{// hidden}}lf.'])).active).toEqual([0]);
});
