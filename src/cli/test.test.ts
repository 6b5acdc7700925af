import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { world } from '../activation/testing/scenarios';
import { test as command } from './test';
import { runCommand } from './testing/run-command';

const BOOK = world(
  { key: ['harbour'], comment: 'Harbour' },
  { key: ['tower'], comment: 'Tower' },
  { comment: 'Twin' },
  { comment: 'Twin' },
);

const scenario = (turn, more = {}) => ({
  name: 'Arrival',
  books: [{ name: 'A', path: 'lore/book.json' }],
  chat: [{ role: 'user', content: 'We ride for the harbour.' }],
  turns: [turn],
  ...more,
});

async function run(content, ...flags) {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'lorebench-test-'));
  onTestFinished(() => fs.rmSync(folder, { recursive: true }));
  fs.mkdirSync(path.join(folder, 'lore'));
  fs.writeFileSync(path.join(folder, 'lore/book.json'), JSON.stringify(BOOK));
  fs.writeFileSync(
    path.join(folder, 'test.json'),
    typeof content === 'string' ? content : JSON.stringify(content, null, 2),
  );
  return runCommand(command, [path.join(folder, 'test.json'), ...flags]);
}

test('a saved test finds its book by path and its entries by title', async () => {
  expect(await run(scenario({ must: ['A:Harbour'], mustNot: ['A:Tower', 'A#2'] }))).toEqual({
    status: 0,
    out: 'ok   Arrival (SillyTavern)\n\n1 scenario: 1 passed, 0 failed.\n',
    errors: '',
  });
});

test('a failure names each entry with its reason, in the report too', async () => {
  const { status, out, errors } = await run(
    scenario({ must: ['A:Tower'], mustNot: ['A:Harbour'], prompt: [] }),
  );
  expect(status).toBe(1);
  expect(out).toBe(`${errors}\n1 scenario: 0 passed, 1 failed.\n`);
  expect(errors.split('\n')).toEqual([
    'FAIL Arrival (SillyTavern)',
    '  Turn 1, after 1 message:',
    '    Tower (A#1) should be active, and is not. None of its keys is in the last 2 messages.',
    '    Harbour (A#0) should not be active, and is. “harbour” is in message 1.',
    '    The slot before_char should hold nothing, but holds “Text 0.”.',
    '',
  ]);
});

test('--json prints a line for each scenario, and --explain a reason for every entry', async () => {
  const { out } = await run(
    `\ufeff${JSON.stringify(scenario({}))}\r\n\r\n${JSON.stringify(scenario({}))}\r\n`,
    '--json',
    '--explain',
  );
  const lines = out
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(lines).toHaveLength(2);
  expect(lines[0].turns).toMatchObject([
    { active: ['A#0'], prompt: [{ slot: 'before_char', text: 'Text 0.' }] },
  ]);
  expect(Object.entries(lines[0].turns[0].reasons).map(([name, { code }]) => `${name} ${code}`)).toEqual([
    'A#0 key',
    'A#1 no-key-found',
    'A#2 no-keys',
    'A#3 no-keys',
  ]);
});

test.each([
  ['“A:Twin” names 2 entries.', scenario({ must: ['A:Twin'] })],
  ['“A:Keep” names no entry.', scenario({ mustNot: ['A:Keep'] })],
  ['the book has 4 rows', scenario({ must: ['A#4'] })],
  ['“B#0” names no book', scenario({ must: ['B#0'] })],
  ['Turn 1 asks for 3 messages, but the chat has 1.', scenario({ messages: 3 })],
  ['“world_info_depth” takes a number', scenario({}, { settings: { world_info_depth: 'deep' } })],
  [
    'no setting “world_info_dpeth”. Write “world_info_depth”.',
    scenario({}, { settings: { world_info_dpeth: 1 } }),
  ],
  ['“must” is no setting. It belongs in a turn.', scenario({}, { settings: { must: ['A#1'] } })],
  ['should be “Other words.”', scenario({ text: { 'A#0': 'Other words.' } })],
  ['There is no such file', scenario({}, { books: [{ name: 'A', path: 'missing.json' }] })],
  ['has no delivery “novelai”', scenario({}, { books: [{ name: 'A', file: BOOK, delivery: 'novelai' }] })],
])('a scenario fails, and the next still runs: %s', async (cause, faulty) => {
  const { status, errors, out } = await run([faulty, scenario({ active: ['A#0'] })]);
  expect(errors).toContain(cause);
  expect([status, out.trim().split('\n').at(-1)]).toEqual([1, '2 scenarios: 1 passed, 1 failed.']);
});

