import { beforeEach, describe, expect, test } from 'vitest';
import { earlierVersion, importSteps, usualPlan } from '../../analysis/import-plan';
import { baseFromHistory } from '../../analysis/merge/history-base';
import { mergeWork } from '../../analysis/merge/merge';
import { utf8 } from '../../formats/containers/bytes';
import { readFile } from '../../formats/read-file';
import { newStorageName, openSession, reopen } from '../../library/testing/sessions';
import { addBooks, duplicateBook, removeBook, splitBook } from '../../model/edits/book-changes';
import { addRecords, editRecords, invertChange, makeChange, removeRecords } from '../../model/change';
import { newEntry } from '../../model/entry';
import { binDeletion } from '../../model/edits/history-changes';
import { isPlainFormat } from '../../model/formats';
import { countingIds } from '../../model/ids';
import { applyChange, bookContents, EMPTY_WORKSPACE } from '../../model/workspace';

const newId = countingIds();
const FIRST = { Eel: 'Long.', Cod: 'Dull.', Ray: 'Flat.', Gar: 'Sharp.' };
let name, session, workspace, bookId;

const read = (fileName, text) => readFile({ name: fileName, bytes: utf8(text) }, { newId });

function world(texts, more = {}) {
  const rows = Object.entries(texts).map(([comment, content]) => {
    const uid = comment.charCodeAt(0);
    return [uid, { uid, comment, key: [comment], content, order: 100, disable: false, ...more[comment] }];
  });
  const draft = read('fish.json', JSON.stringify({ entries: rows.map(([, row]) => row) }));
  draft.books[0].book.source.digest = JSON.stringify([texts, more]);
  return draft;
}

function commit(change) {
  session.commit(change);
  workspace = applyChange(workspace, change);
  return change;
}
const act = (...steps) => commit(makeChange('edit', steps));
const contents = () => bookContents(workspace, bookId);
const entry = (title) => contents().entries.find((each) => each.title === title);
const edit = (title, patch) => act(editRecords('entries', [entry(title)], patch));
const remove = (title) => act(removeRecords('entries', [entry(title)]));
const texts = () => Object.fromEntries(contents().entries.map(({ title, content }) => [title, content]));

function start(draft) {
  const steps = importSteps(draft, { books: usualPlan(draft, workspace) }, workspace, newId);
  commit(makeChange('import “fish.json”', steps, 'import'));
  bookId = draft.books[0].book.id;
}

/** Without the marks that the first release did not store. */
function startAsReleased(draft) {
  commit(makeChange('import “fish.json”', addBooks(draft.books), 'import'));
  bookId = draft.books[0].book.id;
}

/** `takes` picks conflicts to settle for the file. */
async function update(draft, { action, takes = () => false, everyDifference = false } = {}) {
  const own = await session.query('ownWork', bookId, draft.format);
  const merge = mergeWork({
    base: everyDifference ? undefined : baseFromHistory(contents(), own),
    mine: { contents: contents() },
    theirs: { contents: draft.books[0] },
  });
  const steps = action
    ? importSteps(
        draft,
        { books: { [draft.books[0].book.id]: { action, intoId: bookId } } },
        workspace,
        newId,
      )
    : merge.steps(new Map(merge.changes.filter(takes).map(({ id }) => [id, 'theirs'])));
  const imported = isPlainFormat(draft.format) ? 'table-or-notes' : 'file';
  return commit({ ...makeChange('Any words', steps, 'import'), imported });
}

const reload = async () => (session = await reopen(session, name));

beforeEach(async () => {
  name = newStorageName();
  session = await openSession(name);
  workspace = EMPTY_WORKSPACE;
});

