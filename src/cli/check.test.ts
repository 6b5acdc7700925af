import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { afterAll, afterEach, expect, test, vi } from 'vitest';
import { check } from './check';
import { UsageError } from './command';

const folder = await mkdtemp(path.join(tmpdir(), 'lorebench-check-'));
afterAll(() => rm(folder, { recursive: true }));
afterEach(() => vi.restoreAllMocks());

async function run(json, ...args) {
  const file = path.join(folder, 'book.json');
  await writeFile(file, JSON.stringify(json));
  const [out, err] = ['log', 'error'].map((name) =>
    vi
      .spyOn(console, name)
      .mockImplementation(() => {})
      .mockClear(),
  );
  const status = await check.run([file, ...args]);
  return { status, out: out.mock.calls.join('\n'), err: err.mock.calls.join('\n') };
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
  expect(await run(world({}, {}))).toEqual({ status: 0, out: 'No problems for SillyTavern.', err: '' });
});

test('an error exits with 1 and is on standard error too, and entries are places in the file', async () => {
  const { status, out, err } = await run(world({}, { key: ['/(/'] }, { key: ['key0'] }), '--json');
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
  expect(err).toMatch(/^error invalid-regex: #1/);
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
