import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { chromium, expect } from '@playwright/test';
import { addBook, snapshot } from '../../src/library/testing/sessions';
import { row } from './cards';
import { file, pickFiles, preview } from './files';
import { button } from './page';
import { content, downloadBackup, entriesIn, makeLibrary, storeValues } from './storage';

/** A browser with its profile on disk. `kill` ends all of its processes at once, as a crash does. */
export async function launchKillable(profile, { launchOptions, baseURL }) {
  const context = await chromium.launchPersistentContext(profile, {
    ...launchOptions,
    baseURL,
    serviceWorkers: 'block',
    viewport: { width: 1440, height: 900 },
  });
  const devtools = await context.browser().newBrowserCDPSession();
  const { processInfo } = await devtools.send('SystemInfo.getProcessInfo');
  const { id } = processInfo.find(({ type }) => type === 'browser');
  // Playwright gives the browser a process group of its own, whose leader may be a script that started it.
  const group = () => Number(execFileSync('ps', ['-o', 'pgid=', '-p', String(id)]));
  const target = process.platform === 'win32' ? id : -group();
  async function kill() {
    const closed = context.waitForEvent('close');
    process.kill(target, 'SIGKILL');
    await closed;
  }
  return { context, page: await context.newPage(), kill };
}

/** Stores a library with one book, "Diary", whose one entry says "Start". */
export async function storeDiary(page, options = {}) {
  const values = await makeLibrary(async (session) => {
    session.commit(addBook('Diary', ['Start']));
    await snapshot(session);
    session.commit(addBook('Notes', ['Only in the journal']));
  }, options);
  await storeValues(page, values);
}

export async function openDiary(page) {
  await page.goto('./#book=Diary&entry=Diary0');
  await content(page).click();
  await page.keyboard.press('ControlOrMeta+End');
}

/** What the library holds: the diary's text, and how many entries each book has. */
export async function inspect(page) {
  const entries = await entriesIn(await downloadBackup(page));
  const counts = {};
  for (const { book } of entries) counts[book] = (counts[book] ?? 0) + 1;
  return { diary: entries[0].content, counts };
}

export const IMPORTED_ENTRIES = 2000;

/** Previews a book large enough to fill several pages of the journal, and gives the button that imports it. */
export async function previewImport(page, name) {
  const entries = Array.from({ length: IMPORTED_ENTRIES }, (_, id) =>
    row('', [`key${id}`], `${name} ${id}. `.repeat(50)),
  );
  await pickFiles(page, file(`${name}.json`, { spec: 'lorebook_v3', data: { name, entries } }));
  const start = button(preview(page), 'Import');
  await expect(start).toBeEnabled();
  return start;
}

/** Logs each write to a store. With `hold`, the transaction then stays open for ever. It runs in a page or a worker. */
export function watchWrites([store, hold]) {
  for (const method of ['add', 'put']) {
    const write = IDBObjectStore.prototype[method];
    IDBObjectStore.prototype[method] = function (...values) {
      const request = write.apply(this, values);
      if (this.name !== store) return request;
      const spin = () => (this.count().onsuccess = spin);
      if (hold) spin();
      request.addEventListener('success', () => console.log(`wrote to ${store}`));
      return request;
    };
  }
}

/** Puts `watchWrites` at the top of the library's worker. */
export function watchSnapshots(context, hold) {
  return context.route('**/library-worker*', (route) => {
    const script = fs.readFileSync(path.join('dist/page', new URL(route.request().url()).pathname), 'utf8');
    const body = `(${watchWrites})(['chunks', ${hold}]);${script}`;
    // The browser may be killed before it has the answer.
    return route.fulfill({ contentType: 'text/javascript', body }).catch(() => undefined);
  });
}

export const writeTo = (page, store) =>
  page.waitForEvent('console', {
    predicate: (message) => message.text() === `wrote to ${store}`,
    timeout: 60_000,
  });
