import { expose } from 'comlink';
import { beforeEach, expect, test } from 'vitest';
import { exportWithReport } from '../../analysis/export/export-with-report';
import { reportParts } from '../../analysis/export/report-parts';
import { RECIPES } from '../../analysis/recipes/recipes';
import { commit, commitEdit } from '../../editor/commit';
import { setMyApp } from '../../editor/my-apps';
import { openBook } from '../../editor/navigation';
import { openCard } from '../../editor/open-card';
import { openEditor } from '../../editor/testing/editors';
import { inProcessWorkers } from '../../editor/testing/in-process-workers';
import { redo, undo } from '../../editor/undo';
import { library, workspaceStore } from '../../editor/workspace';
import { readAnyFile } from '../../formats/read-any-file';
import { readFile } from '../../formats/read-file';
import { charx } from '../../formats/testing/containers';
import { addRecords, makeChange } from '../../model/change';
import { addBooks } from '../../model/edits/book-changes';
import { newEntry } from '../../model/entry';
import { countingIds } from '../../model/ids';
import { appendBatch } from '../../workers/json-batches';
import { keepStandInBook } from '../books/keep-stand-in';
import { lastExportsStore, rememberExport } from '../export/last-exports';
import { addRecipe } from '../recipes/add-recipe';
import { hasFailed, runChecks } from './checks';
import { openWork, releasesOfWork } from './open-work';
import { draftNotes, publish } from './publish';
import { makeRelease, publishOptions, saferOptions, usualChoices } from './release-files';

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

function make(version, pick, clean = false) {
  const work = openWork(editor);
  const offered = publishOptions(editor, work);
  const options = pick ? offered.filter(pick) : usualChoices(editor, work, offered).options;
  return makeRelease(editor, { work, version, options, clean }, new AbortController().signal);
}

async function importCard(name, bytes) {
  const { books, characters, bindings, blobs } = await readAnyFile({ name, bytes }, { newId: countingIds() });
  const steps = [...addBooks(books), addRecords('characters', characters), addRecords('bindings', bindings)];
  commit(editor, makeChange('Import', steps), { blobs });
  openCard(editor, characters[0].id);
  return books[0];
}

function v2Card(content) {
  const data = { name: 'Osk', character_book: { entries: [{ keys: ['bell'], content, enabled: true }] } };
  return new TextEncoder().encode(JSON.stringify({ spec: 'chara_card_v2', spec_version: '2.0', data }));
}

const KEEP = '@@keep_activate_after_match';
const addSecret = () =>
  addRecipe(
    editor,
    RECIPES.find(({ id }) => id === 'secret'),
  );
const contentsOf = (file) => read(file).books[0].entries.map(({ content }) => content);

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

async function bindWorldFile(targetId) {
  const world = { entries: { 0: { uid: 0, key: ['bell'], comment: 'Bell', content: 'It rings.' } } };
  const bytes = new TextEncoder().encode(JSON.stringify(world));
  const { books } = await readAnyFile({ name: 'Bells.json', bytes }, { newId: countingIds() });
  const bookId = books[0].book.id;
  add(
    ...addBooks(books),
    addRecords('bindings', [{ id: 'rope', bookId, scope: 'character', targetId, enabled: true }]),
  );
  return bookId;
}

test('a card goes out as a card, though its book came from a world file and was last exported as one', async () => {
  add(addRecords('characters', [{ id: 'osk', name: 'Osk' }]));
  const bookId = await bindWorldFile('osk');
  openCard(editor, 'osk');
  const asItCame = publishOptions(editor, openWork(editor)).find(({ target }) => target.format === 'same');
  await rememberExport(editor, bookId, { option: asItCame.id, clean: false });
  const { files } = await make('1.0');
  expect(files.map(({ fileName }) => fileName)).toEqual(['Osk v1.0.png']);
  expect(contentsOf(files[0])).toEqual(['It rings.']);
});

test('a card’s second book goes out as the world file that it was', async () => {
  openBook(editor, await bindWorldFile('maren'));
  expect((await make('1.0')).files.map(({ fileName }) => fileName)).toEqual(['Bells v1.0.json']);
});

