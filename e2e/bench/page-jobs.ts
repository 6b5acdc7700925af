import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import type { Page } from '@playwright/test';
import { inBrowser, saved, snapshotStored, tabProcessorTime, untilIdle, writeJson } from './browser';
import type { Build, Job } from './job';
import { makeBook } from './make-book';

/**
 * Runs in the page, because Playwright looks less and less often as it waits. `drawn` gives the time of the frame
 * after `find` first finds something.
 */
const PROBES = `
  const found = (find) => new Promise((resolve) => new MutationObserver((_, observer) => {
    const element = find();
    if (!element) return;
    observer.disconnect();
    resolve(element);
  }).observe(document, { childList: true, subtree: true, attributes: true, characterData: true }));
  const painted = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(() => resolve(performance.now()))));
  const drawn = (find) => found(find).then(painted);
  const $ = (selector) => document.querySelector(selector);
  const importButton = () => [...document.querySelectorAll('[role=dialog] button:enabled')].find((button) => button.textContent === 'Import');
  window.timeStart = () => Promise.all([
    drawn(() => $('[data-column=title]') && $('[aria-label=Content]')),
    drawn(() => $('[aria-label="Active entries"] li')),
  ]);
  window.timeImport = async () => {
    const start = await new Promise((resolve) => addEventListener('change', ({ timeStamp }) => resolve(timeStamp), true));
    const read = await drawn(importButton);
    importButton().click();
    const stored = await drawn(() => !$('[role=dialog]') && $('[data-column=title]') && $('[aria-label="Save state"]').textContent === 'Saved');
    return [read - start, stored - start];
  };`;

const inProfile = <T>({ address }: Build, folder: string, work: (page: Page) => Promise<T>): Promise<T> =>
  inBrowser({ profile: path.join(folder, 'profile'), address, probes: PROBES }, work);

/** The times from picking the files until Import can be pressed, and until they are listed and saved. */
async function importFiles(page: Page, files: string[]): Promise<[number, number]> {
  await page.getByRole('button', { name: 'Start a book' }).waitFor();
  await untilIdle(page);
  await page.evaluate('void (window.importing = timeImport())');
  await page.getByLabel('Import files', { exact: true }).setInputFiles(files);
  return page.evaluate('importing');
}

async function importAfresh(build: Build, folder: string, files: string[]): Promise<[number, number]> {
  return inProfile(build, fs.mkdtempSync(path.join(folder, 'run-')), (page) => importFiles(page, files));
}

/** Stores a library with an entry open and a message in the test. Gives the build with the address of that entry. */
function storeLibrary(build: Build, folder: string, files: string[], message: string): Promise<Build> {
  return inProfile(build, folder, async (page) => {
    await importFiles(page, files);
    await page.getByRole('tab', { name: /^Result/ }).click();
    await page.locator('[data-column=title]').nth(1).click();
    await page.getByRole('textbox', { name: 'Message', exact: true }).fill(message);
    await page.keyboard.press('Enter');
    await page.locator('[aria-label="Active entries"] li').first().waitFor();
    await saved(page);
    await snapshotStored(page);
    return { ...build, address: page.url() };
  });
}

async function startTyping(page: Page): Promise<void> {
  await page.getByRole('textbox', { name: 'Content', exact: true }).click();
  await page.keyboard.press('Control+End');
  await untilIdle(page);
}

export const start: Job = {
  unit: 'entries',
  sizes: [1000, 10_000],
  measures: ['Cold start, until the entry can be edited', 'Cold start, until the first test result'],
  async prepare(build, size, folder) {
    const book = makeBook(size).file;
    const files = [writeJson(folder, 'Book.json', book)];
    const { address } = await storeLibrary(build, folder, files, book.entries[0].key[0]);
    const probes = `${PROBES} window.starting = timeStart();`;
    return () =>
      inBrowser({ profile: path.join(folder, 'profile'), address, probes }, (page) =>
        page.evaluate('starting'),
      );
  },
};

export const importing: Job = {
  unit: 'entries',
  sizes: [1000, 10_000],
  measures: ['Import, until it is read', 'Import, until it is listed and saved'],
  async prepare(build, size, folder) {
    const files = [writeJson(folder, 'Book.json', makeBook(size).file)];
    return () => importAfresh(build, folder, files);
  },
};

export const files: Job = {
  unit: 'books of 20 entries',
  sizes: [10, 100],
  measures: ['Many files, until they are read', 'Many files, until they are saved'],
  async prepare(build, size, folder) {
    const books = Array.from({ length: size }, (_, index) =>
      writeJson(folder, `Book ${index + 1}.json`, makeBook(20, index + 1).file),
    );
    return () => importAfresh(build, folder, books);
  },
};

const WORDS = ' The tide turns at dusk, and the lamps are lit'.split(/(?= )/);

/** RisuAI's lorebook has folders. It has 1,000 entries however many those are. */
export const folders: Job = {
  unit: 'folders',
  sizes: [20, 100, 1000],
  measures: ['Typing a word, the page’s own thread'],
  async prepare(build, size, folder) {
    const entries = Object.values(makeBook(1000).file.entries);
    const folderKey = (index: number): string => `\uf000folder:${index % size}`;
    const data = [
      ...Array.from({ length: size }, (_, index) => ({
        mode: 'folder',
        key: folderKey(index),
        comment: `Folder ${index + 1}`,
        content: '',
      })),
      ...entries.map(({ key, comment, content }, index) => ({
        mode: 'normal',
        key: key[0],
        comment,
        content,
        folder: folderKey(index),
      })),
    ];
    const file = writeJson(folder, 'Folders.json', { type: 'risu', ver: 1, data });
    const stored = await storeLibrary(build, folder, [file], entries[0].key[0]);
    return () =>
      inProfile(stored, folder, async (page) => {
        await startTyping(page);
        const devtools = await page.context().newCDPSession(page);
        await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
        for (const word of WORDS) {
          await page.keyboard.type(word, { delay: 60 });
          await pause(300);
        }
        await untilIdle(page);
        const { metrics } = await devtools.send('Performance.getMetrics');
        return [(1000 * metrics.find(({ name }) => name === 'TaskDuration').value) / WORDS.length];
      });
  },
};

/** Each test has a chat of its own, of 10 messages, on one book of 1,000 entries. */
export const tests: Job = {
  unit: 'saved tests',
  sizes: [20, 200],
  measures: ['One key press, the whole tab'],
  async prepare(build, size, folder) {
    const { file, makeChat } = makeBook(1000);
    const scenarios = Array.from({ length: size }, (_, index) => ({
      name: `Test ${index + 1}`,
      books: [{ name: 'A', path: 'Book.json' }],
      chat: makeChat(10),
      turns: [{ must: ['A#4'] }],
    }));
    const both = [writeJson(folder, 'Book.json', file), writeJson(folder, 'Tests.json', scenarios)];
    const stored = await storeLibrary(build, folder, both, file.entries[0].key[0]);
    return () =>
      inProfile(stored, folder, async (page) => {
        await page.locator('.sidebar-tests').getByText(`of ${size} passing`).waitFor();
        await page.getByRole('tab', { name: /^Saved tests/ }).click();
        await startTyping(page);
        const before = await tabProcessorTime(page);
        await page.keyboard.type('x');
        await untilIdle(page);
        return [(await tabProcessorTime(page)) - before];
      });
  },
};
