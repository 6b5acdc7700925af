import { expect, test } from 'vitest';
import { Keeper } from './keeper';
import { MIGRATIONS } from './migrations';
import { Session } from './session';
import { addBook, contentsOf, newStorageName, openDatabase, openSession, snapshot } from './testing/sessions';

test.each([
  [1e6, 1],
  [1e9, 2],
])('after a snapshot of %d bytes, a question is answered by keeper number %d', async (size, expected) => {
  class SizedKeeper extends Keeper {
    storeSnapshot = (...values) => super.storeSnapshot(...values).then(() => size);
  }
  let started = 0;
  const session = await Session.open({
    storageName: newStorageName(),
    version: MIGRATIONS.length,
    lock: { acquire: async () => true },
    startKeeper() {
      started++;
      return { keeper: new SizedKeeper(openDatabase), watch: (job) => job, stop() {} };
    },
  });
  session.commit(addBook('a', ['one']));
  await snapshot(session);
  session.commit(addBook('b', ['two']));
  expect([await contentsOf(session, 'a'), await contentsOf(session, 'b')]).toEqual([['one'], ['two']]);
  expect(started).toBe(expected);
});

test('a large change tells how much of it has been saved, and a small one does not', async () => {
  const session = await openSession(newStorageName());
  const states = [];
  session.watchSaveState(({ status, share }) => states.push(share ?? status));
  session.commit(addBook('small', ['one']));
  await session.saveNow();
  session.commit(addBook('large', Array(4).fill('x'.repeat(600_000))));
  await session.saveNow();
  expect(states).toEqual(['saved', 'saving', 'saved', 'saving', 0.4, 0.6, 0.8, 'saved']);
});
