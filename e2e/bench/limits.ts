import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { inBrowser, inScratchFolder, snapshotStored, tabMemory, withServedPage } from './browser';
import { makeBook } from './make-book';
import { figure, median, printHeader, printRow } from './measure';
import { importFile, PROBES, SETTLE_MS, startTesting, typeIn } from './page';
import { probesFor } from './storage';

const OPENINGS = 3;

async function measure(size: number, address: string, folder: string): Promise<void> {
  const book = makeBook(size).file;
  const [file, profile] = ['Large.json', 'profile'].map((name) => path.join(folder, name));
  fs.writeFileSync(file, JSON.stringify(book));
  const entryAddress = await inBrowser({ profile, address, probes: '' }, async (page) => {
    await importFile(page, file, size);
    await page.locator('[data-column=title]').nth(1).click();
    await snapshotStored(page);
    return page.url();
  });
  const browser = { profile, address: entryAddress, probes: probesFor(size) };
  const openings: number[] = [];
  while (openings.length < OPENINGS)
    openings.push(await inBrowser(browser, (page) => page.evaluate('opened')));
  printHeader('Measure', `${figure(size)} entries`, 'Limit');
  printRow('Open whole, in a newly started browser, ms', median(openings), 6000);
  await inBrowser({ ...browser, probes: PROBES }, async (page) => {
    await startTesting(page, `${book.entries[0].key[0]} meets ${book.entries[5].key[0]}.`);
    await snapshotStored(page);
    printRow('Key press to paint in the content, 95%, ms', await typeIn(page, 'Content'), 50);
    printRow('Key press to paint in the title, 95%, ms', await typeIn(page, 'Title'), 50);
    await snapshotStored(page);
    await pause(SETTLE_MS);
    printRow('Memory at rest, with the book open and tested, MB', await tabMemory(page), 1600);
  });
}

/** What a book of 100,000 entries is held to. Needs the built page. The argument, if any, is another size. */
export function run([size = '100000']: string[]): Promise<void> {
  return withServedPage((address) => inScratchFolder((folder) => measure(Number(size), address, folder)));
}
