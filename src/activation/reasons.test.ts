import { expect, test } from 'vitest';
import { markedJson } from '../model/support/long-numbers';
import { fixtureScenarios, lorebook, run, tryBook, world } from './testing/scenarios';

const wolf = { key: ['wolf'] };

test.each([
  ['“wolf” is in message 2.', [wolf]],
  [
    '“pack” is in the text of Entry 1, which woke it on pass 2.',
    [{ key: ['pack'] }, { ...wolf, content: 'A pack.' }],
  ],
  ['It is always active.', [{ constant: true }]],
  ['It has no keys, and is not always active.', [{}]],
  ['None of its keys is in the last 2 messages.', [{ key: ['bear'] }]],
  ['“wolf” is in message 2, but that is not enough. It is switched off.', [{ ...wolf, disable: true }]],
  [
    '“wolf” is in message 2, but that is not enough. It needs “storm” or “gale” in the last 2 messages.',
    [{ ...wolf, keysecondary: ['storm', 'gale'] }],
  ],
  [
    '“wolf” is in message 2, but that is not enough. “dusk” is in message 1, which rules it out.',
    [{ ...wolf, keysecondary: ['dusk'], selectiveLogic: 2 }],
  ],
  [
    '“wolf” is in message 2, but that is not enough. It needs every secondary key, and “gale” is not in the last 2 messages.',
    [{ ...wolf, keysecondary: ['dusk', 'gale'], selectiveLogic: 3 }],
  ],
  [
    '“wolf” is in message 2, but that is not enough. It has a 25% chance, and the roll was 50.',
    [{ ...wolf, useProbability: true, probability: 25 }],
  ],
  [
    '“wolf” is in message 2, but that is not enough. It is delayed until message 5, and the count is 2.',
    [{ ...wolf, delay: 5 }],
  ],
  [
    '“wolf” is in message 2, but that is not enough. In the group “beasts”, Entry 1 has priority.',
    [
      { ...wolf, group: 'beasts' },
      { ...wolf, group: 'beasts', groupOverride: true },
    ],
  ],
  [
    '“wolf” is in message 2, but that is not enough. At 2,000 tokens it goes 40 over the budget of 1,961 tokens.',
    [{ ...wolf, content: 'x'.repeat(6700) }],
  ],
  [
    '“pack” is in the text of Entry 1, but that is not enough. It is set not to be woken by other entries.',
    [
      { key: ['pack'], excludeRecursion: true },
      { ...wolf, content: 'A pack.' },
    ],
  ],
])('%s', async (text, entries) => {
  expect((await tryBook('sillytavern', world(...entries), ['At dusk.', 'A wolf.'])).reason(0).text).toBe(
    text,
  );
});

test.each(['sillytavern', 'agnai', 'diceframe'])(
  '%s says when only a speaker’s name holds the key',
  async (app) => {
    const reasonFor = async (content) =>
      (
        await tryBook(app, world(wolf), [{ role: 'user', name: 'Grey Wolf', content }], {
          book: { scope: 'global' },
        })
      ).reason(0).text;
    expect(await reasonFor('At dusk.')).toBe('“wolf” is in the speaker’s name on message 1.');
    expect(await reasonFor('A wolf.')).toBe('“wolf” is in message 1.');
  },
);

test('a secondary key in a speaker’s name is placed there', async () => {
  const book = world({ ...wolf, keysecondary: ['Ann'], selectiveLogic: 2 });
  const { reason } = await tryBook('sillytavern', book, [{ role: 'user', name: 'Ann', content: 'A wolf.' }]);
  expect(reason(0).text).toContain('“Ann” is in the speaker’s name on message 1, which rules it out');
});

test('an always-active entry is called so in Agnai, where it has the key “*”', async () => {
  const { reason } = await tryBook('agnai', world({ constant: true }), ['At dusk.']);
  expect(reason(0).text).toBe('It is always active.');
});

