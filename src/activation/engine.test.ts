import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { APP_IDS } from '../model/chat';
import { newEntry } from '../model/entry';
import { inEnglish } from '../model/words/language';
import { RULES } from './apps/rules';
import { turnsOf } from './chat-window';
import { Engine } from './engine';
import { countersOf } from './testing/counters';
import { lorebook, tryBook, world } from './testing/scenarios';

const WORDS = [
  'wolf',
  'Wolves',
  'iron gate',
  'gate',
  'harbour',
  '{{user}}',
  '/wol(f|ves)/i',
  'Ann',
  'Cy',
  'кот',
];
const word = fc.constantFrom(...WORDS);
const sentence = fc.array(word, { minLength: 1, maxLength: 3 }).map((words) => words.join(' and '));
const fields = fc.record(
  {
    keys: fc.array(word, { maxLength: 2 }),
    secondaryKeys: fc.array(word, { maxLength: 1 }),
    content: sentence,
    selective: fc.boolean(),
    enabled: fc.boolean(),
    constant: fc.boolean(),
    order: fc.integer({ min: 0, max: 3 }),
    group: fc.constantFrom('a', 'a, b'),
    sticky: fc.integer({ min: 0, max: 3 }),
    scanDepth: fc.integer({ min: 0, max: 3 }),
  },
  { requiredKeys: ['keys', 'content'] },
);

function bookOf(entries, book = {}) {
  return {
    book: { id: 'book', name: 'Book', revision: 0, recursiveScanning: true, ...book },
    folders: [],
    entries,
  };
}

const entryOf = (id, values = {}) =>
  newEntry({ id, bookId: 'book', place: 0, title: id, content: id, ...values });
const setupOf = (entries, more = {}) => ({
  books: [{ contents: bookOf(entries), scope: 'global' }],
  ...more,
});
const said = (...contents) => contents.map((content) => ({ role: 'user', content }));

describe.each(APP_IDS)('%s', (app) => {
  test('an engine that has followed edits answers as a new one does', () => {
    const step = fc.record({
      kind: fc.constantFrom('add', 'edit', 'edit', 'remove', 'move', 'rename', 'setting'),
      at: fc.nat(),
      values: fields,
    });
    const otherSettings = { world_info_case_sensitive: true, loreSettings: { fullWordMatching: true } };
    fc.assert(
      fc.property(
        fc.array(fields, { minLength: 4 }),
        fc.array(step, { minLength: 1 }),
        fc.array(sentence, { minLength: 1, maxLength: 4 }),
        (start, steps, lines) => {
          let entries = start.map((values, place) => entryOf(`e${place}`, values));
          let more = { persona: { name: 'Ann' }, settings: {} };
          const engine = new Engine(app, setupOf(entries, more));
          const answers = (from) =>
            Array.from(from.replay(said(...lines), { turns: [1, lines.length] }), (turn) => ({
              active: turn.active,
              prompt: turn.prompt,
              codes: entries.map(({ id }) => turn.reason(id).code),
            }));
          steps.forEach(({ kind, at, values }, index) => {
            const place = at % Math.max(1, entries.length);
            if (kind === 'add') entries = entries.toSpliced(place, 0, entryOf(`new${index}`, values));
            if (kind === 'edit')
              entries = entries.map((entry, other) => (other === place ? { ...entry, ...values } : entry));
            if (kind === 'remove') entries = entries.toSpliced(place, 1);
            if (kind === 'move') entries = [...entries.slice(place), ...entries.slice(0, place)];
            if (kind === 'rename') more = { ...more, persona: { name: at % 2 ? 'Cy' : 'Ann' } };
            if (kind === 'setting') more = { ...more, settings: at % 2 ? otherSettings : {} };
            engine.load(setupOf(entries, more));
            expect(answers(engine)).toEqual(answers(new Engine(app, setupOf(entries, more))));
          });
        },
      ),
      { seed: 11, numRuns: 12 },
    );
  });

  test('after an edit, only the edited row is read again', () => {
    const entries = Array.from({ length: 50 }, (_, place) =>
      entryOf(`e${place}`, { place, keys: [`name${place}x`] }),
    );
    const engine = new Engine(app, setupOf(entries));
    const before = entries.map(({ id }) => engine.keys.of(id).keys);
    engine.load(setupOf(entries.with(7, { ...entries[7], keys: ['wolf'] })));
    expect(
      entries.filter(({ id }, place) => engine.keys.of(id).keys !== before[place]).map(({ id }) => id),
    ).toEqual(['e7']);
    expect(
      engine
        .firstTurn(said('A wolf, name7x and name8x.'))
        .active.map(({ id }) => id)
        .sort(),
    ).toEqual(['e7', 'e8']);
    expect(engine.firstTurn(said('Only name7x.')).active).toEqual([]);
  });

  test('a hidden message is not scanned, and keeps its number', () => {
    const engine = new Engine(
      app,
      setupOf([entryOf('wolf', { keys: ['wolf'] }), entryOf('bear', { keys: ['bear'] })]),
    );
    const turn = engine.firstTurn([{ role: 'user', content: 'A bear.', hidden: true }, ...said('A wolf.')]);
    expect(turn.active.map(({ id }) => id)).toEqual(['wolf']);
    expect(inEnglish(turn.reason('wolf').text)).toBe('“wolf” is in message 2.');
    expect(turn.reason('bear').code).toBe('no-key-found');
  });

  test('names that objects inherit are only data', () => {
    const odd = { keys: ['__proto__ x', 'constructor'], group: '__proto__', fileId: '__proto__' };
    const engine = new Engine(app, setupOf([entryOf('__proto__', odd)]));
    expect(engine.firstTurn(said('The constructor.')).active.map(({ id }) => id)).toEqual(['__proto__']);
  });

  test('an entry of 3,000 keys and a million characters is scanned', () => {
    const keys = Array.from({ length: 3000 }, (_, index) => `name${index}x`);
    const entries = [entryOf('big', { keys, content: 'word '.repeat(200_000) })];
    const turn = new Engine(app, setupOf(entries)).firstTurn(said('Here is name2999x.'));
    expect(turn.reason('big').found?.key).toBe('name2999x');
  });

  test('one key can be tried on its own', () => {
    expect(RULES[app].key('Wolf', {}).literals.map((literal) => literal.toLowerCase())).toEqual(['wolf']);
  });
});

