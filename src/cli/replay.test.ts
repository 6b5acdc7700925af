import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import {
  bell,
  cardFile,
  chatFile,
  line,
  SECRET,
  SETTINGS,
  userFiles,
  worldFile,
} from '../analysis/testing/user-folders';
import { replay } from './replay';
import { runCommand } from './testing/run-command';

const CHAT = 'chats/Maren1/Dive.jsonl';

async function run(files, chat = CHAT) {
  const root = fs.mkdtempSync(path.join(os.tmpdir(), 'lorebench-replay-'));
  onTestFinished(() => fs.rmSync(root, { recursive: true }));
  for (const [name, content] of Object.entries({ ...userFiles(), ...files })) {
    fs.mkdirSync(path.dirname(path.join(root, name)), { recursive: true });
    fs.writeFileSync(path.join(root, name), content);
  }
  return JSON.parse((await runCommand(replay, [chat, '--in', root, '--json'])).out);
}

const titles = ({ active }) => active.map(({ title }) => title).sort();

/** The active entries, with `rows` as the only book. */
async function alone(
  rows,
  {
    settings = {},
    header = {},
    lines = [line('Hello.'), line('A bell.', true), line('Yes.')],
    files = {},
  } = {},
) {
  const given = {
    'settings.json': JSON.stringify({
      world_info_settings: { world_info: { globalSelect: ['Sea'] } },
      ...settings,
    }),
    'characters/Maren1.png': cardFile(undefined),
    'worlds/Sea.json': worldFile(...rows),
    [CHAT]: chatFile(header, ...lines),
  };
  return titles(await run({ ...given, ...files }));
}

const keyed = (title, key, extensions = {}) => ({ ...bell(title, extensions), keys: [key] });
const saying = (title, content) => ({ ...bell(title), content });

test('the scan before the last reply has every bound book, the scripts and the budget of Chat Completion', async () => {
  const result = await run({});
  expect(titles(result)).toEqual(['Hatch', 'Moon', 'Rope', 'Tide', 'Wreck']);
  expect(result.active).toContainEqual(expect.objectContaining({ world: 'Deck Nine', uid: 0 }));
  expect(result.budget.limit).toBe(949);
});

test('a character filter names the card’s file and the ids of its tags', async () => {
  const only = (title, filter) =>
    bell(title, { characterFilter: { isExclude: false, names: [], tags: [], ...filter } });
  const rows = [
    only('Name', { names: ['Maren'] }),
    only('File', { names: ['Maren1'] }),
    only('Tag', { tags: ['7'] }),
  ];
  expect(await alone(rows, { settings: { tag_map: { 'Maren1.png': ['7'] } } })).toEqual(['File', 'Tag']);
});

test.each([
  [{}, {}, ['Default']],
  [{ note_prompt: '' }, {}, []],
  [{ note_prompt: 'own' }, {}, ['Own']],
  [{ note_prompt: 'own', note_interval: 2 }, {}, []],
  [{ note_prompt: 'own', note_interval: 0 }, {}, []],
  [{ note_prompt: 'own' }, { useChara: true, position: 0 }, ['Card']],
  [{ note_prompt: 'own' }, { useChara: true, position: 2 }, ['Card', 'Own']],
])('the note of %j, with the card’s %j', async (header, chara, expected) => {
  const note = {
    allowWIScan: true,
    default: 'default',
    chara: [{ name: 'Maren1', prompt: 'card', ...chara }],
  };
  const rows = ['Default', 'Own', 'Card'].map((title) => keyed(title, title));
  expect(await alone(rows, { header, settings: { extension_settings: { note } } })).toEqual(expected);
});

test('a persona at a depth is scanned, and the chat’s scenario stands in for the card’s', async () => {
  const rows = [keyed('Diver', 'diver'), keyed('Storm', 'storm', { matchScenario: true })];
  const settings = { power_user: { persona_description: 'A diver.', persona_description_position: 4 } };
  expect(await alone(rows, { settings, header: { scenario: 'A storm.' } })).toEqual(['Diver', 'Storm']);
});

test.each([
  ['a reply', [line('Hello.'), line('A bell.', true), line('Yes.')]],
  ['the user’s message', [line('Hello.'), line('A bell.', true)]],
])('saved variables are not changed twice in a chat that ends with %s', async (_, lines) => {
  const rows = [
    saying('Count', 'hp{{decvar::hp}} day{{incglobalvar::day}} {{getvar::mood}}'),
    { ...keyed('Idle', 'never'), content: '{{setvar::mood::calm}}' },
    ...['hp7', 'day3', 'angry'].map((key) => keyed(key, key)),
  ];
  const settings = {
    world_info_settings: { world_info: { globalSelect: ['Sea'] }, world_info_recursive: true },
    extension_settings: { variables: { global: { day: 3 } } },
  };
  const longer = [line('Hello.'), line('A bell.', true), ...lines];
  const header = { variables: { hp: 7, mood: 'angry' } };
  expect(await alone(rows, { settings, header, lines: longer })).toEqual(['Count', 'angry', 'day3', 'hp7']);
});

test('older settings have their global worlds at the top, and the first listed wins a tie', async () => {
  const settings = {
    world_info_settings: undefined,
    world_info: ['Unused', 'Sea'],
    world_info_budget_cap: 4,
  };
  expect(await alone([bell('Tide')], { settings })).toEqual(['Draft']);
});

test('a world that SillyTavern cannot read gives no entries, and is named', async () => {
  const result = await run({
    'worlds/Sea.json': `\ufeff${worldFile(bell('Tide'))}`,
    'worlds/Past.json': '{"entries',
  });
  expect(titles(result)).toEqual(['Hatch', 'Moon', 'Rope']);
  expect(result.warnings.map(({ message }) => message.split(':')[0])).toEqual([
    'worlds/Sea.json',
    'worlds/Past.json',
  ]);
});

test('damaged settings are refused without quoting them, as is a file that is no chat', async () => {
  const refusal = await run({
    'settings.json': JSON.stringify(SETTINGS).replace(`"${SECRET}"`, SECRET),
  }).catch(String);
  expect(refusal).toContain('settings.json is damaged');
  expect(refusal).not.toContain(SECRET);
  await expect(run({}, 'secrets.json')).rejects.toThrow('is not a chat of that folder');
});
