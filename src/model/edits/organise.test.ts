import { expect, test } from 'vitest';
import { dissolveFolder, moveFolder, removeFolder, reorderEntries, switchedByMove } from './organise';
import { apply, paths, withBook } from '../testing/books';
import { bookContents } from '../workspace';

const start = withBook(
  'book',
  { Places: undefined, Coast: 'Places', Coves: 'Coast' },
  { a: 'Coast', b: 'Coves', c: undefined, d: 'Places' },
);
const contents = bookContents(start, 'book');
const [places, coast] = contents.folders;

function reorder(workspace, ids, id, side) {
  const book = bookContents(workspace, 'book');
  return apply(workspace, [
    reorderEntries(
      book,
      book.entries.filter((entry) => ids.includes(entry.id)),
      { id, side },
    ),
  ]);
}
const order = (workspace) => workspace.entries.book.map(({ id }) => id).join('');

test.each([
  ['d', 'a', 'before', 'dabc'],
  ['ab', 'd', 'after', 'cdab'],
  ['ad', 'c', 'before', 'badc'],
  ['ac', 'c', 'after', 'bacd'],
  ['abcd', 'b', 'before', 'abcd'],
])('moving %s to %s, %s it, gives %s', (moved, id, side, expected) => {
  expect(order(reorder(start, [...moved], id, side))).toBe(expected);
});

test('entries can be dropped into one gap any number of times', () => {
  let workspace = start;
  for (let drop = 0; drop < 200; drop++) {
    workspace = reorder(workspace, [drop % 2 ? 'b' : 'c'], 'a', 'after');
    expect(order(workspace)).toBe(drop % 2 ? 'abcd' : 'acbd');
  }
});

test('a folder cannot be moved into itself', () => {
  expect(moveFolder(contents, places, 'Coves')).toEqual([]);
  expect(paths(apply(start, moveFolder(contents, coast, undefined)), 'book')).toEqual([
    'Coast/a',
    'Coast/Coves/b',
    'c',
    'Places/d',
  ]);
});

test('a folder is deleted with its contents, or leaves them to its parent', () => {
  expect(paths(apply(start, dissolveFolder(contents, coast)), 'book')).toEqual([
    'Places/a',
    'Places/Coves/b',
    'c',
    'Places/d',
  ]);
  const removed = apply(start, removeFolder(contents, 'Coast'));
  expect(paths(removed, 'book')).toEqual(['c', 'Places/d']);
  expect(removed.folders.book).toEqual([places]);
});

const offCoast = { ...coast, off: true };
const withCoastOff = { ...start, folders: { book: contents.folders.with(1, offCoast) } };

test('what was in a folder that is off stays off when the folder alone is deleted', () => {
  const { entries, folders } = apply(
    withCoastOff,
    dissolveFolder(bookContents(withCoastOff, 'book'), offCoast),
  );
  expect(entries.book.filter(({ enabled }) => !enabled).map(({ id }) => id)).toEqual(['a']);
  expect(folders.book.filter(({ off }) => off).map(({ id }) => id)).toEqual(['Coves']);
});

test('a move out of a folder that is off, or into one, counts the entries that it switches', () => {
  const book = bookContents(withCoastOff, 'book');
  expect(switchedByMove(book, { folder: book.folders[2] }, undefined)).toEqual({ on: 1, off: 0 });
  expect(switchedByMove(book, { folder: offCoast }, undefined)).toEqual({ on: 0, off: 0 });
  expect(switchedByMove(book, { entries: book.entries }, 'Coves')).toEqual({ on: 0, off: 2 });
});
