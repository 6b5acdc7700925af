import { expect, onTestFinished, test, vi } from 'vitest';
import { commit, commitEdit } from '../../editor/commit';
import { openEditor } from '../../editor/testing/editors';
import { loadedBook } from '../../editor/workspace';
import { addBook } from '../../library/testing/sessions';
import { addRecords, makeChange } from '../../model/change';
import { feedOutcomes, isBroken, outcomesStore } from './outcomes';

const COUNT = 200;

/** Only the last one names the second entry. */
function savedTest(_, index) {
  const [content, entryId] = index < COUNT - 1 ? ['ferry', 'a0'] : ['gull', 'a1'];
  return {
    id: `test${index}`,
    name: `Test ${index}`,
    bookId: 'a',
    apps: ['sillytavern'],
    books: [{ bookId: 'a', scope: 'character' }],
    character: { name: 'Mara' },
    persona: { name: 'User' },
    messages: [{ role: 'user', content }],
    roll: 0.5,
    expectations: [{ entryId, title: '', fires: true }],
  };
}

test('after an edit, only the saved tests whose outcome changed are drawn again', async () => {
  const editor = await openEditor();
  const setKey = (place, key) =>
    commitEdit(editor, 'edit', 'entries', loadedBook(editor, 'a').entries[place], {
      keys: [key],
      title: `Entry ${place}`,
    });
  const outcomes = () => outcomesStore(editor).getState().outcomes;
  commit(editor, addBook('a', ['One.', 'Two.']));
  setKey(0, 'ferry');
  setKey(1, 'gull');
  commit(editor, makeChange('save', [addRecords('tests', Array.from({ length: COUNT }, savedTest))]));
  onTestFinished(feedOutcomes(editor, 'a'));
  await vi.waitFor(
    () => expect(outcomes().filter(({ failures }) => failures?.length === 0)).toHaveLength(COUNT),
    30_000,
  );

  const before = outcomes();
  const drawn = vi.fn();
  outcomesStore(editor).subscribe(drawn);
  setKey(1, 'tern');
  await vi.waitFor(() => expect(outcomes().filter(isBroken)).toHaveLength(1), 30_000);
  expect(drawn).toHaveBeenCalledTimes(1);
  expect(outcomes().filter((outcome) => !before.includes(outcome))).toEqual(outcomes().slice(-1));
});
