import { expect, test } from 'vitest';
import { readJson } from '../../../formats/reading/read-json';
import { countingIds } from '../../../model/ids';
import { english } from '../../../model/testing/english';
import { Engine } from '../../engine';
import { tryBook, world } from '../../testing/scenarios';

const always = (content) => ({ constant: true, content });
const tryEntries = (entries, more = {}, messages = ['Hello.']) =>
  tryBook('sillytavern', world(...entries), messages, more);
const script = (findRegex, replaceString, more = {}) => ({
  scriptName: 'Mine',
  findRegex,
  replaceString,
  placement: [1],
  promptOnly: true,
  ...more,
});

test('each change names its cause', async () => {
  const { turn, id } = await tryEntries(
    [always('{{.hp -= 2}}')],
    {
      character: { description: '{{setvar::hp::10}}' },
      regex: { global: [script('/tip (\\d)/', '{{$gold = $1}}')] },
    },
    [{ role: 'user', content: 'A tip 3. {{.met = yes}}', raw: true }],
  );
  expect(turn.changes).toEqual([
    { scope: 'local', name: 'met', after: 'yes', cause: { kind: 'message', index: 0 } },
    { scope: 'local', name: 'hp', after: '10', cause: { kind: 'field', field: 'description' } },
    { scope: 'global', name: 'gold', after: '3', cause: { kind: 'script', name: 'Mine' } },
    { scope: 'local', name: 'hp', before: '10', after: '8', cause: { kind: 'entry', id: id(0) } },
  ]);
});

test('an expansion tells what each condition read, and which branch it took', async () => {
  const content = '{{if {{.hp > 5}}}}Well.{{else}}Hurt.{{if .cure}} Cured.{{/if}}{{/if}}';
  const { turn, id } = await tryEntries([always(content)], { variables: { local: { hp: 3 } } });
  expect(turn.expansion(id(0))).toEqual({
    source: content,
    text: 'Hurt.',
    conditions: [
      {
        from: 0,
        to: 18,
        reads: [{ scope: 'local', name: 'hp', value: '3' }],
        value: 'false',
        branch: 'else',
      },
      { from: 36, to: 48, reads: [{ scope: 'local', name: 'cure' }], value: '', branch: 'none' },
    ],
  });
});

test('a state can be used again, and building the request changes nothing', async () => {
  const { engine, chat } = await tryEntries([always('{{incvar::n}}, \\{\\{incvar::n\\}\\}')]);
  const first = engine.scan(engine.start, { messages: chat });
  // The request expands lore twice more.
  expect([first.turn.request()[0].content, first.turn.request()[0].content]).toEqual(['1, 3', '1, 3']);
  const next = () => engine.scan(first.state, { messages: chat }).turn.variables.local.get('n');
  expect([next(), next()]).toEqual(['2', '2']);
});

test.each([
  ['{{space::999999999}}', 'more than 2,000,000 characters'],
  [`{{.x = ab}}${'{{.x += {{.x}}}}'.repeat(40)}`, 'more than 2,000,000 characters'],
  ['{{setvarkey::x::999999999::a}}', 'more than 2,000,000 characters'],
  ['{{roll::999999999d6}}', 'more than 100,000 steps'],
  [`{{setvar::x::{{space::999999}}}}${'{{.x > 1}}'.repeat(1000)}`, 'more than 100,000 steps'],
  ['{{// {{space::999999}}}}'.repeat(1000), 'more than 100,000 steps'],
  [`${'{{reverse::'.repeat(5000)}a${'}}'.repeat(5000)}`, 'nested more than 100 deep'],
  [`${'{{if 1}}'.repeat(2000)}a${'{{/if}}'.repeat(2000)}`, 'nested more than 100 deep'],
])('a text past a limit stays as written, and says why (%#)', async (content, why) => {
  const { turn, id, reason } = await tryEntries([always(content), always('{{user}}')], {
    settings: { max_context: 1e6 },
  });
  expect([turn.expansion(id(0)).text, turn.expansion(id(1)).text]).toEqual([content, 'Ann']);
  const caveats = [{ code: 'macro-limit', text: expect.stringContaining(why) }];
  expect(english([reason(0).caveats, turn.caveats])).toMatchObject([caveats, caveats]);
});

