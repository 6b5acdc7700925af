import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { MAX_FILE_BYTES, MAX_PART_BYTES } from '../formats/limits';
import { check } from './check';
import { convert } from './convert';
import { inspect } from './inspect';
import { test as testCommand } from './test';
import { runCommand } from './testing/run-command';

const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'lorebench-limits-'));
afterAll(() => fs.rmSync(folder, { recursive: true }));

/** The file is one hole, and so takes no time or room to make. */
function fileOf(name: string, size: number): string {
  const file = path.join(folder, name);
  fs.writeFileSync(file, '');
  fs.truncateSync(file, size);
  return file;
}

const huge = fileOf('huge.json', MAX_FILE_BYTES + 1);
const TOO_LARGE = `${huge}: The file is larger than the limit of 512 MB.`;

test.each([
  ['inspect', inspect, []],
  ['check', check, []],
  ['test', testCommand, []],
  ['convert', convert, ['--to', 'csv', '-o', '-']],
])('%s refuses a file past the limit by name', async (_, command, options) => {
  await expect(runCommand(command, [huge, ...options])).rejects.toThrow(TOO_LARGE);
});

test('a scenario file has the limit of JSON text', async () => {
  await expect(runCommand(testCommand, [fileOf('long.json', MAX_PART_BYTES + 1)])).rejects.toThrow(
    'long.json: The text is larger than the limit of 256 MB.',
  );
});

test('a scenario fails if it names a book past the limit', async () => {
  const file = path.join(folder, 'test.json');
  fs.writeFileSync(file, JSON.stringify({ books: [{ name: 'A', path: 'huge.json' }], chat: [] }));
  expect(await runCommand(testCommand, [file])).toMatchObject({
    status: 1,
    errors: expect.stringContaining(TOO_LARGE),
  });
});
