import fs from 'node:fs';
import { expect } from '@playwright/test';
import { unzipSync } from 'fflate';
import { STORAGE_NAME } from '../../src/library/storage/storage';
import { fillStorage, rawDataOf, storedValues } from '../../src/library/testing/raw-data';
import { newStorageName, openDatabase, openSession } from '../../src/library/testing/sessions';
import { button, chooseFromMenu, editor, rewriteContent, saved, sidebar, startBook, textBox } from './page';

export const saveState = (page) => page.getByRole('status', { name: 'Save state' });
export const banner = (page) => page.getByRole('region', { name: 'Storage' });
export const content = (page) => textBox(editor(page), 'Content');

export async function openHistory(page, part) {
  await sidebar(page).getByRole('button', { name: 'History', exact: true }).click();
  await page.getByRole('radiogroup', { name: 'Part of history' }).getByText(part).click();
}

/** The values of a library that `fill` writes through a session in this process. */
export async function makeLibrary(fill, options = {}) {
  const name = newStorageName();
  const session = await openSession(name, options);
  await fill(session);
  await session.saveNow();
  return storedValues(await rawDataOf(name));
}

/** Stores values in the browser, with Lorebench closed. */
export async function storeValues(page, values) {
  await page.goto('./icon.svg');
  await page.evaluate(fillStorage, [STORAGE_NAME, values]);
}

export async function downloaded(page, start) {
  const [download] = await Promise.all([page.waitForEvent('download'), start()]);
  return fs.readFileSync(await download.path());
}

export const downloadBackup = (page) =>
  downloaded(page, () => chooseFromMenu(page, 'More', 'Download a backup'));

/** The entries in a backup, as SQLite's own view gives them. */
export async function entriesIn(backup) {
  const database = await openDatabase(unzipSync(backup)['lorebench-library.sqlite']);
  expect(database.all('PRAGMA integrity_check')).toEqual([['ok']]);
  const rows = database.all('SELECT book, content FROM readable_entries');
  database.close();
  return rows.map(([book, content]) => ({ book, content }));
}

export async function libraryWorker(page) {
  const find = () => page.workers().findLast((worker) => worker.url().includes('library-worker'));
  await expect.poll(find).toBeDefined();
  return find();
}

/** From the first screen: two tabs take turns with the library, and neither loses or overwrites a word. */
export async function expectOneWriter(first, context) {
  await startBook(first);
  await rewriteContent(first, 'One');
  await saved(first);
  const second = await context.newPage();
  await second.goto('./');
  await expect(banner(second)).toContainText('Lorebench is open in another tab');
  await expect(saveState(second)).toHaveText('Read only');
  await rewriteContent(second, 'Refused');
  await expect(second.getByRole('status', { name: 'Notice' })).toContainText('This tab can only read');
  await expect(content(second)).toHaveText('One');

  await rewriteContent(first, 'Two');
  await button(banner(second), 'Edit here').click();
  await expect(content(second)).toHaveText('Two');
  await rewriteContent(second, 'Three');
  await saved(second);

  await expect(banner(first)).toContainText('Another tab has taken over');
  await rewriteContent(first, 'Refused');
  await expect(content(first)).toHaveText('Two');
  await button(banner(first), 'Edit here').click();
  await expect(content(first)).toHaveText('Three');
  await saved(first);
  await expect(saveState(second)).toHaveText('Read only');
}
