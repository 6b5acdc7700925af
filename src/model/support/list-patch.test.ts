import fc from 'fast-check';
import { expect, test } from 'vitest';
import { applyPatch, patchBetween } from './list-patch';

const acrossThreads = (value) => JSON.parse(JSON.stringify(value));
const rows = ['a', 'b', 'c', 'd', 'e', 'f'].map((id) => ({ id, keys: [id], title: id }));

test('any list can be made from any other', () => {
  const edits = [(row) => row, (row) => ({ ...row, title: undefined }), ({ id }) => ({ id, order: 3 })];
  const list = fc
    .tuple(fc.shuffledSubarray(rows), fc.array(fc.constantFrom(...edits), { minLength: 6 }))
    .map(([some, how]) => some.map((row, index) => how[index](row)));
  fc.assert(
    fc.property(list, list, (before, after) => {
      const patched = applyPatch(acrossThreads(before), acrossThreads(patchBetween(before, after)));
      expect(patched).toStrictEqual(acrossThreads(after));
    }),
    { seed: 1 },
  );
});

test('only changed fields are sent, and all else keeps its identity', () => {
  const after = rows.with(1, { ...rows[1], title: 'Quay' }).with(3, { ...rows[3], title: 'Mole' });
  const patch = patchBetween(rows, after);
  expect(patch).toEqual({
    start: 1,
    end: 4,
    items: [[1, { title: 'Quay' }, []], 2, [3, { title: 'Mole' }, []]],
  });
  const patched = applyPatch(rows, acrossThreads(patch));
  expect(patched.map((row, index) => row === rows[index])).toEqual([true, false, true, false, true, true]);
  expect(patched[1].keys).toBe(rows[1].keys);
});
