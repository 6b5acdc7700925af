import { describe, expect, test } from 'vitest';
import { invertChange } from '../../model/change';
import { checkpointAddition } from '../../model/edits/history-changes';
import { english } from '../../model/testing/english';
import { m } from '../../model/words/message';
import { collect } from '../backup/backup-file';
import { MIGRATIONS } from '../migrations/migrations';
import { addBook, editFirst, newStorageName, openSession, reopen } from '../testing/sessions';
import { labelOf } from './stored-labels';

const labels = async (session) =>
  (await session.query('recordVersions', 'entries', 'a0')).map(({ label }) => label);
const names = async (session) => (await session.query('bookCheckpoints', 'a')).map(({ name }) => name);

test('labels stay messages, and typed names stay text, through a reload and a backup', async () => {
  const name = newStorageName();
  const session = await openSession(name);
  const step = m('Change {count, number} in {titles}', { count: 1200, titles: ['{a}', m('Untitled entry')] });
  const typed = ['{"id":"Delete","values":{}}', '{count, plural, other {#}} <b>', 'undo this'];
  session.commit(addBook('a', ['first']));
  for (const text of typed) session.commit(checkpointAddition(text, 'a', text));
  const change = await editFirst(session, 'a', { content: 'second' }, { label: step, kind: 'bulk' });
  session.commit(invertChange(change));
  session.commit({ ...change, kind: 'redo' });

  const restored = await openSession(newStorageName());
  const backup = await restored.backups.read(await collect((sink) => session.backups.write(sink)));
  restored.commit(await restored.backups.prepare(backup));
  for (const library of [await reopen(session, name), restored]) {
    expect(await labels(library)).toEqual([m('Redo: {step}', { step }), m('Undo: {step}', { step }), step]);
    expect(await names(library)).toEqual(expect.arrayContaining([step, ...typed]));
  }
});

test.each([
  '{"id":"Delete',
  'null',
  '{"id":"Delete"}',
  '{"id":"","values":{}}',
  '{"id":"Delete {count","values":{"count":3}}',
  '{"id":"Delete {count}","values":{}}',
  '{"join":"nor","items":[]}',
])('the English stands in for the damaged message %s', (message) => {
  expect(english(labelOf({ label: 'undo Delete 3', message, kind: 'undo' }))).toBe('Undo: Delete 3');
});

describe.each(['journal', 'snapshot'])('a library of format 3, in its %s', (place) => {
  /** `work` edits the entry `a0`. */
  async function upgraded(work) {
    const name = newStorageName();
    const old = await openSession(name, { migrations: MIGRATIONS.slice(0, 3) });
    old.commit(addBook('a', ['first']));
    await work((patch, label, kind = 'edit') => editFirst(old, 'a', patch, { label, kind }), old);
    await old.saveNow();
    if (place === 'snapshot') await old.storeSnapshot();
    return openSession(name);
  }

  test('has a history that reads well', async () => {
    const session = await upgraded(async (edit, old) => {
      await edit({ enabled: false }, 'edit on');
      old.commit(invertChange(await edit({ content: 'second' }, 'replace “{{user}}” in 1 entry', 'replace')));
    });
    const step = 'Replace “{{user}}” in 1 entry';
    expect(english(await labels(session))).toEqual([`Undo: ${step}`, step, 'Turn an entry on or off']);
    expect(await names(session)).toEqual([step]);
  });

  test('still has its imports told from the author’s work, and later labels are not read', async () => {
    const session = await upgraded(async (edit, old) => {
      await edit({ content: 'theirs' }, 'import “fish.json”', 'import');
      await edit({ title: 'mine' }, 'import “fish.csv”', 'import');
      const undone = await edit({ enabled: false }, 'import 2 files', 'import');
      old.commit(invertChange(undone));
      old.commit({ ...undone, kind: 'redo' });
      old.commit(invertChange(await edit({ keys: ['theirs'] }, 'import “more.json”', 'import')));
    });
    await editFirst(session, 'a', { order: 1 }, { label: m('import “fish.json”') });
    await editFirst(session, 'a', { depth: 1 }, { kind: 'import', imported: 'file' });
    const { changedFields } = await session.query('ownWork', 'a', 'sillytavern');
    // The book was written here, so all that no import gave it is the author's.
    expect(changedFields.get('a0').toSorted()).toEqual(['keys', 'order', 'secondaryKeys', 'title']);
  });
});
