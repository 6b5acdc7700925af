import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { UsageError } from './command';
import { compare } from './compare';
import { runCommand } from './testing/run-command';

const folder = await mkdtemp(path.join(tmpdir(), 'lorebench-compare-'));
afterAll(() => rm(folder, { recursive: true }));

async function saved(name, json) {
  await writeFile(path.join(folder, name), JSON.stringify(json));
  return path.join(folder, name);
}

const row = (comment, key, more = {}) => ({ comment, key: [key], content: `About the ${key}.`, ...more });
const world = (name, rows) =>
  saved(name, {
    entries: Object.fromEntries(rows.map((entry, uid) => [uid, { uid, order: 100, position: 0, ...entry }])),
  });
const chat = (name, texts) =>
  saved(
    name,
    texts
      .flatMap((content) => [
        { role: 'user', content },
        { role: 'assistant', content: 'Aye.' },
      ])
      .slice(0, -1),
  );

const old = await world('old.json', [row('Eel', 'eel'), row('Ferry', 'ferry')]);
const changed = await world('new.json', [row('Gull', 'gull'), row('The ferry', 'ferry')]);
const [quay, sea] = [await chat('quay.json', ['eel, ferry', 'gull']), await chat('sea.json', ['ferry'])];

test('lists every turn of every chat, and a renamed entry is neither gained nor lost', async () => {
  const { status, out } = await runCommand(compare, [old, changed, quay, sea, '--json']);
  expect(status).toBe(0);
  expect(JSON.parse(out)).toMatchObject({
    tokens: { old: 16, new: 17 },
    turns: [
      { chat: 'quay', gained: [], lost: ['Eel'] },
      { chat: 'quay', gained: ['Gull'], lost: [] },
      { chat: 'sea', gained: [], lost: [] },
    ],
  });
});

test('prints the figures for people', async () => {
  expect((await runCommand(compare, [old, changed, quay, '--app', 'sillytavern'])).out).toBe(
    [
      'quay, message 1: Loses Eel.',
      'quay, message 3: Gains Gull.',
      'Lore tokens a turn: 5 → 6 (+10%); 10 → 11 in all, over 2 turns.',
      'Entries: 1 gained, 1 lost. 1 no longer fires at all: Eel.',
      'Turns that miss the prompt cache: 100% → 100%.\n',
    ].join('\n'),
  );
});

test('an entry that is left to chance has the same luck in both files', async () => {
  const lucky = row('Storm', 'storm', { probability: 50, useProbability: true });
  const books = [await world('a.json', [lucky]), await world('b.json', [row('Eel', 'eel'), lucky])];
  const { out } = await runCommand(compare, [
    ...books,
    await chat('gale.json', Array(20).fill('storm')),
    '--json',
  ]);
  const { turns } = JSON.parse(out);
  expect(new Set(turns.map(({ tokens }) => tokens.old)).size).toBe(2);
  expect(turns.flatMap(({ gained, lost }) => [...gained, ...lost])).toEqual([]);
});

test('names a file of the wrong kind, and refuses a wrong call', async () => {
  await expect(runCommand(compare, [old, quay, sea])).rejects.toThrow('quay.json holds no lorebook');
  await expect(runCommand(compare, [old, changed, old])).rejects.toThrow('old.json holds no chat');
  await expect(runCommand(compare, [old, changed])).rejects.toThrow(UsageError);
  await expect(runCommand(compare, [old, changed, sea, '--app', 'notepad'])).rejects.toThrow(UsageError);
});