test('a turn keeps its reasons after the engine has been given other books', () => {
  const engine = new Engine(
    'sillytavern',
    setupOf([entryOf('a', { keys: ['wolf'] }), entryOf('b', { enabled: false })]),
  );
  const turn = engine.firstTurn(said('A wolf.'));
  engine.load(setupOf([]));
  expect([turn.reason('a').code, turn.reason('b').code]).toEqual(['key', 'off']);
});

test('a book that is linked twice counts once', () => {
  const contents = bookOf([entryOf('a', { constant: true })]);
  const books = [
    { contents, scope: 'character' },
    { contents, scope: 'global' },
  ];
  expect(new Engine('sillytavern', { books }).firstTurn([]).prompt).toHaveLength(1);
});

test('the entries of a folder that is switched off are tested as off', () => {
  const contents = {
    ...bookOf([entryOf('a', { constant: true, folderId: 'f' })]),
    folders: [{ id: 'f', bookId: 'book', place: -1, name: 'Act III', off: true }],
  };
  expect(
    new Engine('sillytavern', { books: [{ contents, scope: 'global' }] }).firstTurn([]).reason('a').code,
  ).toBe('off');
});

test('the delivery decides: RisuAI ignores that a card’s entry is off', async () => {
  const card = {
    spec: 'chara_card_v3',
    spec_version: '3.0',
    data: { name: 'Bo', character_book: lorebook([{ keys: ['wolf'], enabled: false }]).data },
  };
  const asCard = await tryBook('risuai', card, ['A wolf.']);
  expect(asCard.reason(0)).toMatchObject({
    active: true,
    caveats: [{ kind: 'app-bug', code: 'enabled-ignored' }],
  });
  expect((await tryBook('risuai', card, ['A wolf.'], { book: { delivery: 'risuai' } })).active).toEqual([]);
});

