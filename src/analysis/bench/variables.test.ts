import { describe, expect, it } from 'vitest';
import { Engine } from '../../activation/engine';
import { play } from '../../activation/scenario/play';
import { parseScenarios } from '../../activation/scenario/scenario';
import { setUp } from '../../activation/scenario/set-up';
import { readJsonChats } from '../../formats/chats/json-chats';
import { countingIds } from '../../model/ids';
import { english } from '../../model/testing/english';
import { inEnglish } from '../../model/words/language';
import { applyChange, EMPTY_WORKSPACE } from '../../model/workspace';
import { testOfChat } from '../saved-tests/from-chat';
import { scenarioImport } from '../saved-tests/from-scenarios';
import { readScenarios } from '../saved-tests/read-scenarios';
import { failuresOf } from '../saved-tests/run';
import { writeScenarios } from '../saved-tests/write-scenarios';
import { finish } from '../timeline/job';
import { oddsOf } from '../timeline/odds';
import { timelineOf } from '../timeline/timeline';
import { Bench } from './bench';
import { copyPrompt } from './prompt-copies';
import { outlinePrompt } from './prompt-outline';
import { testOf, workspaceOf } from './testing/chat-tests';
import { reportTurn, verdictOn } from './turn-report';

const always = (title, content, fields = {}) => ({ title, content, constant: true, ...fields });
const typed = (content, role = 'user') => ({ role, content, raw: true });
const report = (parts) => english(reportTurn(new Bench(), testOf(parts)));
const values = (parts) =>
  Object.fromEntries(report(parts).variables.rows.map(({ name, value }) => [name, value]));
const prompt = (parts) => copyPrompt(new Bench(), testOf(parts), 'text').text;
const wound = always('Wound', '{{addvar::hp::-5}}It bleeds.');

describe('the result', () => {
  it('has no variables where the test has none, or the app has none', () => {
    expect(values({ entries: [always('Plain', 'Hello, {{user}}.')], messages: ['a'] })).toEqual({});
    expect(values({ entries: [wound], messages: ['a'], chat: { app: 'agnai' } })).toEqual({});
  });

  it('lists no variable for a script’s group, or for another app’s script', () => {
    const character = {
      name: 'Maren',
      regexScripts: [{ findRegex: '(no)', replaceString: '{{setvar::$1::{{.hp}}}}' }],
      risuScripts: [{ in: 'no', out: '{{setvar::other::1}}' }],
    };
    expect(Object.keys(values({ character, entries: [], messages: ['a'] }))).toEqual(['hp']);
  });

  it('names what changed a variable on this turn', () => {
    const chat = { variables: { local: { hp: '20' } } };
    expect(
      report({ entries: [wound], messages: [typed('{{incvar::hp}}')], chat }).variables.rows,
    ).toMatchObject([
      { name: 'hp', value: '16', change: { before: '20', by: [{ title: 'Message 1' }, { id: 'Wound' }] } },
    ]);
  });

  it('says which branch was taken, and why', () => {
    const entries = [always('Door', '{{if .key}}Open.{{else}}Shut.{{/if}}')];
    const chat = { variables: { local: { key: '0' } } };
    expect(
      english(verdictOn(new Bench(), testOf({ entries, messages: ['a'], chat }), 'Door').sent),
    ).toMatchObject({
      text: 'Shut.',
      branches: [{ tag: '{{if .key}}', why: 'False, so its else is used. key is “0”.' }],
    });
  });

  it('marks scripts that are not run, and offers their variables', () => {
    const { caveats, variables } = report({
      entries: [always('Mood', `<% setvar('mood', 1) %>`)],
      messages: ['a'],
    });
    expect(caveats).toMatchObject([{ kind: 'not-run', code: 'ejs' }]);
    expect(variables.rows).toMatchObject([{ name: 'mood', isScripted: true }]);
  });
});

describe('an imported chat', () => {
  const lines = [
    { chat_metadata: { variables: { hp: 85, oath: 'sworn', bag: ['rope'] } } },
    ...[true, false, true, false].map((is_user) => ({ is_user, mes: 'Hm.' })),
  ];
  const { messages } = readJsonChats(lines).chats[0];
  const entries = [wound, always('Oath', '{{if .oath}}Kept.{{/if}}')];

  it('goes on from its saved variables, and counts no change twice', () => {
    expect(values({ entries, messages })).toEqual({ bag: '["rope"]', hp: '80', oath: 'sworn' });
    expect(values({ entries, messages: [...messages, typed('On.')] }).hp).toBe('80');
  });

  it('has, on earlier turns, only those that no macro changes', () => {
    const turn = new Bench().turn({ ...testOf({ entries, messages }), messageCount: 1 });
    expect([turn.expansion('Oath').text, turn.variables.local.get('hp')]).toEqual(['Kept.', '-5']);
  });

  it.each([
    { chat: { settings: { sillytavern: { note_prompt: '{{addvar::hp::-5}}' } } }, entries: [] },
    { entries: [{ title: 'Keyed', keys: ['no'], secondaryKeys: ['{{addvar::hp::-5}}'] }] },
    { chat: { regex: { global: [{ findRegex: '(no)', replaceString: '{{incvar::$1}}' }] } }, entries: [] },
  ])('does not start from a value that a macro may have made (%#)', (parts) => {
    expect(testOf({ ...parts, messages }).setup.variables?.local?.hp).toBeUndefined();
  });

  it('gives way to the author’s starting value', () => {
    expect(values({ entries, messages, chat: { variables: { local: { hp: '50' } } } }).hp).toBe('35');
  });

  it('is read from RisuAI too', () => {
    const data = { message: [{ role: 'user', data: 'Hm.' }], scriptstate: { $hp: '3' } };
    expect(readJsonChats({ type: 'risuChat', data }).chats[0].messages[0].variables).toEqual({ hp: '3' });
  });
});

