import { expect, test } from 'vitest';
import { lorebook, tryBook } from '../../testing/scenarios';
import { readSavedTimers } from './saved-timers';

const stored = (entries, book = {}) => ({
  spec: 'lorebook_v3',
  data: {
    lorebook: lorebook(
      entries.map((entry, place) => ({ id: `e${place}`, ...entry })),
      book,
    ).data,
  },
});
const linking = (...links) => ({ extensions: { diceframe: { triggers_recursive: links } } });

test('importing loses zeros and links that a stored book keeps', async () => {
  const entries = [
    { id: 'a', keys: ['wolf'], ...linking('b') },
    { id: 'b' },
    { id: 'c', keys: ['wolf'], probability: 0 },
  ];
  expect((await tryBook('diceframe', stored(entries), ['A wolf.'])).active).toEqual([0, 1]);
  const imported = await tryBook('diceframe', lorebook(entries), ['A wolf.']);
  expect(imported.active).toEqual([0, 2]);
  expect(imported.reason(0).caveats).toMatchObject([{ code: 'links-broken' }]);
});

test('on import the last of equal ids wins, and a missing id is the entry’s place', async () => {
  const { active, reason, id } = await tryBook(
    'diceframe',
    lorebook([{ constant: true, id: 1 }, { constant: true }]),
    ['Calm.'],
  );
  expect(active).toEqual([1]);
  expect(reason(0)).toMatchObject({ code: 'repeated-id', entryId: id(1) });
});

test.each([
  ['its scan_depth is null', [{}], { scan_depth: null }],
  ['an entry has the unknown tier “vital”', [{ extensions: { diceframe: { tier: 'vital' } } }], {}],
  ['an entry has a position and no order', [{ position: 'before_char', insertion_order: undefined }], {}],
])('the import fails if %s', async (cause, entries, book) => {
  const { reason } = await tryBook('diceframe', lorebook([{ constant: true }, ...entries], book), []);
  expect(reason(0).text).toBe(`DiceFrame fails to import this book, because ${cause}.`);
});

test('a world’s primary book is fuzzy unless it says otherwise', async () => {
  const activeIn = async (book, primary) =>
    (await tryBook('diceframe', stored([{ keys: ['wolf'] }], book), ['It is cold.'], { book: { primary } }))
      .active;
  expect([
    await activeIn({}, true),
    await activeIn({}, false),
    await activeIn({ fuzzy_enabled: false }, true),
  ]).toEqual([[0], [], []]);
});

test('a character’s book is used only while that player acts', async () => {
  const activeFor = async (name) =>
    (await tryBook('diceframe', stored([{ constant: true }]), [{ role: 'user', name, content: 'Hello.' }]))
      .active;
  expect([await activeFor('Ann'), await activeFor('Cy')]).toEqual([[0], []]);
});

test('recursion stops once twice as many are active as could fit, and at least 32', async () => {
  const chain = Array.from({ length: 50 }, (_, place) => ({
    keys: [`<${place}>`],
    content: `See <${place + 1}>.`.padEnd(10),
  }));
  const book = stored(chain, { recursive_scanning: true });
  const reached = async (overall_budget) => {
    const { turn } = await tryBook('diceframe', book, ['<0>'], { settings: { overall_budget } });
    return turn.active.length + turn.budget.cut.length;
  };
  expect([await reached(10), await reached(200), await reached(9600)]).toEqual([32, 40, 50]);
});

test('recursion stops after 2,000 candidates', async () => {
  const book = stored(
    [{ constant: true, content: 'wolf' }, ...Array(2100).fill({ keys: ['wolf'], content: 'x' })],
    { recursive_scanning: true },
  );
  expect((await tryBook('diceframe', book, ['Calm.'])).active).toHaveLength(2001);
});

test('a pattern with \\b counts only where Python and JavaScript agree, and says so', async () => {
  const book = stored([{ keys: ['/\\bride/'] }]);
  const beside = await tryBook('diceframe', book, ['We ride to the café.']);
  expect(beside.reason(0)).toMatchObject({ active: true, caveats: [{ code: 'python-pattern' }] });
  expect((await tryBook('diceframe', book, ['Une éride.'])).active).toEqual([]);
});

test('saved timers are converted, and a delayed one is dropped', () => {
  const { counters, delayed } = readSavedTimers({
    a: { status: 'active', remaining: 2 },
    b: { status: 'cooldown', remaining: 3 },
    c: { status: 'delayed', remaining: 4 },
    d: { sticky_remaining: 1, cooldown_remaining: 2, pending_cooldown: 5 },
    e: { sticky_remaining: 0, cooldown_remaining: 0, delay_remaining: 3 },
  });
  expect(Object.fromEntries(counters)).toEqual({
    a: { sticky: 2, cooldown: 0 },
    b: { sticky: 0, cooldown: 3 },
    d: { sticky: 1, cooldown: 5 },
  });
  expect(delayed).toEqual(['c']);
  expect(() => readSavedTimers([])).toThrow('a timer for each entry id');
});