test('a turn reports its passes, its window and its budget', async () => {
  const book = world(
    { key: ['wolf'], content: 'See the pack.' },
    { key: ['pack'], order: 2 },
    { key: ['pack'], order: 1, content: 'x'.repeat(67) },
  );
  const { turn, id } = await tryBook('sillytavern', book, ['One.', 'Two.', 'A wolf.'], {
    settings: { world_info_budget_cap: 20 },
  });
  expect(turn.active).toEqual([
    { id: id(0), tokens: 4, pass: 1 },
    { id: id(1), tokens: 3, pass: 2 },
  ]);
  expect(turn.windowStart).toBe(1);
  expect(turn.budget).toEqual({ limit: 20, used: 7, unit: 'tokens', cut: [id(2)] });
  expect(turn.stopped()).toEqual([id(2)]);
  expect(turn.prompt.map(({ entryId }) => entryId)).toEqual([id(1), id(0)]);
});

test('an app scans before each reply, and once more at the end', () => {
  const roles = ['assistant', 'user', 'assistant', 'user', 'user', 'assistant'];
  expect(turnsOf(roles.map((role) => ({ role, content: '' })))).toEqual([2, 5, 6]);
  expect(turnsOf([])).toEqual([0]);
});

describe('rolls', () => {
  const entries = Array.from({ length: 400 }, (_, place) =>
    entryOf(`e${place}`, { constant: true, useProbability: true, probability: place ? 25 : 0 }),
  );
  const lucky = (rolls, from = entries) =>
    new Engine('sillytavern', setupOf(from, { rolls })).firstTurn([]).active.map(({ id }) => id);

  test('can all pass, but for a chance of 0, or all fail', () => {
    expect([lucky({ kind: 'pass' }).length, lucky({ kind: 'fail' }).length]).toEqual([399, 0]);
  });

  test('from a seed are fair, repeat, and differ from another seed’s', () => {
    const first = lucky({ kind: 'seeded', seed: 1 });
    expect(Math.abs(first.length - 100)).toBeLessThan(30);
    expect(lucky({ kind: 'seeded', seed: 1 })).toEqual(first);
    expect(lucky({ kind: 'seeded', seed: 2 })).not.toEqual(first);
  });

  test('for one entry do not change when another is removed', () => {
    const rolls = { kind: 'seeded', seed: 1 };
    expect(lucky(rolls, entries.slice(1))).toEqual(lucky(rolls));
  });
});

describe('starting timers', () => {
  const turns = [1, 2, 3, 4, 5].map((messages) => ({ messages }));
  const chat = ['Calm.', 'Calm.', 'A wolf.', 'A wolf.', 'A wolf.'];
  const timers = { 'A#0': { sticky: 3, cooldown: 2 } };

  test('run side by side in SillyTavern', async () => {
    const result = await tryBook('sillytavern', world({ key: ['wolf'] }), chat, { turns, timers });
    expect(result.turns.map((turn) => turn.reason(result.id(0)).code)).toEqual([
      'sticky',
      'sticky',
      'key',
      'key',
      'key',
    ]);
    expect(countersOf(result.turns[0].timers).get(result.id(0))).toEqual({ sticky: 2, cooldown: 1 });
  });

  test('run one after the other in DiceFrame', async () => {
    const result = await tryBook('diceframe', lorebook([{ keys: ['wolf'] }]), chat, { turns, timers });
    expect(result.turns.map((turn) => turn.reason(result.id(0)).code)).toEqual([
      'sticky',
      'sticky',
      'cooldown',
      'cooldown',
      'key',
    ]);
    expect(countersOf(result.turns[0].timers).get(result.id(0))).toEqual({ sticky: 2, cooldown: 2 });
  });
});

describe('an author’s pattern', () => {
  const book = world({ key: ['/wol+f/', '/bear/'] });

  test('runs between the two hooks, and only if its literal is there', async () => {
    const calls = vi.fn();
    await tryBook('sillytavern', book, ['A wolf.'], {
      watch: { before: (key) => calls('before', key), after: (key) => calls('after', key) },
    });
    expect(calls.mock.calls).toEqual([
      ['before', '/wol+f/'],
      ['after', '/wol+f/'],
    ]);
  });

  test('that is skipped is named in the reason, and the other keys still count', async () => {
    const watch = { skip: new Set(['/wol+f/']) };
    const { reason } = await tryBook('sillytavern', book, ['A wolf.'], { watch });
    expect(reason(0)).toMatchObject({
      active: false,
      caveats: [{ code: 'runaway-pattern', text: expect.stringContaining('“/wol+f/”') }],
    });
    expect((await tryBook('sillytavern', book, ['A wolf and a bear.'], { watch })).active).toEqual([0]);
  });
});
