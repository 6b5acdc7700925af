/** Writes the fixture of the current format, with a record in every table. It will not replace one that exists. */
import fs from 'node:fs';
import { importSteps, usualPlan } from '../../src/analysis/import-plan';
import { withNewBases } from '../../src/editor/merging';
import { readFile } from '../../src/formats/read-file';
import { collect } from '../../src/library/backup/backup-file';
import { MIGRATIONS } from '../../src/library/migrations/migrations';
import { contentsOfLibrary } from '../../src/library/testing/contents';
import { rawDataOf } from '../../src/library/testing/raw-data';
import {
  addBook,
  editFirst,
  newStorageName,
  openSession,
  snapshot,
} from '../../src/library/testing/sessions';
import { checkpointAddition } from '../../src/model/edits/history-changes';
import { releaseAddition } from '../../src/model/edits/release-changes';
import { addRecords, makeChange, removeRecords } from '../../src/model/change';
import { countingIds } from '../../src/model/ids';
import { templateOf } from '../../src/model/template';
import { m } from '../../src/model/words/message';
import { EMPTY_WORKSPACE } from '../../src/model/workspace';
import { sampleChange } from '../../src/ui/sample/sample';
import { card, png } from './cards';

const folder = `src/library/fixtures/format-${MIGRATIONS.length}`;
fs.mkdirSync(folder);

const newId = countingIds();
const name = newStorageName();
const session = await openSession(name);
const { change, blobs, bookId, entryId } = sampleChange(
  newId,
  new Uint8Array(fs.readFileSync('src/ui/sample/gull-point.png')),
);
session.commit(change, blobs);
const read = readFile({ name: 'maren.png', bytes: new Uint8Array(png({ ccv3: card() })) }, { newId });
const draft = await withNewBases(read, () => true);
const plan = { books: usualPlan(draft, EMPTY_WORKSPACE, undefined) };
session.commit(
  {
    ...makeChange(m('Import'), importSteps(draft, plan, EMPTY_WORKSPACE, newId), 'import'),
    imported: 'file',
  },
  draft.blobs,
);
await snapshot(session);

session.commit(checkpointAddition(newId(), bookId, 'First draft'));
await editFirst(session, bookId, { content: '\ufeff龍\0 \ud83d\r\n' }, { burst: newId() });
await editFirst(session, bookId, { order: 7 }, { kind: 'bulk' });
const files = [{ fileName: 'Maren v1.0.json', mediaType: 'application/json', blobId: newId() }];
const { books, characters } = (await session.query('readOverview')).catalog;
session.commit(
  releaseAddition(
    { contents: { book: books.at(-1), folders: [], entries: [] }, card: characters.at(-1) },
    { id: newId(), version: '1.0', time: Date.now(), notes: 'First release.', files },
  ),
  new Map([[files[0].blobId, new TextEncoder().encode('{}')]]),
);
const deleted = addBook('Deleted', ['In the bin']);
session.commit(deleted);
session.commit(
  makeChange(m('Delete'), deleted.steps.map(({ table, records }) => removeRecords(table, records)).reverse()),
);
await snapshot(session);

// The rest is only in the journal.
const savedTest = {
  id: newId(),
  name: 'Arrival',
  bookId,
  apps: ['sillytavern'],
  books: [{ bookId, scope: 'global' }],
  character: { name: 'Maren' },
  persona: { name: 'Ann' },
  messages: [{ role: 'user', content: 'The lighthouse, in a storm.' }],
  roll: 0.5,
  expectations: [{ entryId, title: 'The Green Light', fires: true }],
};
session.commit(
  makeChange(m('Add'), [
    addRecords('tests', [savedTest]),
    addRecords('profiles', [{ id: newId(), name: 'At home', app: 'sillytavern', settings: {}, inUse: true }]),
    addRecords('templates', [templateOf(draft.books[0].entries[0], newId(), 'A place')]),
    addRecords('personas', [{ id: newId(), name: 'Ann' }]),
    addRecords('ignores', [{ id: newId(), bookId, code: 'invalid-regex', entryId }]),
  ]),
);
await editFirst(session, bookId, { title: 'Edited last', order: undefined });
session.commit(
  makeChange(m('Delete'), [removeRecords('entries', (await session.read('entries', bookId)).slice(-1))]),
);

const contents = await contentsOfLibrary(session);
const backup = await collect((sink) => session.backups.write(sink));
fs.writeFileSync(`${folder}/contents.json`, `${JSON.stringify(contents)}\n`);
fs.writeFileSync(`${folder}/raw-data.zip`, await rawDataOf(name));
fs.writeFileSync(`${folder}/backup.zip`, new Uint8Array(await backup.arrayBuffer()));
// Before the idle timer stores another snapshot.
process.exit();
