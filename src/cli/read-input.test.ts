import fs from 'node:fs';
import { readFile } from 'node:fs/promises';
import os from 'node:os';
import path from 'node:path';
import { afterAll, expect, test, vi } from 'vitest';
import { MAX_FILE_BYTES, MAX_PART_BYTES } from '../formats/limits';
import { check } from './check';
import { convert } from './convert';
import { inspect } from './inspect';
import { test as testCommand } from './test';
import { runCommand } from './testing/run-command';

vi.mock('node:fs/promises', { spy: true });

const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'lorebench-limits-'));
afterAll(() => fs.rmSync(folder, { recursive: true }));

/** Past its start the file is one hole, and so takes no time or room to make. */
function fileOf(name: string, size: number, start = ''): string {
  const file = path.join(folder, name);
  fs.writeFileSync(file, start);
  fs.truncateSync(file, size);
  return file;
}

const huge = fileOf('huge.json', MAX_FILE_BYTES + 1);
const long = fileOf('long.json', MAX_PART_BYTES + 1);
const TOO_LARGE = `${huge}: The file is larger than the limit of 512 MB.`;

test.each([
  ['inspect', inspect, []],
  ['check', check, []],
  ['test', testCommand, []],
  ['convert', convert, ['--to', 'csv', '-o', '-']],
])('%s refuses a file past a limit by name, unread', async (_, command, options) => {
  await expect(runCommand(command, [huge, ...options])).rejects.toThrow(TOO_LARGE);
  await expect(runCommand(command, [long, ...options])).rejects.toThrow(
    `${long}: The text is larger than the limit of 256 MB.`,
  );
  for (const file of [huge, long]) expect(readFile).not.toHaveBeenCalledWith(file);
});

test('an archive may be larger than text', async () => {
  const archive = fileOf('card.charx', MAX_PART_BYTES + 1, 'PK\x03\x04');
  vi.mocked(readFile).mockRejectedValueOnce(new Error('It was read.'));
  await expect(runCommand(inspect, [archive])).rejects.toThrow('It was read.');
});

test('a scenario fails if it names a book past the limit', async () => {
  const file = path.join(folder, 'test.json');
  fs.writeFileSync(file, JSON.stringify({ books: [{ name: 'A', path: 'huge.json' }], chat: [] }));
  expect(await runCommand(testCommand, [file])).toMatchObject({
    status: 1,
    errors: expect.stringContaining(TOO_LARGE),
  });
});
