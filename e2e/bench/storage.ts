import { once } from 'node:events';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { chromium, expect } from '@playwright/test';
import { BROWSER_ARGUMENTS, findBrowser } from '../../.ci/find-browser.mjs';
import { startPageServer } from '../../src/cli/page-server';
import { makeBook } from './make-book';
import { figure, median, printHeader, printRow } from './measure';

const LIBRARIES = [
  { books: 1, entries: 1000 },
  { books: 100, entries: 1000 },
  { books: 1, entries: 100_000 },
];
const SAVES = 41;
const OPENINGS = 5;
const PATIENCE = { timeout: 300_000 };

/** Runs in the page. It times each journal transaction, and notes when the open book can first be edited. */
const PROBES = `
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
  new MutationObserver((_, observer) => {
    if (!document.querySelector('[data-column=title]') || !document.querySelector('[aria-label=Content]')) return;
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(() => (window.usableAt = performance.now())));
  }).observe(document, { childList: true, subtree: true });`;

/** Runs in the page: whether the newer snapshot includes the whole journal. */
const SNAPSHOT_IS_CURRENT = `new Promise((resolve) => {
  indexedDB.open('lorebench').onsuccess = ({ target: { result: storage } }) => {
    const reading = storage.transaction(['head', 'manifests']);
    const head = reading.objectStore('head').get('head');
    const manifests = reading.objectStore('manifests').getAll();
    reading.oncomplete = () => resolve(manifests.result.some(({ seq }) => seq === head.result.seq));
    storage.close();
  };
})`;

async function inBrowser(profile: string, address: string, work) {
  const context = await chromium.launchPersistentContext(profile, {
    executablePath: findBrowser(),
    args: BROWSER_ARGUMENTS,
    viewport: { width: 1440, height: 900 },
    serviceWorkers: 'block',
  });
  try {
    const page = await context.newPage();
    page.setDefaultTimeout(PATIENCE.timeout);
    await page.addInitScript(PROBES);
    await page.goto(address);
    return await work(page);
  } finally {
    await context.close();
  }
}

async function importAndType(page, files: string[]) {
  const saved = () => expect(page.getByRole('status', { name: 'Save state' })).toHaveText('Saved', PATIENCE);
  const snapshot = () => expect.poll(() => page.evaluate(SNAPSHOT_IS_CURRENT), PATIENCE).toBe(true);
  await page.getByLabel('Import files').setInputFiles(files);
  await page.getByRole('dialog').getByRole('button', { name: 'Import', exact: true }).click();
  await page.locator('[data-column=title]').nth(1).click();
  await saved();
  await snapshot();
  await page.getByRole('textbox', { name: 'Content', exact: true }).click();
  const saves: number[] = [];
  for (let count = 0; count < SAVES; count++) {
    await page.keyboard.type('x');
    await saved();
    saves.push(await page.evaluate('saves.at(-1)'));
  }
  await snapshot();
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
  const filled = await inBrowser(profile, address, (page) => importAndType(page, files));
  const openings: number[] = [];
  for (let count = 0; count < OPENINGS; count++) {
    openings.push(
      await inBrowser(profile, filled.address, async (page) =>
        (await page.waitForFunction(() => window.usableAt)).jsonValue(),
      ),
    );
  }
  return { ...filled, open: median(openings) };
}

/** Needs the built page. */
export async function run(): Promise<void> {
  const server = await startPageServer('dist/page', 0);
  const address = `http://localhost:${server.address().port}/`;
  printHeader('Library', 'Save, ms', 'Over the first', 'Open, ms', 'Stored, MB');
  let firstSave: number;
  for (const library of LIBRARIES) {
    const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'lorebench-bench-'));
    try {
      const { save, open, megabytes } = await measure(library, folder, address);
      firstSave ??= save;
      printRow(
        `${library.books} × ${figure(library.entries)} entries`,
        save,
        save / firstSave,
        open,
        megabytes,
      );
    } finally {
      fs.rmSync(folder, { recursive: true });
    }
  }
  await once(server.close(), 'close');
}
