import fs from 'node:fs';
import path from 'node:path';
import { inBrowser, inScratchFolder, saved, snapshotStored, withServedPage } from './browser';
import { makeBook } from './make-book';
import { figure, median, printHeader, printRow } from './measure';

const LIBRARIES = [
  { books: 1, entries: 1000 },
  { books: 100, entries: 1000 },
  { books: 1, entries: 100_000 },
];
const SAVES = 41;
const OPENINGS = 5;

/** Runs in the page. It times each journal transaction, and notes when the book can be edited. */
export const probesFor = (entries: number) => `
  window.saves = [];
  const { transaction } = IDBDatabase.prototype;
  IDBDatabase.prototype.transaction = function (stores, mode, options) {
    const start = performance.now();
    const made = transaction.call(this, stores, mode, options);
    if (mode === 'readwrite' && stores.includes('blobs')) {
      made.addEventListener('complete', () => saves.push(performance.now() - start));
    }
    return made;
  };
  const drawn = (...selectors) => new Promise((resolve) => new MutationObserver((_, observer) => {
    if (!selectors.every((selector) => document.querySelector(selector))) return;
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
  }).observe(document, { childList: true, subtree: true, attributes: true }));
  window.opened = drawn('[aria-rowcount="${entries + 1}"] [data-column=title]', '[aria-label=Content]');`;

async function importAndType(page, files: string[]) {
  await page.getByLabel('Import files').setInputFiles(files);
  await page.getByRole('dialog').getByRole('button', { name: 'Import', exact: true }).click();
  await page.locator('[data-column=title]').nth(1).click();
  await saved(page);
  await snapshotStored(page);
  await page.getByRole('textbox', { name: 'Content', exact: true }).click();
  const saves: number[] = [];
  for (let count = 0; count < SAVES; count++) {
    await page.keyboard.type('x');
    await saved(page);
    saves.push(await page.evaluate('saves.at(-1)'));
  }
  await snapshotStored(page);
  const { usage } = await page.evaluate('navigator.storage.estimate()');
  return { save: median(saves), megabytes: usage / 1e6, address: page.url() };
}

async function measure({ books, entries }, folder: string, address: string) {
  const files = Array.from({ length: books }, (_, index) => {
    const file = path.join(folder, `Book ${index + 1}.json`);
    fs.writeFileSync(file, JSON.stringify(makeBook(entries, index + 1).file));
    return file;
  });
  const profile = path.join(folder, 'profile');
  const probes = probesFor(entries);
  const filled = await inBrowser({ profile, address, probes }, (page) => importAndType(page, files));
  const openings: number[] = [];
  for (let count = 0; count < OPENINGS; count++) {
    openings.push(
      await inBrowser({ profile, address: filled.address, probes }, (page) => page.evaluate('opened')),
    );
  }
  return { ...filled, open: median(openings), slowest: Math.max(...openings) };
}

/** Needs the built page. */
export function run(): Promise<void> {
  return withServedPage(async (address) => {
    printHeader('Library', 'Save, ms', 'Over the first', 'Open, ms', 'Slowest', 'Stored, MB');
    let firstSave: number;
    for (const library of LIBRARIES) {
      const { save, open, slowest, megabytes } = await inScratchFolder((folder) =>
        measure(library, folder, address),
      );
      firstSave ??= save;
      printRow(
        `${library.books} × ${figure(library.entries)} entries`,
        save,
        save / firstSave,
        open,
        slowest,
        megabytes,
      );
    }
  });
}
