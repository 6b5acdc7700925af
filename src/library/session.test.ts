import { expect, test } from 'vitest';
import { editRecords, makeChange } from '../model/change';
import { addBook, contentsOf, newStorageName, openSession, stateOf } from './testing/sessions';

test('any text comes back unchanged, from the journal and from a snapshot', async () => {
  const texts = ['\ufeffmark', 'nul\0nul', 'lone \ud800', 'a\r\nb\u2028', '龍 🐉', 'x'.repeat(1_000_000), ''];
  const name = newStorageName();
  const first = await openSession(name);
  first.commit(addBook('a', texts), new Map([['picture', Uint8Array.of(1, 2)]]));
  expect(stateOf(first)).toEqual({ status: 'saving' });
  await first.saveNow();
  expect(stateOf(first)).toEqual({ status: 'saved' });

  const second = await openSession(name);
  expect(await contentsOf(second, 'a')).toEqual(texts);
  await second.storeSnapshot();
  await second.storeSnapshot();

  const third = await openSession(name);
  expect(third.entryCounts).toEqual({ a: texts.length });
  expect(await contentsOf(third, 'a')).toEqual(texts);
  expect(await third.readBlob('picture')).toEqual(Uint8Array.of(1, 2));
});

test('a read has the changes before the call and none after it', async () => {
  const session = await openSession(newStorageName());
  session.commit(addBook('a', Array(4500).fill('old')));
  const entries = await session.read('entries', 'a');
  session.commit({
    ...makeChange('type', [editRecords('entries', [entries[0]], { content: 'typed' })]),
    burst: 'b',
  });
  const reading = contentsOf(session, 'a');
  session.commit(makeChange('edit', [editRecords('entries', entries, { content: 'later' })]));
  expect(await reading).toEqual(['typed', ...Array(4499).fill('old')]);
});

test('search folds case in any script, and takes the text literally', async () => {
  const session = await openSession(newStorageName());
  session.commit(addBook('a', ['The ДРАКОН sleeps', 'дракон', 'say "a.c"\n', 'abc', 'content']));
  expect(await session.search('Дракон', 1)).toMatchObject({
    hits: [{ entryId: 'a0', bookId: 'a', snippet: { before: 'The ', match: 'ДРАКОН', after: ' sleeps' } }],
    more: true,
  });
  expect((await session.search('"A.C"\n', 9)).hits).toMatchObject([{ entryId: 'a2' }]);
  expect((await session.search('content', 9)).hits).toMatchObject([{ entryId: 'a4' }]);
});
