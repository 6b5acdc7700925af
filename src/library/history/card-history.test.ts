import { beforeEach, expect, test } from 'vitest';
import { addRecords, editRecords, makeChange, removeRecords } from '../../model/change';
import { binDeletion } from '../../model/edits/history-changes';
import { addCharacter, newStorageName, openSession, reopen } from '../testing/sessions';
import { restoreVersion } from './restore-changes';

let name, session;

beforeEach(async () => {
  name = newStorageName();
  session = await openSession(name);
  session.commit(...addCharacter('maren'));
  session.commit(makeChange('add', [addRecords('personas', [{ id: 'ann', name: 'ann' }])]));
});

const stored = async (table) => (await session.query('readOverview')).catalog[table][0];
const versions = async (table, id) =>
  (await session.query('recordVersions', table, id)).map(({ record }) => record);

async function edit(table, patch, more = {}, blobs = undefined) {
  session.commit(
    { ...makeChange('Edit', [editRecords(table, [await stored(table)], patch)]), ...more },
    blobs,
  );
}

test.each([
  ['characters', 'maren'],
  ['personas', 'ann'],
])('%s get a version for each burst of typing, and one can be restored', async (table, id) => {
  for (const description of ['R', 'Rows.']) await edit(table, { description }, { burst: 'one' });
  await edit(table, { description: 'Sails.' }, { kind: 'replace' });
  session = await reopen(session, name);
  const earlier = await versions(table, id);
  expect(earlier.map(({ description }) => description)).toEqual(['Rows.', undefined]);
  expect(await session.query('bookCheckpoints', id)).toEqual([]);
  session.commit(restoreVersion(table, await stored(table), earlier[1]));
  expect(await stored(table)).toStrictEqual(earlier[1]);
});

test('a replaced picture outlives the pruning of blobs, in the bin too, until its character is gone for good', async () => {
  await edit('characters', { pictureId: 'new' }, {}, new Map([['new', Uint8Array.of(4)]]));
  session = await reopen(session, name);
  const [{ pictureId }] = await versions('characters', 'maren');
  expect([...(await session.readBlob(pictureId))]).toEqual([1, 2, 3]);

  session.commit(makeChange('Delete', [removeRecords('characters', [await stored('characters')])]));
  session = await reopen(session, name);
  expect(await session.readBlob(pictureId)).toBeDefined();

  session.commit(binDeletion(['maren']));
  session = await reopen(session, name);
  expect([await session.readBlob(pictureId), await session.readBlob('new')]).toEqual([undefined, undefined]);
});

test('the bin finds a character by a greeting, and gives it back with its versions', async () => {
  await edit('characters', { alternateGreetings: ['Mind the eels.'] });
  session.commit(makeChange('Delete', [removeRecords('characters', [await stored('characters')])]));
  session = await reopen(session, name);
  expect((await session.query('listBin', 'eels', 9)).all).toMatchObject([{ id: 'maren' }]);
  session.commit(makeChange('Restore', await session.query('stepsFromBin', ['maren'], '~', '')));
  expect(await versions('characters', 'maren')).toEqual([
    { id: 'maren', name: 'maren', pictureId: 'maren-picture' },
  ]);
});
