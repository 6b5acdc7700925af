import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { check } from './check';
import { UsageError } from './command';
import { runCommand } from './testing/run-command';

const folder = await mkdtemp(path.join(tmpdir(), 'lorebench-check-'));
const file = path.join(folder, 'book.json');
afterAll(() => rm(folder, { recursive: true }));

async function run(json, ...args) {
  await writeFile(file, JSON.stringify(json));
  return runCommand(check, [file, ...args]);
}

const world = (...rows) => ({
  entries: Object.fromEntries(
    rows.map((row, n) => [
      n + 10,
      { uid: n + 10, key: [`key${n}`], content: `Fact ${n}.`, order: 100, position: 0, ...row },
    ]),
  ),
});

test('a sound book has no problems', async () => {
  expect(await run(world({}, {}))).toEqual({ status: 0, out: 'No problems for SillyTavern.\n', errors: '' });
});

test('an error exits with 1 and is on standard error too, and entries are places in the file', async () => {
  const { status, out, errors } = await run(world({}, { key: ['/(/'] }, { key: ['key0'] }), '--json');
  expect(JSON.parse(out).problems).toMatchObject([
    {
      code: 'invalid-regex',
      severity: 'error',
      message: expect.stringContaining('unterminated group'),
      entries: [1],
    },
    { code: 'shared-key', severity: 'warning', entries: [0, 2] },
  ]);
  expect(status).toBe(1);
  expect(errors).toMatch(/^error invalid-regex: #1/);
});

test('a report that is saved holds the errors, and a terminal shows them once', async () => {
  const { out, errors } = await run(world({ key: ['/(/'] }));
  expect(errors).toMatch(/^error invalid-regex: #0/);
  expect(out).toBe(`${errors}1 error for SillyTavern.\n`);
  expect(await runCommand(check, [file], { together: true })).toEqual({
    status: 1,
    out: '1 error for SillyTavern.\n',
    errors,
  });
});

test('warnings exit with 0, and depend on the app', async () => {
  const book = world({ comment: 'Ferry', sticky: 2 });
  expect(await run(book, '--app', 'agnai')).toMatchObject({
    status: 0,
    out: expect.stringContaining('warning ignored-by-app: #0 Ferry'),
  });
  await expect(run(book, '--app', 'notepad')).rejects.toThrow(UsageError);
});

test('folder rows take no place', async () => {
  const data = [
    { mode: 'folder', key: '\uf000folder:1', comment: 'Coast', content: '' },
    { key: '', folder: '\uf000folder:1', comment: 'Ferry', content: 'At dusk.', insertorder: 100 },
  ];
  const { out } = await run({ type: 'risu', ver: 1, data }, '--json', '--app', 'risuai');
  expect(JSON.parse(out).problems).toMatchObject([{ code: 'never-activates', entries: [0] }]);
});

test('forty patterns that run away without looking slow are not waited for one by one', async () => {
  const slow = Array.from({ length: 40 }, (_, count) => ({
    key: [`/\\d*\\d*\\d*[x${'y'.repeat(count)}z]/`],
  }));
  // A pattern is tried only on text that has one of the letters that it needs.
  const { out } = await run(world({ content: `${'7'.repeat(3000)} x` }, ...slow), '--json');
  expect(JSON.parse(out).problems.filter(({ code }) => code === 'slow-regex')).toHaveLength(2);
});
