import { expect, test } from 'vitest';
import { commit, commitEdit } from '../editor/commit';
import { chosenChat, unstoredChat } from '../editor/current-test';
import { openBook } from '../editor/navigation';
import { openContents } from '../editor/open-book';
import { booksOfCard, openCard, shownCard, standInIdsStore } from '../editor/open-card';
import { openEditor } from '../editor/testing/editors';
import { redo, undo } from '../editor/undo';
import { library, watchChanges, workspaceStore } from '../editor/workspace';
import { restoreCheckpoint } from '../library/history/restore-changes';
import { addRecords, makeChange, removeRecords } from '../model/change';
import { checkpointAddition } from '../model/edits/history-changes';
import { newEntry } from '../model/entry';
import { countingIds } from '../model/ids';
import { m } from '../model/words/message';
import { addCheckpoint } from './history/history-commands';
import { chatStep } from './tester/chat-actions';
import { chosenChats } from './trial/improving';
import { keepStandInBook } from './books/keep-stand-in';
import { startCard } from './books/start-card';

const EDIT = m('New entry');

async function withNewCard() {
  const editor = await openEditor();
  const tables = new Set();
  watchChanges(editor, ({ steps }) => steps.forEach(({ table }) => tables.add(table)));
  keepStandInBook(editor);
  startCard(editor);
  commitEdit(editor, EDIT, 'characters', shownCard(editor), { name: 'Maren' });
  const addEntry = () => {
    const entry = newEntry({ id: 'ferry', bookId: openContents(editor).book.id, place: 0 });
    commit(editor, makeChange(EDIT, [addRecords('entries', [entry])]));
  };
  return { editor, tables, addEntry, card: shownCard(editor), now: workspaceStore(editor).getState };
}

test('a card without lore has a book only while it is open, and the library never hears of it', async () => {
  const { editor, tables, card, now } = await withNewCard();
  const { book } = openContents(editor);
  expect(book.name).toBe('Maren');
  openBook(editor, undefined);
  expect(now()).toMatchObject({ books: [], bindings: [] });
  openCard(editor, card.id);
  expect(openContents(editor).book.id).toBe(book.id);
  commit(
    editor,
    makeChange(EDIT, [removeRecords('bindings', now().bindings), removeRecords('characters', [card])]),
  );
  expect(now()).toMatchObject({ books: [], bindings: [], characters: [] });
  expect([...tables]).toEqual(['characters']);
});

test('the first entry stores the book, and its undo takes the book away again', async () => {
  const { editor, addEntry, card, now } = await withNewCard();
  addEntry();
  const { id } = openContents(editor).book;
  expect(booksOfCard(now(), card.id)).toEqual([id]);
  undo(editor);
  expect(booksOfCard(now(), card.id)).toEqual([]);
  expect(openContents(editor).entries).toEqual([]);
  redo(editor);
  expect(now()).toMatchObject({ books: [{ id, name: 'Maren' }], bindings: [{ bookId: id }] });
  expect(openContents(editor).entries).toHaveLength(1);
});

test('a stand-in never takes the id of a book in the bin', async () => {
  const { editor, addEntry, card, now } = await withNewCard();
  addEntry();
  const { book, entries } = openContents(editor);
  const steps = [
    removeRecords('bindings', now().bindings),
    removeRecords('entries', entries),
    removeRecords('books', [book]),
  ];
  commit(editor, makeChange(EDIT, steps));
  openCard(editor, card.id);
  expect(openContents(editor).book.id).not.toBe(book.id);
});

test.each([
  [
    'the bin',
    async (stored, id) => makeChange(EDIT, await stored.query('stepsFromBin', [id], '~', 'Restored')),
  ],
  [
    'its checkpoint',
    async (stored) =>
      restoreCheckpoint(await stored.query('differencesSince', 'mark'), [], countingIds('copy')),
  ],
])('an undone book takes the place of its stand-in when it is restored from %s', async (_, restoring) => {
  const { editor, addEntry, card, now } = await withNewCard();
  addEntry();
  const { id } = openContents(editor).book;
  commit(editor, checkpointAddition('mark', id, 'Draft'), { undoable: false });
  undo(editor);
  commit(editor, await restoring(library(editor), id));
  expect(booksOfCard(now(), card.id)).toEqual([id]);
  expect(now().books).toHaveLength(1);
  expect(openContents(editor).entries).toHaveLength(1);
  const { catalog } = await library(editor).query('readOverview');
  expect(catalog).toMatchObject({ books: [{ id }], bindings: [{ bookId: id }] });
});

test.each([
  ['in a browser that knows only the backup', (editor) => standInIdsStore(editor).setState({}, true)],
  [
    'once it is bound to another book',
    (editor, targetId) =>
      commit(
        editor,
        makeChange(EDIT, [
          addRecords('books', [{ id: 'coast', name: 'Coast', revision: 0 }]),
          addRecords('bindings', [
            { id: 'tie', bookId: 'coast', scope: 'character', targetId, enabled: true },
          ]),
        ]),
      ),
  ],
])('a card keeps the chat that it had without lore, %s', async (_, change) => {
  const { editor, card, now } = await withNewCard();
  const standInId = openContents(editor).book.id;
  commit(editor, makeChange(EDIT, [chatStep(unstoredChat(editor, standInId), { name: 'Dusk' })]));
  openBook(editor, undefined);
  change(editor, card.id);
  openCard(editor, card.id);
  const { id } = openContents(editor).book;
  expect(id).not.toBe(standInId);
  expect(chosenChat(editor)).toMatchObject({ name: 'Dusk' });
  expect(chosenChats(editor, id)).toEqual(now().chats);

  startCard(editor);
  expect(chosenChat(editor)).toBeUndefined();
});

test('a checkpoint of a card without lore stores its book, and one undo takes both back', async () => {
  const { editor, card, now } = await withNewCard();
  const { id } = openContents(editor).book;
  const names = async () => (await library(editor).query('bookCheckpoints', id)).map(({ name }) => name);
  addCheckpoint(editor, id, 'Before lore');
  expect([booksOfCard(now(), card.id), await names()]).toEqual([[id], ['Before lore']]);
  undo(editor);
  expect([booksOfCard(now(), card.id), await names()]).toEqual([[], []]);
});