test('undoing the making of a published card bins it with its book, and a redo keeps its version', async () => {
  const binned = async () => (await library(editor).query('listBin', '', 9)).all.map(({ id }) => id).sort();
  publish(editor, await make('1.0'), 'Hello.');
  undo(editor);
  expect(await binned()).toEqual(['coast', 'maren']);
  redo(editor);
  expect(workspace().characters).toMatchObject([{ version: '1.0' }]);
  expect(await binned()).toEqual([]);
  expect(await library(editor).query('differencesSince', workspace().releases[0].id)).toEqual([]);

  publish(editor, await make('1.1'), 'Again.');
  undo(editor);
  add(...(await library(editor).query('stepsFromBin', await binned(), '~', 'Restored')));
  expect(workspace()).toMatchObject({ characters: [{ version: '1.1' }], bindings: [{ id: 'tie' }] });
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

test.each([[['risuai']], [['risuai', 'agnai']]])(
  'a V2 card that gains decorators is checked and published as a V3 card for %j',
  async (apps) => {
    await importCard('osk.json', v2Card(`${KEEP}\nIt rings.`));
    for (const app of apps) setMyApp(editor, app, true);
    const [asItCame] = (await make('1.0')).files;
    expect([asItCame.target.format, contentsOf(asItCame)[0]]).toEqual(['same', `${KEEP}\nIt rings.`]);

    addSecret();
    const { files } = await make('1.0', undefined, true);
    expect(files.map(({ target }) => [target.format, target.container])).toEqual([['card_v3', 'png']]);
    expect(contentsOf(files[0])[1]).toContain(KEEP);
    const { outcomes } = await runChecks(editor, openWork(editor).open.book.id);
    expect(outcomes.map(({ failures }) => failures)).toEqual([[], []]);
  },
);

test('a CHARX whose lore has changed is published as the lorebook that spares its module', async () => {
  const { entries } = await importCard('maren.charx', charx());
  setMyApp(editor, 'sillytavern', false);
  const offered = publishOptions(editor, openWork(editor));
  expect(saferOptions(await make('1.0'), offered)).toBeUndefined();
  commitEdit(editor, 'Edit', 'entries', entries[0], { content: 'It thaws.' });
  expect(saferOptions(await make('1.0'), offered)).toMatchObject([{ target: { format: 'risuai' } }]);
});

test('a CHARX keeps its module for RisuAI, and SillyTavern gets a PNG beside it', async () => {
  await importCard('maren.charx', charx());
  setMyApp(editor, 'risuai', true);
  const safer = saferOptions(await make('1.0'), publishOptions(editor, openWork(editor)));
  expect(safer.map(({ apps, target }) => `${apps} ${target.container}`).sort()).toEqual([
    'risuai charx',
    'sillytavern png',
  ]);
});

test('what a recipe says twice on purpose is a note in the report, until another entry says it too', async () => {
  setMyApp(editor, 'risuai', true);
  async function warnings() {
    const [{ report, apps }] = (await make('1.0')).files;
    const parts = reportParts(report, apps, 'card_v3', true, workspace().ignores);
    return parts.warnings
      .filter(({ entryIds }) => entryIds.length > 0)
      .map(({ code, field }) => [code, field]);
  }
  addSecret();
  expect(await warnings()).toEqual([]);
  editQuay({ sticky: 2 });
  expect(await warnings()).toEqual([['field-ignored', 'sticky']]);
});

test('a card without lore keeps the choices of its last export while others are exported', async () => {
  add(addRecords('characters', [{ id: 'osk', name: 'Osk' }]));
  keepStandInBook(editor);
  openCard(editor, 'osk');
  const { id } = openWork(editor).open.book;
  await rememberExport(editor, id, { option: 'any', clean: true });
  openBook(editor, 'coast');
  await rememberExport(editor, 'coast', { option: 'any', clean: false });
  expect(lastExportsStore(editor).getState()[id]).toMatchObject({ clean: true });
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
