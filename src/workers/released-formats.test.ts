import fs from 'node:fs';
import { describe, expect, test } from 'vitest';
import { sourceReader } from '../formats/source-reader';
import { makeChange } from '../model/change';
import { MIGRATIONS } from '../library/migrations/migrations';
import { contentsOfLibrary } from '../library/testing/contents';
import { fillStorage, storedValues } from '../library/testing/raw-data';
import { newStorageName, openSession, snapshot, stateOf } from '../library/testing/sessions';

const FIXTURES = new URL('../library/fixtures/', import.meta.url);
const loadReader = async () => sourceReader;
const FORMATS = fs.readdirSync(FIXTURES);

test('the current format has a fixture', () => {
  expect(FORMATS).toContain(`format-${MIGRATIONS.length}`);
});

describe.each(FORMATS)('%s', (format) => {
  const read = (name) => fs.readFileSync(new URL(`${format}/${name}`, FIXTURES));
  const expected = JSON.parse(read('contents.json'));
  // Formats 2 and 3 kept each label as English in lower case.
  if (['format-2', 'format-3'].includes(format)) {
    for (const version of expected.versions) version.label = 'Edit';
    for (const checkpoint of expected.checkpoints) if (checkpoint.automatic) checkpoint.name = 'Edit';
  }

  test('its stored library opens with all that it held, and again after new snapshots', async () => {
    const name = newStorageName();
    await fillStorage([name, storedValues(read('raw-data.zip'))]);
    for (let opening = 0; opening < 3; opening++) {
      const session = await openSession(name, { loadReader });
      expect(stateOf(session)).toEqual({ status: 'saved' });
      expect(await contentsOfLibrary(session)).toMatchObject(expected);
      await snapshot(session);
    }
  });

  test('all that is in its bin can be restored', async () => {
    const name = newStorageName();
    await fillStorage([name, storedValues(read('raw-data.zip'))]);
    const session = await openSession(name, { loadReader });
    const binned = async () => (await session.query('listBin', '', 0)).all.map(({ id }) => id);
    expect(await binned()).not.toEqual([]);
    session.commit(
      makeChange(
        'restore',
        await session.query('stepsFromBin', await binned(), '~', 'Restored from the bin'),
      ),
    );
    expect(await binned()).toEqual([]);
  });

  test('its backup restores all that it held', async () => {
    const session = await openSession(newStorageName(), { loadReader });
    const backup = await session.backups.read(new Blob([read('backup.zip')]));
    session.commit(await session.backups.prepare(backup));
    expect(await contentsOfLibrary(session)).toMatchObject(expected);
  });
});
