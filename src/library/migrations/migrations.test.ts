import { expect, test } from 'vitest';
import { MIGRATIONS } from './migrations';
import { Migrator } from './migrator';
import { TABLES } from '../database/records';
import {
  addBook,
  contentsOf,
  editFirst,
  newStorageName,
  noReader,
  openDatabase,
  openSession,
  snapshot,
  stateOf,
} from '../testing/sessions';

/** Not safe to run twice, and wrong for any record that is applied after it. */
const EXCLAIM = `UPDATE entries SET record = json_set(record, '$.content', json_extract(record, '$.content') || '!')`;

async function libraryWithJournalLeft() {
  const name = newStorageName();
  const session = await openSession(name);
  session.commit(addBook('a', ['old', 'in the snapshot']));
  await snapshot(session);
  await editFirst(session, 'a', { content: 'in the journal' });
  await session.saveNow();
  return name;
}

test('a new database walks every migration, and has a table for each of the model’s', async () => {
  const database = await openDatabase();
  await new Migrator(noReader).migrate(database);
  expect(database.version).toBe(MIGRATIONS.length);
  expect(database.all(`SELECT name FROM sqlite_schema`).flat()).toEqual(expect.arrayContaining(TABLES));
});

test('a migration that fails is rolled back, and those before it stand', async () => {
  const database = await openDatabase();
  const migrations = [
    'CREATE TABLE one (x)',
    'CREATE TABLE two (x); INSERT INTO one VALUES (1); DROP TABLE absent',
  ];
  await expect(new Migrator(noReader, migrations).migrate(database)).rejects.toThrow(
    'cannot be upgraded to format 2',
  );
  expect(database.version).toBe(1);
  expect(database.all('SELECT name FROM sqlite_schema UNION ALL SELECT x FROM one')).toEqual([['one']]);
});

test('after a failed migration, the version before still opens the library', async () => {
  const name = await libraryWithJournalLeft();
  const failed = await openSession(name, { migrations: [...MIGRATIONS, `${EXCLAIM}; DROP TABLE absent`] });
  expect(stateOf(failed).status).toBe('stopped');
  expect(await contentsOf(await openSession(name), 'a')).toEqual(['in the journal', 'in the snapshot']);
});

test('a journal left by the version before is replayed first, and reopening migrates nothing twice', async () => {
  const name = await libraryWithJournalLeft();
  const reopen = () => openSession(name, { migrations: [...MIGRATIONS, EXCLAIM] });
  expect(await contentsOf(await reopen(), 'a')).toEqual(['in the journal!', 'in the snapshot!']);
  const editing = await reopen();
  await editFirst(editing, 'a', { content: 'new' });
  await editing.saveNow();
  for (let time = 0; time < 3; time++) {
    const session = await reopen();
    expect(await contentsOf(session, 'a')).toEqual(['new', 'in the snapshot!']);
    await snapshot(session);
  }
});
