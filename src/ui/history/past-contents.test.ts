import { beforeEach, expect, test } from 'vitest';
import { commit } from '../../editor/commit';
import { openEditor } from '../../editor/testing/editors';
import { library, loadBook, loadedBook, workspaceStore } from '../../editor/workspace';
import { collect } from '../../library/backup/backup-file';
import { KEPT_VERSIONS } from '../../library/history/versions';
import { addBook, addCharacter, newStorageName, snapshot } from '../../library/testing/sessions';
import { addRecords, editRecords, makeChange, removeRecords } from '../../model/change';
import { removeBook } from '../../model/edits/book-changes';
import { binDeletion, checkpointAddition } from '../../model/edits/history-changes';
import { releaseAddition, releaseDeletion } from '../../model/edits/release-changes';
import { newEntry } from '../../model/entry';
import { contentsAt, releasedWork } from './past-contents';

const FILE = Uint8Array.of(9, 8, 7);
let storageName, editor;

const workspace = () => workspaceStore(editor).getState();
const change = (steps, kind) => commit(editor, makeChange('Edit', steps, kind));
const editFirst = (patch, kind) =>
  change([editRecords('entries', workspace().entries.a.slice(0, 1), patch)], kind);

/** Pruning comes with the first snapshot after a reload, and the next reload shows what it left. */
async function pruneAndReload() {
  await library(editor).saveNow();
  await snapshot(library(await openEditor({ storageName })));
  editor = await openEditor({ storageName });
}

async function expectWhole(release) {
  const { contents, card } = await releasedWork(editor, release);
  expect(contents.entries.map(({ content }) => content)).toEqual(['one', 'two']);
  expect(card).toEqual({ name: 'maren', pictureId: 'maren-picture', version: '1.0' });
  expect([...(await library(editor).readBlob(release.files[0].blobId))]).toEqual([...FILE]);
}

beforeEach(async () => {
  storageName = newStorageName();
  editor = await openEditor({ storageName });
  commit(editor, addBook('a', ['one', 'two']));
  const [addition, blobs] = addCharacter('maren');
  commit(editor, addition, { blobs });
  const work = { contents: loadedBook(editor, 'a'), card: workspace().characters[0] };
  const files = [{ fileName: 'a.png', mediaType: 'image/png', blobId: 'file' }];
  commit(editor, releaseAddition(work, { id: 'first', version: '1.0', time: 1, notes: '', files }), {
    blobs: new Map([['file', FILE]]),
  });
});

test('a checkpoint gives the book as it was, with the very records that have not changed', async () => {
  editFirst({ content: 'edited' });
  commit(editor, checkpointAddition('later', 'a', 'Later'));
  const before = loadedBook(editor, 'a');
  change([
    editRecords('books', [before.book], { name: 'Renamed' }),
    removeRecords('entries', before.entries.slice(0, 1)),
    addRecords('entries', [newEntry({ id: 'new', bookId: 'a', place: -1 })]),
  ]);
  const { book, entries } = await contentsAt(editor, 'a', 'later');
  expect([book.name, entries]).toEqual(['a', before.entries]);
  expect(entries[1]).toBe(before.entries[1]);
  expect(await library(editor).query('bookCheckpoints', 'a')).toMatchObject([{ id: 'later' }]);
});

test('a release outlives the limits of history, and a backup restored as a copy', async () => {
  for (let time = 0; time < KEPT_VERSIONS + 5; time++) editFirst({ content: `edit ${time}` }, 'bulk');
  await pruneAndReload();
  await expectWhole(workspace().releases[0]);

  const file = await collect((sink) => library(editor).backups.write(sink));
  editor = await openEditor();
  const { backups } = library(editor);
  commit(editor, await backups.prepare(await backups.read(file, true)));
  const { releases, books, characters } = workspace();
  expect(releases).toMatchObject([{ bookId: books[0].id, characterId: characters[0].id }]);
  await expectWhole(releases[0]);
});

test('a release lasts while its book or its card does, in the bin too', async () => {
  const deleteBook = () => change(removeBook(workspace(), loadedBook(editor, 'a')));
  editFirst({ content: 'edited' });
  deleteBook();
  change([removeRecords('characters', workspace().characters)]);
  await pruneAndReload();
  change(await library(editor).query('stepsFromBin', ['a'], '~', ''));
  await expectWhole(workspace().releases[0]);

  await loadBook(editor, 'a');
  deleteBook();
  commit(editor, binDeletion(['a']));
  await pruneAndReload();
  await expectWhole(workspace().releases[0]);

  commit(editor, binDeletion(['maren']));
  await pruneAndReload();
  expect([workspace().releases, await library(editor).readBlob('file')]).toEqual([[], undefined]);
});

test('a deleted release leaves no file, no checkpoint and nothing in the bin', async () => {
  commit(editor, releaseDeletion(workspace().releases[0]));
  await pruneAndReload();
  expect(await library(editor).readBlob('file')).toBeUndefined();
  expect(await library(editor).query('bookCheckpoints', 'a')).toEqual([]);
  expect((await library(editor).query('listBin', '', 9)).all).toEqual([]);
});
