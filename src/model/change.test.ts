import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  addRecords,
  editRecords,
  invertChange,
  makeChange,
  removeRecords,
  squashChanges,
  touchedBooks,
} from './change';
import { newEntry } from './entry';
import { applyChange, EMPTY_WORKSPACE } from './workspace';

const entry = (id, place, fields = {}) => newEntry({ id, bookId: 'book', place, ...fields });
const start = applyChange(
  EMPTY_WORKSPACE,
  makeChange('start', [
    addRecords('books', [{ id: 'book', name: 'Book', revision: 0 }]),
    addRecords('entries', [entry('a', 0), entry('b', 1, { order: 5 }), entry('c', 2, { constant: false })]),
  ]),
);

const patches = fc.record(
  {
    title: fc.string({ maxLength: 2 }),
    order: fc.constantFrom(undefined, 0, 5),
    constant: fc.constantFrom(undefined, false, true),
    place: fc.integer({ min: 0, max: 3 }),
  },
  { requiredKeys: [] },
);
const actions = fc.array(
  fc.tuple(fc.constantFrom('edit', 'edit', 'edit', 'add', 'remove'), fc.nat(2), patches),
  { minLength: 1, maxLength: 12 },
);

/** Plays the actions, passing each change through JSON as the journal does. */
function play(list) {
  let workspace = start;
  const changes = list.map(([op, index, patch], turn) => {
    const rows = workspace.entries.book.slice(index, index + 1);
    const step = {
      edit: editRecords('entries', rows, patch),
      add: addRecords('entries', [entry(`new${turn}`, index)]),
      remove: removeRecords('entries', rows),
    }[op];
    const change = JSON.parse(JSON.stringify(makeChange(op, [step])));
    workspace = applyChange(workspace, change);
    return change;
  });
  return { changes, workspace };
}

describe('laws of changes', () => {
  test('undoing every change gives back the start', () => {
    fc.assert(
      fc.property(actions, (list) => {
        const { changes, workspace } = play(list);
        expect(changes.map(invertChange).reduceRight(applyChange, workspace)).toEqual(start);
      }),
      { seed: 1, numRuns: 300 },
    );
  });

  test('squashed changes do, and undo, what the separate ones did', () => {
    fc.assert(
      fc.property(actions, (list) => {
        const { changes, workspace } = play(list);
        const squashed = changes.reduce(squashChanges);
        expect(applyChange(start, squashed)).toEqual(workspace);
        expect(applyChange(workspace, invertChange(squashed))).toEqual(start);
      }),
      { seed: 2, numRuns: 300 },
    );
  });
});

test('a burst of typing in one field squashes to one edit', () => {
  const { changes } = play(['a', 'ab', 'abc'].map((title) => ['edit', 0, { title }]));
  expect(changes.reduce(squashChanges).steps).toEqual([
    {
      op: 'edit',
      table: 'entries',
      edits: [{ id: 'a', ownerId: 'book', before: { title: '' }, after: { title: 'abc' } }],
    },
  ]);
});

test('unset is neither false nor 0', () => {
  const [, withOrder, withFlag] = start.entries.book;
  const steps = [
    editRecords('entries', [withOrder], { order: undefined }),
    editRecords('entries', [withFlag], { constant: undefined }),
  ];
  const after = applyChange(start, makeChange('unset', steps)).entries.book;
  expect(after[1]).not.toHaveProperty('order');
  expect(after[2]).not.toHaveProperty('constant');
});

test('an edit that changes nothing has no steps, and one that does leaves other records identical', () => {
  const [first, second] = start.entries.book;
  expect(makeChange('same', [editRecords('entries', [second], { order: 5, keys: [] })]).steps).toEqual([]);
  const change = makeChange('edit', [editRecords('entries', [second], { order: 6 })]);
  expect(applyChange(start, change).entries.book[0]).toBe(first);
  expect(touchedBooks(change)).toEqual(new Set(['book']));
});
