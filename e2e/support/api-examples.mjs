import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { marenCard } from './maren-card.mjs';

/** Each `js` block of the manual, with the `text` block after it, which is what it prints. */
export function apiExamples() {
  const manual = fs.readFileSync('docs/api.md', 'utf8').replaceAll('\r\n', '\n');
  return Array.from(
    manual.matchAll(/```js\n(.*?)```\s*(?:```text\n(.*?)```)?/gs),
    ([, code, output = '']) => ({
      code,
      output,
    }),
  );
}

/** The files that the examples read. */
export function writeExampleFiles(folder) {
  const cards = {
    'maren.json': marenCard(),
    'mine.json': marenCard({}, { keys: ['quay', 'docks'] }),
    'theirs.json': marenCard({}, { content: 'The quay is wet black stone.' }),
  };
  for (const [name, card] of Object.entries(cards))
    fs.writeFileSync(path.join(folder, name), JSON.stringify(card));
}

/** Runs a module in a folder that has the package, and returns what it prints. */
export function runExample(code, folder) {
  return execFileSync(process.execPath, ['--input-type=module'], {
    cwd: folder,
    input: code,
    encoding: 'utf8',
    env: { ...process.env, FORCE_COLOR: '0' },
  });
}
