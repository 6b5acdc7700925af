import { expect, test } from 'vitest';
import { tryBook } from '../../testing/scenarios';

const book = (entries, categories = []) => ({
  lorebookVersion: 4,
  categories,
  entries: entries.map((entry, place) => ({ text: `Text ${place}.`, keys: [], enabled: true, ...entry })),
});
const activeOf = async (entries, chat, settings = {}) =>
  (await tryBook('novelai', book(entries), chat, { settings })).active;

test('a plain key needs a boundary only at an end that is a word character', async () => {
  const keys = ['WOLF', 'wol', 'C++', '港', '/Wolf/', '/Wolf/i', 'wolf & bear', 'wolf & 港'];
  expect(
    await activeOf(
      keys.map((key) => ({ keys: [key] })),
      ['A wolf, C++x, 空港.'],
    ),
  ).toEqual([0, 2, 3, 5, 7]);
});

test('the range is in characters from the end of the story', async () => {
  const entries = [11, 10].map((searchRange) => ({ keys: ['wolf'], searchRange }));
  expect(await activeOf(entries, ['A wolf.', 'Calm.'])).toEqual([0]);
});

test('cascading is set on the entry that is found', async () => {
  const entries = [
    { forceActivation: true, text: 'The pack.' },
    { keys: ['pack'] },
    { keys: ['pack'], nonStoryActivatable: true },
    { keys: ['moon'], nonStoryActivatable: true },
  ];
  expect(await activeOf(entries, ['Calm.'], { memory: 'A full moon.' })).toEqual([0, 2, 3]);
});

test('an entry is out if it is off, empty, or in a category that is off', async () => {
  const entries = [{ enabled: false }, { text: '' }, { category: 'c' }, {}].map((entry) => ({
    ...entry,
    forceActivation: true,
  }));
  expect(
    (await tryBook('novelai', book(entries, [{ id: 'c', name: 'C', enabled: false }]), [])).active,
  ).toEqual([3]);
});

test('a piece that does not fit is trimmed, or left out with doNotTrim; a budget of 1 is the whole context', async () => {
  const text = 'The first line is here.\nThe second line is here.';
  const configs = [
    { tokenBudget: 1 },
    { tokenBudget: 9 },
    { tokenBudget: 9, trimDirection: 'trimTop' },
    { tokenBudget: 9, trimDirection: 'doNotTrim' },
  ];
  const { turn, reason } = await tryBook(
    'novelai',
    book(configs.map((contextConfig) => ({ text, forceActivation: true, contextConfig }))),
    [],
  );
  expect(turn.prompt.map((piece) => piece.text)).toEqual([text, ...text.split('\n')]);
  expect(reason(1).caveats).toMatchObject([{ code: 'trimmed' }]);
  expect(reason(3).code).toBe('budget');
});

test('the story crowds out what comes after it, unless that has tokens reserved', async () => {
  const configs = [
    { budgetPriority: 400 },
    { budgetPriority: -100 },
    { budgetPriority: -200, reservedTokens: 10 },
  ];
  const entries = configs.map((contextConfig) => ({ forceActivation: true, contextConfig }));
  expect(await activeOf(entries, ['word '.repeat(100)], { context_size: 50 })).toEqual([0, 2]);
});
