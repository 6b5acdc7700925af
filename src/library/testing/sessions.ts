import 'fake-indexeddb/auto';
import startSqlite from 'sql.js';
import { addRecords, makeChange } from '../../model/change';
import { newEntry } from '../../model/entry';
import { randomIds } from '../../model/ids';
import { Keeper } from '../keeper';
import { MIGRATIONS } from '../migrations';
import { Session } from '../session';

export const sql = startSqlite();
export const newStorageName = randomIds();

const freeLock = { acquire: async () => true, takeOver: async () => {} };

/** A session whose keeper runs in this thread. Opening another on the same storage is like a reload, or a crash. */
export function openSession(storageName, { migrations = MIGRATIONS, lock = freeLock } = {}) {
  const startKeeper = () => ({ keeper: new Keeper(sql, migrations), watch: (job) => job, stop() {} });
  return Session.open({ storageName, version: migrations.length, lock, startKeeper });
}

export function stateOf(session) {
  let latest;
  session.watchSaveState((state) => (latest = state));
  return latest;
}

/** A change that adds a book, with an entry for each text. Their ids are the book's, followed by 0, 1 and so on. */
export function addBook(id, contents) {
  const entries = contents.map((content, place) =>
    newEntry({ id: `${id}${place}`, bookId: id, place, content }),
  );
  const steps = [addRecords('books', [{ id, name: id, revision: 0 }]), addRecords('entries', entries)];
  return makeChange(`import ${id}`, steps, 'import');
}

export async function contentsOf(session, bookId) {
  return (await session.read('entries', bookId)).map(({ content }) => content);
}
