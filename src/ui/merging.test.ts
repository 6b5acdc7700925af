import { expect, test } from 'vitest';
import { usualPlan } from '../analysis/import-plan';
import { differences } from '../analysis/merge/differences';
import { commit } from '../editor/commit';
import { openEditor } from '../editor/testing/editors';
import { undo } from '../editor/undo';
import { library, workspaceStore } from '../editor/workspace';
import { utf8 } from '../formats/containers/bytes';
import { readFile } from '../formats/read-file';
import { newStorageName } from '../library/testing/sessions';
import { editRecords, makeChange } from '../model/change';
import { countingIds } from '../model/ids';
import { m } from '../model/words/message';
import { applyChange } from '../model/workspace';
import { bookToUpdate, cardToUpdate } from './import/changed-file';
import { commitImport } from './import/commit-import';
import { importQueueStore } from './import/import-queue';
import { stepsBackTo } from './improve/past-versions';
import { readBase } from './merge/file-bases';
import { loadWork, mergeFile, sideOf } from './merge/merging';

const newId = countingIds('file');
const read = (name, data) =>
  readFile({ name, bytes: utf8(typeof data === 'string' ? data : JSON.stringify(data)) }, { newId });
const world = (texts) =>
  read('fish.json', {
    entries: Object.entries(texts).map(([comment, content]) => ({ comment, key: [comment], content })),
  });
const state = (editor) => workspaceStore(editor).getState();
const entries = (editor) => state(editor).entries[state(editor).books[0].id];
const texts = (editor) => entries(editor).map(({ content }) => content);
const edit = (editor, patch) =>
  commit(editor, makeChange(m('Edit'), [editRecords('entries', [entries(editor)[0]], patch)]));

async function drop(editor, draft, intoId) {
  intoId ??= await bookToUpdate(editor, draft);
  const books = intoId
    ? { [draft.books[0].book.id]: { action: 'update', intoId } }
    : usualPlan(draft, state(editor));
  const reading = { status: 'read', draft, plan: { books } };
  importQueueStore(editor).setState({ files: [{ key: 1, file: { name: draft.fileName }, reading }] });
  await commitImport(editor);
}

test('a file that is dropped again merges with its stored base, and one undo takes both back', async () => {
  const storageName = newStorageName();
  let editor = await openEditor({ storageName });
  await drop(editor, world({ Eel: 'Long and thin.', Cod: 'Dull.', Ray: 'Flat.' }));
  edit(editor, { title: 'Conger', keys: ['conger'], content: 'Huge and thin.' });
  const [{ id: bookId, fileBases }] = state(editor).books;
  expect(differences(await readBase(editor, fileBases[0]), await loadWork(editor, { bookId }))).toHaveLength(
    4,
  );
  await library(editor).saveNow();
  await library(editor).takeOver();
  editor = await openEditor({ storageName });

  await drop(editor, world({ Eel: 'Long and wet.', Cod: 'Dull.', Ray: 'Flat.', Gar: 'Sharp.' }));
  expect(texts(editor)).toEqual(['Huge and wet.', 'Dull.', 'Flat.', 'Sharp.']);
  await drop(editor, world({ Eel: 'Long and cold.', Cod: 'Dull.', Ray: 'Flat.' }));
  expect(texts(editor)).toEqual(['Huge and cold.', 'Dull.', 'Flat.']);
  const [{ original }] = state(editor).books[0].fileBases;
  expect(original).toEqual(fileBases[0]);
  const imported = applyChange(state(editor), {
    steps: await stepsBackTo(editor, bookId, { base: original }),
  });
  expect(imported.entries[bookId].map(({ content }) => content)).toEqual([
    'Long and thin.',
    'Dull.',
    'Flat.',
  ]);
  await undo(editor);
  await undo(editor);
  expect(texts(editor)).toEqual(['Huge and thin.', 'Dull.', 'Flat.']);
  expect(state(editor).books).toMatchObject([{ fileBases }]);
});

test('the author’s own table does not pass for the app’s file, nor another book for this one', async () => {
  const editor = await openEditor();
  await drop(editor, world({ Eel: 'Long.', Cod: 'Dull.' }));
  await drop(editor, read('mine.csv', 'Title,Content\nEel,Mine.\nCod,Dull.'), state(editor).books[0].id);
  await drop(editor, world({ Eel: 'Long.', Cod: 'Grey.' }));
  expect(texts(editor)).toEqual(['Mine.', 'Grey.']);
  expect(await bookToUpdate(editor, world({ Oak: 'Tall.', Elm: 'Sick.' }))).toBeUndefined();
});

test('a card without lore has a base, and gains the book that its file gains', async () => {
  const card = (data) =>
    read('maren.json', { spec: 'chara_card_v2', spec_version: '2.0', data: { name: 'Maren', ...data } });
  const editor = await openEditor();
  await drop(editor, card({ description: 'She rows.' }));
  expect(state(editor).characters[0].fileBases).toHaveLength(1);
  const draft = card({
    description: 'She sails.',
    character_book: { entries: [{ keys: ['eel'], content: 'Long.' }] },
  });
  const merge = await mergeFile(editor, cardToUpdate(state(editor), draft), sideOf(draft));
  const { steps, blobs } = await merge.prepare();
  commit(editor, makeChange(m('Edit'), steps), { blobs });
  expect(state(editor)).toMatchObject({
    characters: [{ description: 'She sails.' }],
    bindings: [{ scope: 'character' }],
  });
  expect(texts(editor)).toEqual(['Long.']);
});
