import fc from 'fast-check';
import { expect, test } from 'vitest';
import { folderTree, withDescendants } from './folder';

const folder = (id, parentId, off) => ({ id, name: id, bookId: 'book', place: 0, parentId, off });

test('orphans and the members of a ring show at the top level, with their children under them', () => {
  const { roots } = folderTree([
    folder('child', 'a'),
    folder('a', 'b'),
    folder('b', 'a'),
    folder('lost', 'gone'),
    folder('self', 'self'),
    folder('sound'),
  ]);
  expect(roots.map(({ folder, broken, children }) => [folder.id, broken, children.length])).toEqual([
    ['a', 'cycle', 1],
    ['b', 'cycle', 0],
    ['lost', 'orphan', 0],
    ['self', 'cycle', 0],
    ['sound', undefined, 0],
  ]);
});

test('a folder that is off switches off those inside it, and no others', () => {
  const { byId } = folderTree([folder('inner', 'middle'), folder('middle', 'top', true), folder('top')]);
  expect([...byId.values()].map(({ off }) => off)).toEqual([true, true, false]);
});

test('every folder appears once, whatever its parent is', () => {
  fc.assert(
    fc.property(fc.array(fc.option(fc.nat(9), { nil: undefined }), { maxLength: 9 }), (parents) => {
      const folders = parents.map((parent, index) => folder(String(index), parent?.toString()));
      const shown = withDescendants(folderTree(folders).roots).map((node) => node.folder.id);
      expect(shown.sort()).toEqual(folders.map(({ id }) => id));
    }),
    { seed: 1, numRuns: 500 },
  );
});
