import { expect } from '@playwright/test';
import { button, chooseFromMenu, saved, startBook, test } from './support/page';
import { banner, content, downloaded, entriesIn } from './support/storage';

const DAY_MS = 24 * 60 * 60 * 1000;

async function reopenAfter(page, days) {
  await saved(page);
  await page.clock.setSystemTime(Date.now() + days * DAY_MS);
  await page.reload();
  await expect(content(page)).toBeVisible();
}

test('the page shows the space used and the last backup, and asks for persistent storage', async ({
  page,
}) => {
  await page.evaluate(() => {
    navigator.storage.persist = async () => (window.asked = true);
    navigator.storage.persisted = async () => window.asked === true;
  });
  await startBook(page);
  await chooseFromMenu(page, 'More', 'Backup and storage…');
  const dialog = page.getByRole('dialog', { name: 'Backup and storage' });
  await expect(dialog).toContainText(/uses [\d.]+ MB/);
  await expect(dialog).toContainText('The browser has agreed to keep the library');
  await expect(dialog).toContainText('You have no backup yet');
  await downloaded(page, () => button(dialog, 'Download a backup').click());
  await expect(dialog).toContainText(/Last backup: .* It is up to date/);
});

test('a reminder comes after a week without a backup, and can be put off', async ({ page }) => {
  await startBook(page);
  await reopenAfter(page, 6);
  await expect(banner(page)).toBeHidden();
  await reopenAfter(page, 8);
  await button(banner(page), 'Remind me in a week').click();
  await reopenAfter(page, 14);
  await expect(banner(page)).toBeHidden();
  await reopenAfter(page, 16);
  await downloaded(page, () => button(banner(page), 'Download a backup').click());
  await expect(banner(page)).toBeHidden();
  await reopenAfter(page, 60);
  await expect(banner(page)).toBeHidden();
});

test('a chosen folder is kept up to date, with seven days’ files and no harm to others', async ({ page }) => {
  await page.clock.install();
  // The picker needs a person. The site's private file system gives a real handle in its place.
  await page.addInitScript(() => {
    window.showDirectoryPicker = async () =>
      (await navigator.storage.getDirectory()).getDirectoryHandle('Backups', { create: true });
  });
  await page.reload();
  const names = () =>
    page.evaluate(async () =>
      (await Array.fromAsync((await window.showDirectoryPicker()).keys()))
        .filter((name) => name.endsWith('.zip'))
        .sort(),
    );
  const create = (files) =>
    page.evaluate(async (all) => {
      for (const name of all)
        await (await window.showDirectoryPicker()).getFileHandle(name, { create: true });
    }, files);
  const read = (file) =>
    page.evaluate(async (name) => {
      const handle = await (await window.showDirectoryPicker()).getFileHandle(name);
      return Array.from(new Uint8Array(await (await handle.getFile()).arrayBuffer()));
    }, file);

  await startBook(page, 'Kept');
  await chooseFromMenu(page, 'More', 'Backup and storage…');
  await button(page, 'Choose a folder…').click();
  await expect(page.getByRole('dialog')).toContainText('It is up to date');
  const [first] = await names();
  const older = [1, 2, 3, 4, 5, 6, 7].map((day) => first.replace(/\d{4}-\d\d-\d\d/, `2020-01-0${day}`));
  const foreign = 'lorebench-backup-2019-01-01-others.zip';
  await create([...older, foreign]);

  await page.reload();
  await content(page).fill('Written later');
  await saved(page);
  await page.clock.fastForward('01:01');
  await expect.poll(names).not.toContain(older[0]);
  const kept = await names();
  expect([kept.length, kept[0]]).toEqual([8, foreign]);
  expect(await entriesIn(Uint8Array.from(await read(kept.at(-1))))).toEqual([
    { book: 'Kept', content: 'Written later' },
  ]);

  await page.evaluate(() => (FileSystemHandle.prototype.queryPermission = async () => 'prompt'));
  await content(page).fill('Written last');
  await saved(page);
  await page.clock.fastForward('01:01');
  await expect(banner(page)).toContainText('The backup in “Backups” is paused');
  await page.evaluate(() => (FileSystemHandle.prototype.queryPermission = async () => 'granted'));
  await button(banner(page), 'Resume').click();
  await expect(banner(page)).toBeHidden();
});
