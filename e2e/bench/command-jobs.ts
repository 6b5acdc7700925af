import { execFileSync } from 'node:child_process';
import path from 'node:path';
import { writeJson } from './browser';
import type { Build, Job } from './job';
import { makeBook } from './make-book';

function timeCommand({ root }: Build, ...args: string[]): number {
  const start = performance.now();
  execFileSync(process.execPath, [path.join(root, 'dist/cli/lorebench.js'), ...args], { stdio: 'ignore' });
  return performance.now() - start;
}

/** Each entry has a pattern of its own, with no letter or digit that a match must hold. */
export const patterns: Job = {
  unit: 'patterns',
  sizes: [200, 2000],
  measures: ['`check` on patterns with no literal text'],
  async prepare(build, size, folder) {
    const book = makeBook(size).file;
    for (const entry of Object.values(book.entries))
      entry.key = [`/[a-z]{${1 + (entry.uid % 10)}}\\d{${2 + Math.floor(entry.uid / 10)}}/i`];
    const file = writeJson(folder, 'Patterns.json', book);
    return async () => [timeCommand(build, 'check', file)];
  },
};

export const png: Job = {
  unit: 'entries',
  sizes: [1000, 10_000],
  measures: ['`convert` to a V3 card’s PNG'],
  async prepare(build, size, folder) {
    const file = writeJson(folder, 'Book.json', makeBook(size).file);
    let runs = 0;
    return async () => [
      timeCommand(build, 'convert', file, '--to', 'card_v3', '-o', path.join(folder, `card-${runs++}.png`)),
    ];
  },
};