describe('a RisuAI card', () => {
  const character = {
    name: 'Maren',
    description: '{{#if {{getvar::lit}}}}The lamp is lit.{{/if}}',
    defaultVariables: 'lit=1',
    toggles: 'rain=Rain',
    risuScripts: [{ type: 'editinput', in: 'ouch', out: '{{setvar::hurt::1}}' }],
  };
  const entries = [
    always('Rain', '{{#when::toggle::rain}}It pours.{{/when}}'),
    always('Comet', '{{#if {{? {{roll::20}}=1}}}}A comet.{{/if}}'),
  ];
  const card = (chat = {}) => ({
    character,
    entries,
    messages: [typed('ouch')],
    chat: { app: 'risuai', rolls: { kind: 'fixed', value: 0.5 }, ...chat },
  });

  it('brings its defaults, toggles and scripts', () => {
    expect(values(card())).toEqual({ toggle_rain: undefined, hurt: '1', lit: '1' });
    expect(report(card())).toMatchObject({ active: [], silentCount: 2, rolled: true });
    expect(prompt(card({ variables: { global: { toggle_rain: '1' } } }))).toBe(
      'The lamp is lit.\n\nUser: \n\nIt pours.',
    );
  });

  it('shows that a rare event is rare', () => {
    const { rows, tokens } = finish(oddsOf(new Bench(), testOf(card()), 1000));
    expect(rows).toMatchObject([{ title: 'Comet', activeRuns: 1000 }]);
    expect(rows[0].textRuns / 1000).toBeCloseTo(0.05, 1);
    expect(tokens).toMatchObject({ least: 0, median: 0, most: 3 });
    expect(finish(timelineOf(new Bench(), testOf(card()))).summaries.always.count).toBe(0);
  });

  it('has saved tests on values and words, which the page and the command judge alike', async () => {
    const workspace = workspaceOf(card({ variables: { global: { toggle_rain: '1' } } }));
    const saved = (words, hurt) => ({
      ...testOfChat(workspace, { bookId: 'book', chat: workspace.chats[0] }, 'test'),
      expectations: [{ entryId: 'Rain', title: 'Rain', fires: true, words }],
      expectedValues: [
        { scope: 'local', name: 'hurt', value: hurt },
        { scope: 'local', name: 'lit', value: '1' },
      ],
    });
    for (const [test, reasons] of [
      [saved('pours', '1'), []],
      [saved('snows', '2'), ['It sent “It pours.”.', 'hurt is “1”.']],
    ]) {
      const reasonsIn = (library, one) =>
        failuresOf(new Bench(), library, one).map(({ reason }) => inEnglish(reason));
      expect(reasonsIn(workspace, test)).toEqual(reasons);
      const { text } = writeScenarios(workspace, [test]);
      const [scenario] = parseScenarios(text);
      const prepared = await setUp(scenario, undefined);
      const played = [...play(scenario, prepared, new Engine('risuai', prepared.setup))];
      expect(played.flatMap(({ failures }) => failures)).toHaveLength(reasons.length);
      const newId = countingIds('new');
      const imported = applyChange(
        EMPTY_WORKSPACE,
        scenarioImport(await readScenarios(text, newId), EMPTY_WORKSPACE, newId, inEnglish),
      );
      expect(reasonsIn(imported, imported.tests[0])).toEqual(reasons);
    }
  });
});

describe('under SillyTavern', () => {
  it('the timeline follows the numbers, through the user’s scripts and the card’s', () => {
    const script = (findRegex, replaceString) => ({
      scriptName: findRegex,
      findRegex,
      replaceString,
      placement: [1],
    });
    const test = testOf({
      character: { name: 'Maren', regexScripts: [script('coin', '{{incvar::gold}}{{setvar::mood::glad}}')] },
      entries: [],
      messages: ['Hm.', 'Yes.', 'penny', 'Yes.', 'coin'].map((text, place) =>
        typed(text, place % 2 ? 'assistant' : 'user'),
      ),
      chat: { regex: { global: [script('penny', 'coin')] }, variables: { local: { gold: '7' } } },
    });
    expect(finish(timelineOf(new Bench(), test)).variables).toMatchObject([
      { name: 'gold', least: 7, most: 9, steps: [7, 8, 9].map((value, turn) => ({ turn, value })) },
    ]);
  });

  it('the prompt is the app’s own request', () => {
    const test = testOf({
      character: {
        name: 'Maren',
        description: 'Owes {{getvar::debt}}.',
        exampleMessages: '<START>\n{{char}}: Aye.',
      },
      entries: [always('Top', 'Tide.', { position: 'note_top' })],
      messages: ['Hello.'],
      chat: { variables: { local: { debt: '4' } }, settings: { sillytavern: { note_prompt: 'Slowly.' } } },
    });
    expect(JSON.parse(copyPrompt(new Bench(), test, 'openai').text).messages).toEqual([
      { role: 'system', content: 'Owes 4.' },
      { role: 'system', name: 'example_assistant', content: 'Aye.' },
      { role: 'system', content: 'Tide.\nSlowly.' },
      { role: 'user', content: 'Hello.' },
    ]);
    expect(
      english(outlinePrompt(new Bench(), test)).map(
        ({ role, entry, text }) => role ?? `${entry.title}: ${text}`,
      ),
    ).toEqual(['system', 'system · example_assistant', 'system', 'Top: Tide.\nSlowly.', 'user']);
  });
});
