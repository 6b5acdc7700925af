import { expect, test } from 'vitest';
import { tryBook } from '../../testing/scenarios';

const book = (...entries) => ({
  type: 'risu',
  ver: 1,
  data: entries.map((entry) => ({
    key: '',
    secondkey: '',
    comment: '',
    content: 'Text.',
    insertorder: 100,
    mode: 'normal',
    ...entry,
  })),
});

test('a @@position with no value makes the whole scan fail, unless its entry is skipped', async () => {
  const broken = { content: '@@position\nText.', comment: 'Broken' };
  const { active, reason } = await tryBook(
    'risuai',
    book({ alwaysActive: true }, { ...broken, key: 'wolf' }),
    ['Calm.'],
  );
  expect(active).toEqual([]);
  expect(reason(0).text).toBe('The app’s whole scan fails on Broken.');
  expect((await tryBook('risuai', book({ alwaysActive: true }, broken), ['Calm.'])).active).toEqual([0]);
});

test('a key is found across a comment that is cut out of it', async () => {
  expect((await tryBook('risuai', book({ key: 'wolf' }), ['A wo{{// hidden}}lf.'])).active).toEqual([0]);
});

const always = (...contents) => book(...contents.map((content) => ({ content, alwaysActive: true })));

async function expanded(contents, messages = ['Calm.'], more = {}) {
  const result = await tryBook('risuai', always(...contents), messages, more);
  return { ...result, texts: contents.map((_, place) => result.turn.expansion(result.id(place)).text) };
}

test.each([
  ['{{#pure}} {{user}} {{#if 1}}a{{/if}} {{/pure}}', '{{user}} {{#if 1}}a{{/if}}'],
  ['{{#puredisplay}}{{user}}{{/}}', '\\{\\{user\\}\\}'],
  ['{{#each [1] as n}}{{slot::n}}{{/}}{{#escape}}{{user}}{{/}}', '1{{user}}'],
  ['[{{#if_pure 1}} a\n b {{/}}]', '[ a\n b ]'],
  ['[{{#when::keep::1}}\na\n{{:else}}\nb{{/}}]', '[\na]'],
  ['{{#when::other::true}}a{{/}}{{#when 1}} b {{user}}', 'a< b Ann'],
  ['{{#if 1}}a {{ b{{/if}}', '<a {{ b{{/if}}'],
  ['{{? 5>3 || 2>1}} {{? 2^3^2}} {{? 7%4*2}} {{? (1+(2*3))/2}} {{? 1/0}}', '0 64 6 3.5 Infinity'],
  ['{{sum::1::cat::2}} {{min::[4,2]}} {{average::1§2}} {{arraylength::a§b}}', '3 2 1.5 2'],
  ['{{arrayelement::[1,[2]]::-1}} {{arrayelement::[1]::3}}', '[2] null'],
  ['{{dict::a=b=c::d}} {{dictelement::{"a":1}::constructor}}', '{"a":"b=c"} null'],
  [
    '{{dictelement::null::a}} {{fixnum::1::200}} {{constructor}}',
    '{{dictelement::null::a}} {{fixnum::1::200}} {{constructor}}',
  ],
  ['{{date}} {{isotime}} {{unixtime}}', '2031-3-4 17:5:0 1930410300'],
])('%j comes to %j', async (content, text) => {
  expect((await expanded([content], ['Calm.'], { now: '2031-03-04T17:05:00Z' })).texts).toEqual([text]);
});

test.each([
  ['{{range::[0,1,0]}}', /steps/],
  ['{{roll::999999999d6}}', /steps/],
  ['{{#each {{range::[900]}} a}}{{#each {{range::[900]}} b}}{{slot::b}}{{/}}{{/}}', /steps/],
  [
    `{{settempvar::a::{{range::[9000]}}}}{{#each {{range::[900]}} i}}{{length::{{tempvar::a}}}}{{/}}`,
    /steps/,
  ],
  ['{{description}}', /nested/],
  [`${'{{upper::'.repeat(120)}a${'}}'.repeat(120)}`, /nested/],
  [`{{settempvar::a::ab}}${'{{settempvar::a::{{tempvar::a}}{{tempvar::a}}}}'.repeat(30)}`, /characters/],
])('a limit stops %#, says so, and spares the other entries', async (content, why) => {
  const { texts, reason } = await expanded([content, '{{user}}'], ['Calm.'], {
    character: { name: 'Bo', description: '{{description}}' },
  });
  expect(texts).toEqual([content, 'Ann']);
  expect(reason(0).caveats).toMatchObject([{ code: 'macro-limit', text: expect.stringMatching(why) }]);
});

test('says which branch was taken, and by which variables', async () => {
  const { turn, id } = await expanded(
    ['{{#when::{{getvar::hp}}::>::5}}a{{:else}}{{#if 0}}b{{/if}}{{/when}}'],
    ['{{setvar::hp::3}}'],
  );
  expect(turn.expansion(id(0)).conditions).toMatchObject([
    { from: 0, branch: 'else', value: '0', reads: [{ name: 'hp', value: '3' }] },
    { branch: 'none', reads: [] },
  ]);
  expect(turn.changes).toMatchObject([{ name: 'hp', after: '3', cause: { kind: 'message', index: 0 } }]);
});

test('a result that holds macros is run on the next turn', async () => {
  const { turns, id } = await expanded(['{{lastmessage}}'], ['{{getvar::a}}'], {
    variables: { local: { a: '{{user}}' } },
    turns: [{ messages: 1 }, { messages: 1 }],
  });
  expect(turns.map((turn) => turn.expansion(id(0)).text)).toEqual(['{{user}}', 'Ann']);
});

test('rolls are independent between entries and tags, while picks share a draw', async () => {
  const coin = '{{roll::2}}';
  const messages = Array.from({ length: 400 }, () => 'Calm.');
  const { turns, id } = await expanded(
    [coin + coin, coin + coin, '{{pick::a::b}}', '{{pick::a::b}}'],
    messages,
    {
      seed: 7,
      turns: messages.map((_, place) => ({ messages: place + 1 })),
    },
  );
  const joined = (a, b) =>
    new Set(turns.map((turn) => turn.expansion(id(a)).text + turn.expansion(id(b)).text));
  expect(joined(0, 1).size).toBe(16);
  expect(joined(2, 3)).toEqual(new Set(['aa', 'bb']));
});

test('a module’s regex scripts run on arriving messages', async () => {
  const module = {
    type: 'risuModule',
    name: 'M',
    id: 'm',
    lorebook: book({ key: 'bear' }).data,
    regex: [{ type: 'editinput', in: 'wolf', out: 'bear' }],
  };
  const chat = [{ role: 'user', content: 'A wolf.', raw: true }];
  expect((await tryBook('risuai', module, chat, { book: { scope: 'global' } })).active).toEqual([0]);
});

test('an entry with a template is marked, and so is its turn', async () => {
  const { turn, id, reason } = await expanded(["<% setvar('day', 2) %>"]);
  expect(reason(0).caveats).toMatchObject([
    { kind: 'not-run', text: 'The test does not run EJS templates. You can set “day” by hand.' },
  ]);
  expect(turn.notSimulated()).toMatchObject([{ kind: 'ejs', entryIds: [id(0)], variables: ['day'] }]);
});
