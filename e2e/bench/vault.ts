import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { readDraft } from '../../src/cli/read-input';
import { inScratchFolder } from './browser';
import { printHeader, printRow } from './measure';

const RUNS = 5;

function writeVault(root: string, notes: number): void {
  for (let at = 0; at < notes; at++) {
    const folder = path.join(root, `Region ${at % 20}`);
    const text = `It trades with [[Town ${at + 1}|its neighbour]], and freezes in winter. `.repeat(15);
    mkdirSync(folder, { recursive: true });
    writeFileSync(
      path.join(folder, `Town ${at}.md`),
      `---\naliases: [Port ${at}]\ntags: [place]\n---\n${text}\n%%Check this.%%\n`,
    );
  }
}

/** A folder of notes of 1 kB each, with front matter, links and a comment, from the disk to its draft. */
export async function run(): Promise<void> {
  printHeader('Notes', 'Processor time, ms', 'Draft, MB');
  for (const notes of [200, 2000]) {
    await inScratchFolder(async (root) => {
      writeVault(root, notes);
      const times: number[] = [];
      const drafts = [await readDraft(root)];
      globalThis.gc?.();
      const heap = process.memoryUsage().heapUsed;
      for (let count = 0; count < RUNS; count++) {
        const start = process.cpuUsage();
        drafts.push(await readDraft(root));
        const { user, system } = process.cpuUsage(start);
        times.push((user + system) / 1000);
      }
      globalThis.gc?.();
      const megabytes = (process.memoryUsage().heapUsed - heap) / (drafts.length - 1) / 2 ** 20;
      printRow(notes, times.sort((a, b) => a - b)[RUNS >> 1] ?? 0, megabytes.toFixed(1));
    });
  }
}
