// Installs the committed project outside the checkout, from a tarball and from a git URL, and uses the command and the core.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'vite';
import { apiExamples, runExample, writeExampleFiles } from './support/api-examples.mjs';
import { whileServing } from './support/command.mjs';
import { marenCard } from './support/maren-card.mjs';

const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'lorebench-installed-'));
process.once('exit', () => fs.rmSync(scratch, { recursive: true, force: true }));

const run = (cwd, command, ...args) =>
  execFileSync(command, args, { cwd, encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] });

/** Compiles only where the types are found, and are not `any`. */
const WRONG_CALL = `import { checkBook, type Book } from 'lorebench';
// @ts-expect-error
export const check = (book: Book) => checkBook(book, { app: 'none' });`;

/** The manual's examples, in a project that has no other package: run, checked as TypeScript, and bundled for a browser. */
async function tryCore(folder) {
  const installed = fs.readdirSync(path.join(folder, 'node_modules')).filter((name) => !name.startsWith('.'));
  assert.deepEqual(installed, ['lorebench']);
  writeExampleFiles(folder);
  const sources = apiExamples().map(({ code, output }, index) => {
    assert.equal(runExample(code, folder), output);
    return [`example-${index}.mts`, code];
  });
  const typed = [...sources, ['wrong-call.mts', WRONG_CALL]];
  for (const [name, code] of typed) fs.writeFileSync(path.join(folder, name), code);
  const ours = (name) => path.resolve('node_modules', name);
  const compilerOptions = {
    strict: true,
    noEmit: true,
    module: 'nodenext',
    types: ['node'],
    typeRoots: [ours('@types')],
  };
  const files = typed.map(([name]) => name);
  fs.writeFileSync(path.join(folder, 'tsconfig.json'), JSON.stringify({ compilerOptions, files }));
  execFileSync(process.execPath, [ours('typescript/bin/tsc')], { cwd: folder, stdio: 'inherit' });

  fs.writeFileSync(path.join(folder, 'page.js'), `import * as core from 'lorebench'; window.core = core;`);
  await build({
    root: folder,
    configFile: false,
    logLevel: 'error',
    build: {
      write: false,
      minify: false,
      rolldownOptions: { input: path.join(folder, 'page.js'), onwarn: ({ message }) => assert.fail(message) },
    },
  });
}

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
  await tryCore(folder);
  console.log(`From a ${name}: converts a card, serves the page, and gives the core with its types.`);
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
  .filter((file) => !/^(dist\/|package\.json$|README\.md$)/.test(file) || /(?<!\.d)\.(map|tsx?)$/.test(file));
assert.deepEqual(strays, []);
console.log(`The tarball has ${files.length} files in ${Math.round(size / 1000)} kB.`);

await tryInstalled('tarball', path.join(scratch, filename));
await tryInstalled('git-url', `git+${pathToFileURL(clone)}`);
