import fs from 'node:fs';
import path from 'node:path';
import { randomBytes } from 'node:crypto';
import { setTimeout as pause } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { zipSync } from 'fflate';
import { marenCard } from '../support/maren-card.mjs';
import {
  inBrowser,
  inScratchFolder,
  saved,
  snapshotStored,
  tabMemory,
  withPeakMemory,
  withServedPage,
} from './browser';
import { makeBook } from './make-book';
import { figure, median, printHeader, printRow } from './measure';

const SIZES = [10_000, 100_000];
const RUNS = 5;
const PHRASES = [
  'The tide turns at dusk,',
  ' and the lamps along the quay',
  ' are lit one by one',
  ' until the water shines.',
];
/** A fast typist: 100 words a minute. */
const KEY_PAUSE_MS = 120;
/** Long enough to set the workers going, so that the next phrase is typed against them. */
const PHRASE_PAUSE_MS = 400;
/** For the browser to collect what the last snapshot and checks left behind. */
export const SETTLE_MS = 5000;

/** Runs in the page. `untilShown` times from the next press or input to the frame after a selector matches. */
export const PROBES = `
  window.freezes = [];
  window.presses = [];
  new PerformanceObserver((list) => freezes.push(...list.getEntries().map((task) => task.duration))).observe({ type: 'longtask' });
  const painted = () => new Promise((resolve) => requestAnimationFrame(() => scheduler.postTask(() => resolve(performance.now()), { priority: 'user-blocking' })));
  addEventListener('keydown', ({ timeStamp }) => (window.pressedAt = timeStamp), true);
  addEventListener('input', () => { const start = pressedAt; painted().then((end) => presses.push(end - start)); }, true);
  window.untilShown = (type, selector) => void (window.shown = new Promise((resolve) => {
    addEventListener(type, ({ timeStamp }) => new MutationObserver((_, observer) => {
      if (!document.querySelector(selector)) return;
      observer.disconnect();
      painted().then((end) => resolve(end - timeStamp));
    }).observe(document, { childList: true, subtree: true, attributes: true }), { capture: true, once: true });
  }));
  window.pressedAt = 0;`;

const button = (within, name) => within.getByRole('button', { name, exact: true });
const box = (page, name) => page.getByRole('textbox', { name, exact: true });
const listing = (count: number) => `[role=grid][aria-rowcount="${count + 1}"] [data-column=title]`;

export async function timeUntilShown(
  page,
  type: string,
  selector: string,
  act: () => Promise<void>,
): Promise<number> {
  await page.evaluate(`untilShown(${JSON.stringify(type)}, ${JSON.stringify(selector)})`);
  await act();
  return page.evaluate('shown');
}

/** The milliseconds that a job takes, and the longest that the page was frozen meanwhile. */
async function job(page, work: () => Promise<unknown>): Promise<[number, number]> {
  await page.evaluate('freezes.length = 0');
  const start = performance.now();
  await work();
  const ms = performance.now() - start;
  await pause(500);
  return [ms, await page.evaluate('Math.max(0, ...freezes)')];
}

/** The 95th percentile from key press to paint. */
export async function typeIn(page, name: string): Promise<number> {
  await box(page, name).focus();
  await page.evaluate('presses.length = 0');
  for (const phrase of [...PHRASES, ...PHRASES]) {
    await page.keyboard.type(phrase, { delay: KEY_PAUSE_MS });
    await pause(PHRASE_PAUSE_MS);
  }
  const presses: number[] = await page.evaluate('presses');
  await saved(page);
  return presses.toSorted((a, b) => a - b)[Math.floor(presses.length * 0.95)];
}

export async function importFile(page, file: string, entries: number): Promise<void> {
  await page.getByLabel('Import files', { exact: true }).setInputFiles(file);
  await button(page.getByRole('dialog'), 'Import').click();
  await page.locator(listing(entries)).first().waitFor();
  await saved(page);
}

async function exportBook(page): Promise<void> {
  await button(page, 'Export').click();
  const started = page.waitForEvent('download');
  await button(page.getByRole('dialog'), 'Download').click();
  await (await started).path();
  if (await page.getByRole('dialog').isVisible()) await page.keyboard.press('Escape');
}