describe.each([
  ['today', start],
  ['by the first release', startAsReleased],
])('merging into a book with no base that was imported %s', (_, begin) => {
  beforeEach(() => begin(world(FIRST)));

  test('keeps edits, additions and deletions, and takes the file’s news', async () => {
    edit('Eel', { content: 'Mine.' });
    edit('Cod', { title: 'Ling', keys: ['ling'], content: 'Rewritten.', enabled: false });
    remove('Ray');
    act(addRecords('entries', [newEntry({ id: 'own', bookId, place: 9, title: 'Own', content: 'New.' })]));
    await reload();
    await update(
      world({ Eel: 'Theirs.', Cod: 'Dull.', Ray: 'Flatter.', Pike: 'Fierce.' }, { Eel: { order: 5 } }),
    );
    expect(texts()).toEqual({ Eel: 'Mine.', Ling: 'Rewritten.', Own: 'New.', Pike: 'Fierce.' });
    expect([entry('Eel').order, entry('Ling').enabled]).toEqual([5, false]);
  });

  test('undoes an edit when that is chosen, beside the news for the same entry', async () => {
    edit('Eel', { content: 'Mine.' });
    const draft = world(FIRST, { Eel: { order: 5 } });
    await update(draft, { everyDifference: true, takes: () => true });
    expect(entry('Eel')).toMatchObject({ content: 'Long.', order: 5 });
  });

  test('does not take an earlier update for the author’s work, nor an undone one for the file’s', async () => {
    edit('Cod', { content: 'Mine.' });
    const second = world({ ...FIRST, Eel: 'Second.', Cod: 'Second.', Pike: 'Second.' });
    commit(invertChange(await update(second, { takes: () => true })));
    await update(second);
    await update(world({ ...FIRST, Eel: 'Third.', Cod: 'Third.', Pike: 'Third.' }));
    expect(texts()).toEqual({ ...FIRST, Eel: 'Third.', Cod: 'Mine.', Pike: 'Third.' });
  });

  test('keeps what came from the author’s own table, and from a file that was added', async () => {
    await update(read('mine.csv', 'Title,Content\nEel,Mine.\nCod,Dull.\nRay,Flat.\nGar,Sharp.'));
    await update(world({ Pike: 'Added.' }), { action: 'add' });
    await update(world(FIRST));
    expect(texts()).toEqual({ ...FIRST, Eel: 'Mine.', Pike: 'Added.' });
  });

  test('brings back nothing that was split off, or deleted for good', async () => {
    const split = {
      into: { id: 'other', name: 'Other' },
      folderIds: [],
      entryIds: new Set([entry('Eel').id]),
    };
    act(...splitBook(workspace, contents(), split, newId));
    await update(world({ ...FIRST, Pike: 'Fierce.' }));
    expect(Object.keys(texts())).toEqual(['Cod', 'Ray', 'Gar', 'Pike']);
    begin(world({ ...FIRST, Eel: 'Another file.' }));
    const { id } = entry('Cod');
    remove('Cod');
    session.commit(binDeletion([id]));
    await reload();
    await update(world(FIRST));
    expect(texts()).toEqual({ Eel: 'Long.', Ray: 'Flat.', Gar: 'Sharp.' });
  });

  test('keeps an edit whose version has been dropped', async () => {
    edit('Eel', { order: 1 });
    for (let count = 0; count < 105; count++) edit('Eel', { content: `${count}` });
    await reload();
    await update(world(FIRST));
    expect(entry('Eel')).toMatchObject({ order: 1, content: '104' });
  });

  test('keeps what a duplicate took over from its original', async () => {
    edit('Eel', { content: 'Mine.' });
    act(...duplicateBook(workspace, contents(), { id: 'copy', name: 'Copy', chatName: 'First chat' }, newId));
    const original = contents();
    bookId = 'copy';
    await update(world(FIRST));
    act(...removeBook(workspace, original));
    session.commit(binDeletion([original.book.id]));
    await reload();
    await update(world(FIRST));
    expect(texts().Eel).toBe('Mine.');
  });
});

test('the last entry of a file stays deleted after the bin is emptied', async () => {
  start(world(FIRST));
  const { id } = entry('Gar');
  remove('Gar');
  session.commit(binDeletion([id]));
  await reload();
  await update(world(FIRST));
  expect(Object.keys(texts())).toEqual(['Eel', 'Cod', 'Ray']);
});

test('moves, renamed folders and settings stay, while the file’s own moves are taken', async () => {
  const notes = (sea, river) =>
    read('notes.md', `# Fish\n\nTheirs.\n\n## Sea\n\n${sea}\n\n## River\n\n${river}\n\n## Lake\n\n### Gar`);
  start(notes('### Eel\n\n### Cod', '### Ray'));
  const [, river, lake] = contents().folders;
  edit('Eel', { folderId: river.id });
  act(
    editRecords('folders', [lake], { name: 'Pond' }),
    editRecords('books', [contents().book], { description: 'Mine.' }),
  );
  await update(notes('### Eel', '### Ray\n\n### Cod'));
  expect(contents().entries.map(({ folderId }) => folderId)).toEqual([river.id, river.id, river.id, lake.id]);
  expect(contents().book.description).toBe('Mine.');
});

test('all of a book that was written here is the author’s own', async () => {
  bookId = 'own';
  const written = ['Eel', 'Own'].map((title, place) =>
    newEntry({ id: title, bookId, place, title, content: 'Mine.' }),
  );
  act(addRecords('books', [{ id: bookId, name: 'Own', revision: 0 }]), addRecords('entries', written));
  await update(world({ Eel: 'Long.', Cod: 'Dull.' }));
  expect(texts()).toEqual({ Eel: 'Mine.', Own: 'Mine.', Cod: 'Dull.' });
  expect(earlierVersion(world(FIRST).books[0].book, workspace.books)).toBeUndefined();
});
