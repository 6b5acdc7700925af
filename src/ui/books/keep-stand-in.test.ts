import { expect, test } from 'vitest';
import { commit, commitEdit } from '../../editor/commit';
import { openBook } from '../../editor/navigation';
import { openContents } from '../../editor/open-book';
import { booksOfCard, openCard, shownCard } from '../../editor/open-card';
import { openEditor } from '../../editor/testing/editors';
import { redo, undo } from '../../editor/undo';
import { watchChanges, workspaceStore } from '../../editor/workspace';
import { addRecords, makeChange, removeRecords } from '../../model/change';
import { newEntry } from '../../model/entry';
import { m } from '../../model/words/message';
import { keepStandInBook } from './keep-stand-in';
import { startCard } from './start-card';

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
