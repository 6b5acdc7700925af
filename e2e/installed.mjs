// Installs the committed project outside the checkout, from a tarball and from a git URL, and uses the command.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { whileServing } from './support/command.mjs';
import { marenCard } from './support/maren-card.mjs';

const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'lorebench-installed-'));
process.once('exit', () => fs.rmSync(scratch, { recursive: true, force: true }));

const run = (cwd, command, ...args) =>
  execFileSync(command, args, { cwd, encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] });

async function tryInstalled(name, source) {
  const folder = path.join(scratch, name);
  fs.mkdirSync(folder);
  fs.writeFileSync(path.join(folder, 'package.json'), '{}');
  run(folder, 'npm', 'install', '--no-audit', '--no-fund', '--loglevel=error', source);
  const command = path.join(folder, 'node_modules/.bin/lorebench');

  fs.writeFileSync(path.join(folder, 'card.json'), JSON.stringify(marenCard()));
  run(folder, command, 'convert', 'card.json', '--to', 'sillytavern', '-o', 'world.json');
  const { entries } = JSON.parse(fs.readFileSync(path.join(folder, 'world.json'), 'utf8'));
  assert.deepEqual(
    Object.values(entries).map(({ key }) => key),
    [['quay']],
  );

  await whileServing(async (url) => {
    const [, script] = /<script[^>]* src="([^"]+)"/.exec(await (await fetch(url)).text());
    assert.equal((await fetch(new URL(script, url))).status, 200);
  }, command);
  console.log(`From a ${name}: converts a card and serves the page.`);
}

const clone = path.join(scratch, 'clone');
run('.', 'git', 'clone', '--quiet', '.', clone);
run(clone, 'node', '.ci/install-packages.mjs');
const packed = run(
  clone,
  'npm',
  'pack',
  '--json',
  '--foreground-scripts=false',
  '--pack-destination',
  scratch,
);
const [{ filename, files, size }] = Object.values(JSON.parse(packed));
const strays = files
  .map((file) => file.path)
  .filter((file) => !/^(dist\/|package\.json$|README\.md$)/.test(file) || /\.(map|tsx?)$/.test(file));
assert.deepEqual(strays, []);
console.log(`The tarball has ${files.length} files in ${Math.round(size / 1000)} kB.`);

await tryInstalled('tarball', path.join(scratch, filename));
await tryInstalled('git-url', `git+${pathToFileURL(clone)}`);
