import 'fake-indexeddb/auto';
import startSqlite from 'sql.js';
import { addRecords, editRecords, makeChange } from '../../model/change';
import { newEntry } from '../../model/entry';
import { randomIds } from '../../model/ids';
import { m } from '../../model/words/message';
import { Database } from '../database/database';
import { CATALOG_TABLES } from '../database/records';
import { MIGRATIONS } from '../migrations/migrations';
import { Migrator } from '../migrations/migrator';
import { Replica } from '../replica';
import { Session } from '../session';

const sql = startSqlite();
export const openDatabase = async (bytes) => new Database(await sql, bytes);
export const newStorageName = randomIds();

const freeLock = { acquire: async () => true, takeOver: async () => {} };

/** Only a library of an earlier format may need the reader, and its test hands one in. */
export const noReader = () => Promise.reject(new Error('The source reader was asked for.'));

/** Today's queries name tables that an earlier format lacks. SQLite looks in an attached database last. */
async function openEarlierDatabase(bytes) {
  const database = await openDatabase(bytes);
  const standIns = CATALOG_TABLES.map((table) => `CREATE TABLE later.${table} (n, id, record);`);
  database.runScript(`ATTACH ':memory:' AS later; ${standIns.join(' ')}`);
  return database;
}

/** Stands in for the worker: the replica is called directly. */
function directWorker(migrator, open) {
  let replica;
  return {
    call: (job) => job((replica ??= new Replica(open, migrator))),
    stop: () => (replica = undefined),
  };
}

/** A session on fake storage. Opening another on the same storage is like a reload, or a crash. */
export function openSession(
  storageName,
  {
    migrations = MIGRATIONS,
    lock = freeLock,
    snapshotsWhenIdle = false,
    loadReader = noReader,
    worker = directWorker(
      new Migrator(loadReader, migrations),
      migrations.includes(MIGRATIONS.at(-1)) ? openDatabase : openEarlierDatabase,
    ),
  } = {},
) {
  return Session.open({ storageName, version: migrations.length, lock, worker, snapshotsWhenIdle });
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

/** The change and the blobs that add a character, whose picture is the blob `<id>-picture`. */
export function addCharacter(id) {
  const pictureId = `${id}-picture`;
  const change = makeChange(`add ${id}`, [addRecords('characters', [{ id, name: id, pictureId }])]);
  return [change, new Map([[pictureId, Uint8Array.of(1, 2, 3)]])];
}

/** Commits an edit of a book's first entry. */
export async function editFirst(session, bookId, patch, more = {}) {
  const [entry] = await session.read('entries', bookId);
  const change = { ...makeChange(m('Edit'), [editRecords('entries', [entry], patch)]), ...more };
  session.commit(change);
  return change;
}

export async function snapshot(session) {
  await session.saveNow();
  await session.storeSnapshot();
}

/** A reload, and the first snapshot after it, which drops what only an undo could want. */
export async function reopen(session, storageName, options = {}) {
  await session.saveNow();
  const reopened = await openSession(storageName, options);
  await snapshot(reopened);
  return reopened;
}