test.each([
  ['/./g', '{{roll::60000d6}}'],
  ['/.+/', '$0'.repeat(100_000)],
])('a script’s matches share one set of limits (%#)', async (find, replacement) => {
  const message = 'a'.repeat(10_000);
  const { turn } = await tryEntries([], { regex: { global: [script(find, replacement)] } }, [message]);
  expect([turn.request().at(-1).content, turn.caveats]).toMatchObject([message, [{ code: 'macro-limit' }]]);
});

test('only a macro that is not run is pointed out', async () => {
  const { reason } = await tryEntries([
    always('{{if .x}}{{roll::d6}}{{/if}}'),
    always('{{if 0}}{{idleDuration}}{{/if}}'),
  ]);
  expect(reason(0).caveats).toEqual([]);
  expect(english(reason(1).caveats)).toMatchObject([{ text: expect.stringContaining('“{{idleDuration}}”') }]);
});

test('a script that ran away is skipped and named', async () => {
  const more = { regex: { global: [script('/(a+)+b/', 'wolf')] }, watch: { skip: new Set(['/(a+)+b/']) } };
  const { active, turn } = await tryEntries([{ key: ['wolf'] }], more, ['ab']);
  expect([active, turn.caveats]).toMatchObject([[], [{ code: 'runaway-pattern' }]]);
});

test('a key behind a gate gives its reason, and changes no variable', async () => {
  const { turn, reason } = await tryEntries([{ key: ['hello{{.n = 1}}'], delay: 5 }]);
  expect([reason(0).code, turn.changes]).toEqual(['delay', []]);
});

test('seeded draws differ within a text and between turns, but a pick stays', async () => {
  const options = Array.from({ length: 1000 }, (_, option) => option).join();
  const content = `{{random:${options}}} {{random:${options}}} {{pick:${options}}}`;
  const { turns } = await tryEntries(
    [always(content)],
    { seed: 1, turns: [{ messages: 1 }, { messages: 2 }] },
    ['a', 'b'],
  );
  const [first, second] = turns.map(({ prompt }) => prompt[0].text.split(' '));
  expect(new Set([...first, ...second]).size).toBe(5);
  expect(first[2]).toBe(second[2]);
});

test('an imported card brings its regex scripts', () => {
  const extensions = { regex_scripts: [script('hound', 'wolf')] };
  const character_book = { entries: [{ keys: ['wolf'], content: 'Grey.', enabled: true }] };
  const card = { spec: 'chara_card_v2', data: { name: 'Bo', extensions, character_book } };
  const { books, characters } = readJson(card, 'Bo', { newId: countingIds() });
  const setup = { books: [{ contents: books[0], scope: 'character' as const }], character: characters[0] };
  const { prompt } = new Engine('sillytavern', setup).firstTurn([{ role: 'user', content: 'A hound.' }]);
  expect(prompt).toMatchObject([{ text: 'Grey.' }]);
});

test.each([
  [[3], [always('{{user}} {{roll::6}} {{.hp}}')], {}, '{{char}}'],
  [[1, 3], [always('{{.hp++}}')], {}, ''],
  [[1, 3], [{ key: ['{{incvar::n}}'] }], {}, ''],
  [[1, 3], [{ key: ['a'], cooldown: 2 }], {}, ''],
  [[1, 3], [], { character: { first_mes: '{{.n++}}' } }, ''],
  [[1, 3], [], { settings: { note_prompt: '{{.n++}}' } }, ''],
  [[1, 3], [], { regex: { global: [script('a', '{{.n++}}')] } }, ''],
  [[1, 3], [], {}, '{{random::a::b}}'],
])('earlier turns are skipped only if they cannot matter (%#)', async (deciding, entries, more, first) => {
  const { engine, chat } = await tryEntries([always('Plain.'), ...entries], more, [first, 'a', 'b']);
  expect(engine.decidingTurns(chat, [1, 3])).toEqual(deciding);
});
