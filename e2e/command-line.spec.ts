// What only a real process shows: its pipes, its exit status, and the Node that it starts on.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';

function written(name: string, json: object): string {
  const path = test.info().outputPath(name);
  writeFileSync(path, JSON.stringify(json));
  return path;
}

/** As behind `2>&1 | head -0`. */
async function statusWithNoReader(...args: string[]): Promise<number> {
  const command = spawn(process.execPath, ['dist/cli/lorebench.js', ...args]);
  command.stdout.destroy();
  command.stderr.destroy();
  const [status] = await once(command, 'exit');
  return status;
}

test('a reader that stops early changes no exit status', async () => {
  const book = (key: string) => ({ entries: { 0: { uid: 0, key: [key], content: 'It freezes.' } } });
  const [passing, failing] = ['must', 'mustNot'].map((word) =>
    written(`${word}.json`, {
      books: [{ name: 'A', file: book('harbour') }],
      chat: [{ role: 'user', content: 'To the harbour.' }],
      turns: [{ [word]: ['A#0'] }],
    }),
  );
  expect(await statusWithNoReader('test', passing, passing)).toBe(0);
  expect(await statusWithNoReader('test', passing, failing)).toBe(1);
  expect(await statusWithNoReader('test', passing, failing, '--json')).toBe(1);
  expect(await statusWithNoReader('check', written('broken.json', book('/(/')))).toBe(1);
});

test('npm start says which Node it needs', () => {
  function startOn(version: string) {
    const pretend = `data:text/javascript,Object.defineProperty(process.versions,'node',{value:'${version}'})`;
    return spawnSync(process.execPath, ['--import', pretend, '.ci/check-node.mjs'], { encoding: 'utf8' });
  }
  for (const version of ['20.19.0', '22.12.0', '24.1.0']) expect(startOn(version).status).toBe(0);
  for (const version of ['18.20.4', '20.18.3', '21.7.0', '22.11.0'])
    expect(startOn(version)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining(
        `needs Node 20.19 or a later 20.x, or 22.12 or later. This is Node ${version}.`,
      ),
    });
});
