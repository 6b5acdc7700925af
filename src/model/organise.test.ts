import { expect, test } from 'vitest';
import { dissolveFolder, moveFolder, removeFolder, reorderEntries } from './organise';
import { apply, paths, withBook } from './testing/books';
import { bookContents } from './workspace';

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
