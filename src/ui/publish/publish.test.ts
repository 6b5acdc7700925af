import { expose } from 'comlink';
import { beforeEach, expect, test } from 'vitest';
import { exportWithReport } from '../../analysis/export/export-with-report';
import { commit, commitEdit } from '../../editor/commit';
import { keepStandInBook } from '../../editor/keep-stand-in';
import { setMyApp } from '../../editor/my-apps';
import { openBook } from '../../editor/navigation';
import { openCard } from '../../editor/open-card';
import { openEditor } from '../../editor/testing/editors';
import { inProcessWorkers } from '../../editor/testing/in-process-workers';
import { undo } from '../../editor/undo';
import { library, workspaceStore } from '../../editor/workspace';
import { readFile } from '../../formats/read-file';
import { addRecords, makeChange } from '../../model/change';
import { addBooks } from '../../model/edits/book-changes';
import { newEntry } from '../../model/entry';
import { countingIds } from '../../model/ids';
import { appendBatch } from '../../workers/json-batches';
import { rememberExport } from '../export/last-exports';
import { hasFailed, runChecks } from './checks';
import { openWork, releasesOfWork } from './open-work';
import { draftNotes, publish } from './publish';
import { makeRelease, publishOptions, usualChoices } from './release-files';

/** The worker for files serves as soon as it is imported, so its two calls for writing are made here. */
function fileWriter() {
  const { port1, port2 } = new MessageChannel();
  const entries = [];
  const write = (request) => exportWithReport({ ...request, contents: { ...request.contents, entries } });
  expose({ take: (batch) => appendBatch(entries, batch), write }, port2);
  return Object.assign(port1, { terminate: () => port1.close() });
}

let editor;
const workspace = () => workspaceStore(editor).getState();
const add = (...steps) => commit(editor, makeChange('Add', steps));
const editQuay = (patch) => commitEdit(editor, 'Edit', 'entries', workspace().entries.coast[0], patch);
const read = ({ fileName, bytes }) => readFile({ name: fileName, bytes }, { newId: countingIds() });

function make(version, pick) {
  const work = openWork(editor);
  const offered = publishOptions(editor, work);
  const options = pick ? offered.filter(pick) : usualChoices(editor, work, offered).options;
  return makeRelease(editor, { work, version, options, clean: false }, new AbortController().signal);
}

beforeEach(async () => {
  const { start } = inProcessWorkers();
  editor = await openEditor({ workers: (name) => (name === 'transfer' ? fileWriter() : start(name)) });
  const quay = { title: 'Quay', keys: ['quay'], content: 'It freezes.', note: 'Whodunnit' };
  add(
    addRecords('books', [{ id: 'coast', name: 'Coast', revision: 0 }]),
    addRecords('entries', [newEntry({ id: 'quay', bookId: 'coast', place: 0, ...quay })]),
    addRecords('characters', [{ id: 'maren', name: 'Maren' }]),
    addRecords('bindings', [
      { id: 'tie', bookId: 'coast', scope: 'character', targetId: 'maren', enabled: true },
    ]),
  );
  openBook(editor, 'coast');
  setMyApp(editor, 'sillytavern', true);
});

test('each app gets a file that carries the version, and the book keeps its name', async () => {
  setMyApp(editor, 'novelai', true);
  const made = await make('1.0');
  expect(made.files.map(({ fileName }) => fileName).sort()).toEqual([
    'Coast v1.0.lorebook',
    'Maren v1.0.png',
  ]);
  const { characters, books } = read(made.files.find(({ target }) => target.isCard));
  expect(characters).toMatchObject([{ name: 'Maren', version: '1.0' }]);
  expect([characters[0].source.record.data.extensions.world, books[0].book.name]).toEqual([
    'Coast v1.0',
    'Coast v1.0',
  ]);
  for (const file of made.files) expect(JSON.stringify(read(file).books)).not.toContain('Whodunnit');

  expect([publish(editor, made, 'Hello.'), publish(editor, made, 'Hello.')]).toEqual([true, false]);
  expect(workspace()).toMatchObject({
    books: [{ name: 'Coast' }],
    characters: [{ version: '1.0' }],
    releases: [{ version: '1.0', notes: 'Hello.' }],
  });
  expect(await library(editor).readBlob(workspace().releases[0].files[0].blobId)).toEqual(
    made.files[0].bytes,
  );
});

test('the next release has the same choices, and notes on what has changed', async () => {
  const isChosen = ({ apps, target }) => !apps && ['sillytavern', 'risuai'].includes(target.format);
  publish(editor, await make('1.0', isChosen), '');
  expect(workspace().characters[0].version).toBeUndefined();
  editQuay({ content: 'It thaws.' });
  const work = openWork(editor);
  expect(await draftNotes(editor, work, { contents: work.contents })).toBe('Rewritten lore: Quay.');
  const made = await make('1.1');
  expect(made.files.map(({ fileName }) => fileName)).toEqual(['Coast v1.1.json', '(2) Coast v1.1.json']);

  undo(editor);
  expect(publish(editor, made, '')).toBe(false);
  expect(workspace().releases).toHaveLength(1);
});

test('a first release has the choices of the last export', async () => {
  const work = openWork(editor);
  const offered = publishOptions(editor, work);
  const charx = offered.find(({ target }) => target.container === 'charx');
  await rememberExport(editor, 'coast', { option: charx.id, clean: true });
  expect(usualChoices(editor, work, offered)).toEqual({ options: [charx], clean: true });
});

test('a published card that is imported and published again has one version in its world’s name', async () => {
  const { books, characters, blobs } = read((await make('1.0')).files[0]);
  commit(editor, makeChange('Import', [...addBooks(books), addRecords('characters', characters)]), { blobs });
  openBook(editor, books[0].book.id);
  const [file] = (await make('1.1')).files;
  expect([file.target.format, file.world.name, read(file).characters[0].version]).toEqual([
    'same',
    'Coast v1.1',
    '1.1',
  ]);
});

test('a card without lore is published without a book', async () => {
  add(addRecords('characters', [{ id: 'osk', name: 'Osk' }]));
  keepStandInBook(editor);
  openCard(editor, 'osk');
  const made = await make('0.1');
  expect([made.files.map(({ fileName }) => fileName), read(made.files[0]).books]).toEqual([
    ['Osk v0.1.png'],
    [],
  ]);
  publish(editor, made, '');
  expect(releasesOfWork(editor, openWork(editor))).toMatchObject([{ characterId: 'osk', version: '0.1' }]);
  expect(workspace().releases[0].bookId).toBeUndefined();
});

test('the checks are of the book as it is now', async () => {
  const saved = {
    id: 'test',
    name: 'Arrival',
    bookId: 'coast',
    apps: ['sillytavern'],
    books: [{ bookId: 'coast', scope: 'global' }],
    character: { name: 'Maren' },
    persona: { name: 'Ann' },
    messages: [{ role: 'user', content: 'To the quay.' }],
    roll: 0.5,
    expectations: [{ entryId: 'quay', title: 'Quay', fires: true }],
  };
  add(addRecords('tests', [saved]));
  expect(hasFailed(await runChecks(editor, 'coast'))).toBe(false);
  editQuay({ keys: [] });
  expect(await runChecks(editor, 'coast')).toMatchObject({
    problems: [{ code: 'never-activates' }],
    outcomes: [{ failures: [{ title: 'Quay' }] }],
  });
});