/** Waits until the test, the token counts and the problems are live. */
export async function startTesting(page, message: string): Promise<void> {
  await box(page, 'Message').fill(message);
  await page.keyboard.press('Enter');
  await page.getByRole('list', { name: 'Active entries' }).getByRole('listitem').first().waitFor();
  await page.locator('.view-bar').getByText('token').waitFor();
  await page.getByRole('button', { name: /^Problems \d/ }).waitFor();
  await saved(page);
}

async function workOnBook(page, size: number, file: string, message: string) {
  const importing = await job(page, () => importFile(page, file, size));
  await startTesting(page, message);
  await snapshotStored(page);
  const exporting = await job(page, () => exportBook(page));
  await page.getByRole('checkbox', { name: 'Choose all listed entries' }).click();
  await box(page, 'Value').fill('7');
  const bulk = await job(page, async () => {
    await page.getByRole('button', { name: /^Apply to/ }).click();
    await saved(page);
  });
  await snapshotStored(page);
  const undo = await job(page, async () => {
    await button(page.getByRole('banner'), 'Undo').click();
    await saved(page);
  });
  await snapshotStored(page);
  return { importing, exporting, bulk, undo };
}

async function tile(page, name: RegExp) {
  await button(page.getByRole('banner'), 'Library').click();
  const found = page.getByRole('list', { name: 'Cards and books' }).getByRole('button', { name });
  await found.waitFor();
  return found;
}

/** Opens the stored book from the library, in a page that has only opened another. */
async function openStored(page, size: number): Promise<number> {
  await (await tile(page, /^Maren \d/)).click();
  await page.reload();
  await page.locator(listing(1)).waitFor();
  const large = await tile(page, /^Large \d/);
  await pause(2000);
  return timeUntilShown(page, 'click', listing(size), () => large.click());
}

async function search(page, key: string): Promise<number> {
  const filter = page.getByRole('searchbox', { name: 'Filter' });
  await pause(500);
  const rows = await page.getByRole('grid').getAttribute('aria-rowcount');
  const ms = await timeUntilShown(page, 'input', `[role=grid]:not([aria-rowcount="${rows}"])`, () =>
    filter.fill(key),
  );
  await filter.fill('');
  return ms;
}

async function repeat(measure: () => Promise<number>): Promise<number> {
  const values: number[] = [];
  while (values.length < RUNS) values.push(await measure());
  return median(values);
}

async function measureSize(size: number, address: string, folder: string) {
  const book = makeBook(size).file;
  const [file, card, profile] = ['Large.json', 'card.json', 'profile'].map((name) => path.join(folder, name));
  fs.writeFileSync(file, JSON.stringify(book));
  fs.writeFileSync(card, JSON.stringify(marenCard()));
  const message = `${book.entries[0].key[0]} meets ${book.entries[5].key[0]}.`;
  const browser = { profile, address, probes: PROBES };
  const jobs = await inBrowser(browser, async (page) => {
    const empty = await tabMemory(page);
    const [measured, peak] = await withPeakMemory(page, () => workOnBook(page, size, file, message));
    await importFile(page, card, 1);
    await snapshotStored(page);
    return { ...measured, growth: peak - empty };
  });
  const open = await inBrowser(browser, (page) => repeat(() => openStored(page, size)));
  return inBrowser(browser, async (page) => {
    await (await tile(page, /^Large \d/)).click();
    await page.locator(listing(size)).first().click();
    await startTesting(page, message);
    await snapshotStored(page);
    const searching = await repeat(() => search(page, book.entries[size >> 1].key[0]));
    const [content, title] = [await typeIn(page, 'Content'), await typeIn(page, 'Title')];
    const afterTyping = await tabMemory(page);
    await snapshotStored(page);
    await pause(SETTLE_MS);
    return { ...jobs, open, searching, content, title, afterTyping, atRest: await tabMemory(page) };
  });
}