test.each([
  ['At turns[0]: There is no field “must_not”. Write “mustNot”.', scenario({ must_not: ['A#0'] })],
  ['At turns[0]: There is no field “musst”. Write “must”.', scenario({ musst: ['A#1'] })],
  ['There is no field “fires”. The fields here are messages, active,', scenario({ fires: ['A#1'] })],
  ['There is no field “turn”. Write “turns”.', scenario({}, { turns: undefined, turn: [{ must: ['A#1'] }] })],
  ['There is no field “book”. Write “books”.', scenario({}, { books: undefined, book: [] })],
  ['not a scenario. “must” belongs in a turn.', scenario({}, { must: ['A#1'] })],
  ['At turns[0]: “roll” belongs in the scenario itself.', scenario({ roll: 0 })],
  ['At chat[0]: “mustNot” belongs in a turn.', scenario({}, { chat: [{ role: 'user', mustNot: ['A#0'] }] })],
  [
    'At books[0]: There is no field “scop”',
    scenario({}, { books: [{ name: 'A', file: BOOK, scop: 'chat' }] }),
  ],
  ['At character: There is no field “character_book”', scenario({}, { character: { character_book: {} } })],
  ['At user: There is no field “description”', scenario({}, { user: { description: 'A sailor.' } })],
  ['There is no field “stiky”', scenario({}, { timers: { 'A#0': { stiky: 2 } } })],
  [
    'At turns[0].prompt[0]: There is no field “dept”',
    scenario({ prompt: [{ slot: 'depth', dept: 1, text: '' }] }),
  ],
  ['At chat: A list is needed.', scenario({}, { chat: undefined })],
  ['At turns[0].messages: A whole number is needed.', scenario({ messages: 1.5 })],
  ['At turns[0].messages: It must be 0 or more.', scenario({ messages: -1 })],
  ['At roll: It must be less than 1.', scenario({}, { roll: 1 })],
  ['At tokenizer: It must be estimate, o200k, cl100k or llama3.', scenario({}, { tokenizer: 'gpt' })],
  ['At turns: A scenario needs a turn.', scenario({}, { turns: [] })],
  [
    'limit of 200 levels',
    scenario({}, { books: [{ name: 'A', file: JSON.parse('['.repeat(201) + ']'.repeat(201)) }] }),
  ],
  ['The list holds no scenario.', []],
  ['At app:', scenario({}, { app: 'other' })],
  ['Line 2 is not JSON', `${JSON.stringify(scenario({}))}\n{"name":`],
  ['The file is empty', ''],
])('a file is refused: %s', async (cause, content) => {
  await expect(run(content)).rejects.toThrow(cause);
});

test('what no scan reads is pointed out, in --json too', async () => {
  const more = {
    app: 'agnai',
    settings: { temperature: 1 },
    now: '2031-03-04T17:05:00Z',
    character: { first_mes: 'Hello.' },
  };
  const { status, out, errors } = await run(scenario({}, more), '--json');
  expect([status, errors]).toEqual([0, expect.stringContaining('no setting “temperature”')]);
  expect(JSON.parse(out).warnings).toMatchObject([
    { code: 'unused-setting', subject: 'temperature' },
    { code: 'unused-field', subject: 'now' },
  ]);
});

test('texts, variables and the request are printed and checked', async () => {
  const more = {
    books: [{ name: 'A', file: world({ constant: true, content: 'HP {{.hp--}} on {{weekday}}.' }) }],
    chat: [{ role: 'user', content: 'Ow.' }],
    variables: { local: { hp: 10 } },
    now: '2031-03-04T17:05:00Z',
    preset: { main: 'Play.' },
  };
  const wrong = { variables: { local: { hp: 10 } }, request: [{ role: 'system', content: 'Play.' }] };
  const { status, out } = await run(scenario(wrong, more), '--json');
  expect(status).toBe(1);
  expect(JSON.parse(out).turns).toMatchObject([
    {
      text: { 'A#0': 'HP 9 on Tuesday.' },
      variables: { local: { hp: '9' }, global: {} },
      request: [{ content: 'Play.' }, { content: 'HP 9 on Tuesday.' }, { role: 'user', content: 'Ow.' }],
      failures: [
        'The variable “hp” should hold “10”, but holds “9”.',
        'Message 2 of the request should be nothing, but is “system: HP 9 on Tuesday.”.',
      ],
    },
  ]);
});

test('a regex script that runs away is named and skipped', async () => {
  const global = [{ findRegex: '/(a+)+b/', replaceString: '', placement: [1], promptOnly: true }];
  const chat = [{ role: 'user', content: `${'a'.repeat(60)}!` }];
  const { out } = await run(scenario({}, { regex: { global }, chat }), '--json');
  expect(JSON.parse(out).warnings).toMatchObject([{ code: 'runaway-pattern', subject: '/(a+)+b/' }]);
});

test('a runaway pattern is named and skipped', async () => {
  const books = [{ name: 'A', file: world({ key: ['/(a+)+b/'] }, { key: ['/a+!/'] }) }];
  const chat = [{ role: 'user', content: `${'a'.repeat(60)}!` }];
  const { out, errors } = await run(scenario({}, { books, chat }), '--json', '--explain');
  expect(errors).toContain('The pattern “/(a+)+b/” ran for too long');
  expect(JSON.parse(out).warnings).toMatchObject([{ code: 'runaway-pattern', subject: '/(a+)+b/' }]);
  expect(JSON.parse(out).turns).toMatchObject([
    { active: ['A#1'], reasons: { 'A#0': { caveats: [{ code: 'runaway-pattern' }] } } },
  ]);
});

test('forty runaway patterns share one deadline, and each is named', async () => {
  const slow = Array.from({ length: 40 }, (_, count) => ({ key: [`/(a+)+[b${count}]/`] }));
  const books = [{ name: 'A', file: world({ key: ['/a+!/'] }, ...slow) }];
  const chat = [{ role: 'user', content: `${'a'.repeat(60)}!` }];
  const { warnings, turns } = JSON.parse((await run(scenario({}, { books, chat }), '--json')).out);
  expect(warnings.map(({ code }) => code)).toEqual(['runaway-pattern', ...Array(39).fill('untried-pattern')]);
  expect(turns[0].active).toEqual(['A#0']);
});