test('the particulars are there as data', async () => {
  const book = world(
    { key: ['pack'], group: 'g' },
    { ...wolf, content: 'A pack.' },
    { key: ['pack'], group: 'g', groupWeight: 900 },
  );
  const { reason, id } = await tryBook('sillytavern', book, ['A wolf.']);
  expect(reason(0)).toMatchObject({
    code: 'group',
    active: false,
    pass: 2,
    group: 'g',
    winnerId: id(2),
    by: 'roll',
    found: { key: 'pack', place: { kind: 'entry', entryId: id(1) } },
    brief: '“pack” found. Lost to Entry 2',
  });
});

async function caveatCodes(file, name) {
  const { turns, names } = await run(fixtureScenarios(file).find((scenario) => scenario.name === name));
  return [
    ...new Set(
      turns.flatMap((turn) => names.all().flatMap((id) => turn.reason(id).caveats.map(({ code }) => code))),
    ),
  ];
}

test.each([
  ['sillytavern', 'groups/losing-twice-removes-a-bystander', ['dropped-twice']],
  ['sillytavern', 'groups/multi-group-winner-does-not-block-later-passes', ['multi-group-winner']],
  ['sillytavern', 'groups/sticky-with-cooldown-is-dropped', ['sticky-with-cooldown']],
  ['sillytavern', 'groups/scoring-does-not-expand-macros', ['scoring-skips-macros']],
  ['sillytavern', 'budget/prevent-recursion-text-is-forgotten', ['forgotten-text']],
  ['sillytavern', 'budget/ignore-budget-entry-still-spends', ['exempt-text-spends']],
  ['sillytavern', 'budget/dropped-entry-recurses-when-a-level-opens', ['refused-text-wakes']],
  ['sillytavern', 'min-activations/depth-max-is-passed-by-one', ['depth-max-passed']],
  ['sillytavern', 'recursion/second-level-forces-a-pass-with-recursion-off', ['level-forces-recursion']],
  ['sillytavern', 'whole-words/cyrillic-matches-inside-a-word', ['ascii-words']],
  ['sillytavern', 'whole-words/multi-word-key-is-a-substring', ['phrase-is-substring']],
  ['sillytavern', 'keys/vectorized-entry-still-matches-keys', ['vector-match']],
  ['sillytavern', 'macros/unknown-macro-stays', ['macro']],
  ['sillytavern', 'whole-words/cjk-matches-inside-a-sentence', []],
  ['sillytavern', 'groups/earlier-pass-winner-blocks-later-members', []],
  ['sillytavern', 'budget/earlier-passes-go-first', []],
  ['sillytavern', 'macros/in-content', []],
  ['risuai', 'scan/short-chat-shrinks-the-window', ['short-chat-window']],
  ['risuai', 'regex/leading-slash-stays-in-the-pattern', ['regex-keys']],
  ['risuai', 'extra-keys/exclude-all-means-in-every-text', ['exclude-all-in-every-text']],
  ['agnai', 'keys/punctuation-is-deleted', ['punctuation-deleted']],
  ['agnai', 'keys/non-ascii-edges', ['ascii-boundaries']],
  ['diceframe', 'recursion/one-look-per-entry', ['judged-once']],
])('%s, %s, has the caveats %j', async (file, name, codes) => {
  expect(await caveatCodes(file, name)).toEqual(codes);
});

test('the card rules point out what SillyTavern’s use_regex flag does', async () => {
  const { reason } = await tryBook('card', lorebook([{ keys: ['wolf'], constant: true, use_regex: true }]), [
    'Calm.',
  ]);
  expect(reason(0)).toMatchObject({ active: false, caveats: [{ code: 'use-regex-flag' }] });
});

test('SillyTavern takes long ids that round alike for one', async () => {
  const rows = ['9007199254740993', '9007199254740992'].map((digits) => ({
    id: JSON.parse(markedJson(digits)),
    constant: true,
  }));
  const card = { spec: 'chara_card_v2', data: { name: 'Bo', character_book: lorebook(rows).data } };
  expect((await tryBook('sillytavern', card, ['Hello.'])).active).toEqual([1]);
});