async function measureSizes(sizes: number[], address: string): Promise<void> {
  const results = [];
  for (const size of sizes)
    results.push(await inScratchFolder((folder) => measureSize(size, address, folder)));
  printHeader('Measure', ...sizes.map((size) => `${figure(size)} entries`), 'Growth');
  const row = (label: string, pick) =>
    printRow(label, ...results.map(pick), pick(results.at(-1)) / pick(results[0]));
  row('Open a stored book, ms', ({ open }) => open);
  row('Search it, ms', ({ searching }) => searching);
  row('Key press to paint in the content, 95%, ms', ({ content }) => content);
  row('Key press to paint in the title, 95%, ms', ({ title }) => title);
  const jobs = {
    importing: 'Import',
    exporting: 'Export',
    bulk: 'Bulk edit of every entry',
    undo: 'Undo of that',
  };
  for (const [name, label] of Object.entries(jobs)) {
    row(`${label}, ms`, (result) => result[name][0]);
    printRow(`${label}: longest freeze, ms`, ...results.map((result) => result[name][1] || 'under 50'), '');
  }
  row('Peak memory added by those four, MB', ({ growth }) => growth);
  row('Memory with the book open and tested, just after typing, MB', ({ afterTyping }) => afterTyping);
  row('The same at rest, MB', ({ atRest }) => atRest);
}

/** The largest entry, key list and archive found in public files. */
function outliers(): [label: string, fileName: string, bytes: Uint8Array | string][] {
  const entries = Object.values(makeBook(2000).file.entries);
  const content = entries
    .map((entry) => entry.content)
    .join('\n\n')
    .slice(0, 923_399);
  const keys = entries.flatMap((entry) => entry.key).slice(0, 3174);
  const assets = Object.fromEntries(
    Array.from({ length: 50 }, (_, index) => [`assets/other/${index}.bin`, randomBytes(1e6)]),
  );
  const card = (fields?) => JSON.stringify(marenCard({}, fields));
  return [
    ['An entry of 923,399 characters', 'card.json', card({ content })],
    ['An entry of 3,174 keys', 'card.json', card({ keys })],
    ['A 50 MB archive', 'card.charx', zipSync({ ...assets, 'card.json': Buffer.from(card()) }, { level: 0 })],
  ];
}

async function measureOutliers(address: string): Promise<void> {
  printHeader('File', 'Import, ms', 'Key press to paint, 95%, ms', 'Export, ms');
  for (const [label, name, bytes] of outliers()) {
    await inScratchFolder((folder) =>
      inBrowser({ profile: path.join(folder, 'profile'), address, probes: PROBES }, async (page) => {
        fs.writeFileSync(path.join(folder, name), bytes);
        const [importing] = await job(page, () => importFile(page, path.join(folder, name), 1));
        await page.locator(listing(1)).click();
        await box(page, 'Message').fill('We reach the quay.');
        await page.keyboard.press('Enter');
        await snapshotStored(page);
        printRow(
          label,
          importing,
          await typeIn(page, 'Content'),
          (await job(page, () => exportBook(page)))[0],
        );
      }),
    );
  }
}

async function measureFirstScreen(address: string, folder: string): Promise<void> {
  const scripts: string[] = await inBrowser({ profile: folder, address, probes: PROBES }, async (page) => {
    await page.getByRole('button', { name: 'Start a book' }).waitFor();
    return page.evaluate(
      'performance.getEntriesByType("resource").map(({ name }) => new URL(name).pathname)',
    );
  });
  const sizes = scripts
    .filter((name) => name.endsWith('.js'))
    .map((name) => gzipSync(fs.readFileSync(`dist/page${name}`)).length);
  console.log(
    `JavaScript before the first screen: ${figure(sizes.reduce((a, b) => a + b) / 1000)} kB gzipped.`,
  );
}

/** Needs the built page. The arguments, if any, are the sizes of book to measure. */
export function run(args: string[]): Promise<void> {
  return withServedPage(async (address) => {
    await inScratchFolder((folder) => measureFirstScreen(address, folder));
    console.log();
    await measureSizes(args.length > 0 ? args.map(Number) : SIZES, address);
    console.log();
    await measureOutliers(address);
  });
}
