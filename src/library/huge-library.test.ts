import { expect, test } from 'vitest';
import { Migrator } from './migrations/migrator';
import { MIGRATIONS } from './migrations/migrations';
import { Replica } from './replica';
import {
  addBook,
  contentsOf,
  newStorageName,
  noReader,
  openDatabase,
  openSession,
  snapshot,
} from './testing/sessions';

test.each([
  [1e6, 1],
  [1e9, 2],
])('after a snapshot of %d bytes, a question is answered by replica number %d', async (size, expected) => {
  let [replica, started] = [undefined, 0];
  class SizedReplica extends Replica {
    number = ++started;
    storeSnapshot = (...values) => super.storeSnapshot(...values).then(() => size);
  }
  const worker = {
    call: (job) => job((replica ??= new SizedReplica(openDatabase, new Migrator(noReader, MIGRATIONS)))),
    stop: () => (replica = undefined),
  };
  const session = await openSession(newStorageName(), { worker });
  session.commit(addBook('a', ['one']));
  await snapshot(session);
  session.commit(addBook('b', ['two']));
  expect([await contentsOf(session, 'a'), await contentsOf(session, 'b')]).toEqual([['one'], ['two']]);
  expect(replica.number).toBe(expected);
});
