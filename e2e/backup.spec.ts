import { expect } from '@playwright/test';
import { card, png } from './support/cards';
import { confirmImport, downloadExport, file, importFiles, pickFiles, preview } from './support/files';
import {
  button,
  chooseFromMenu,
  expectListed,
  openEntry,
  OWN_PAGE,
  rewriteContent,
  saved,
  startBook,
  test,
} from './support/page';
import { banner, content, downloadBackup, downloaded, entriesIn, openHistory } from './support/storage';

test.use({ sharesPage: true });

const DAY_MS = 24 * 60 * 60 * 1000;

async function reopenAfter(page, days) {
  await saved(page);
  await page.clock.setSystemTime(Date.now() + days * DAY_MS);
  await page.reload();
  await expect(content(page)).toBeVisible();
}

async function exportBook(page) {
  await button(page, 'Export').click();
  return downloadExport(page);
}

test('a backup restored in another browser brings the same card, picture and versions', async ({
  page,
  browser,
  baseURL,
}) => {
  await importFiles(page, file('maren.png', png({ ccv3: card() })));
  await openEntry(page, 'Ferry');
  await rewriteContent(page, 'The ferry leaves at dawn.');
  const backup = file('backup.zip', await downloadBackup(page));

  const other = await browser.newPage({ baseURL });
  await other.goto('./');
  await pickFiles(other, backup);
  await expect(preview(other)).toContainText('1 book · 3 entries · 1 character');
  await confirmImport(other);
  await saved(other);
  await other.reload();
  await openEntry(other, 'Ferry');
  await openHistory(other, 'Versions');
  await expect(other.getByRole('deletion')).toHaveText('dusk');
  const exported = await exportBook(other);
  expect(exported.name).toMatch(/\.png$/);
  expect(exported).toEqual(await exportBook(page));
  await other.close();
});

test('a backup restored beside its library replaces nothing, and one undo takes it back', async ({
  page,
}) => {
  await startBook(page, 'Tides');
  await rewriteContent(page, 'Then');
  const backup = file('backup.zip', await downloadBackup(page));
  await rewriteContent(page, 'Now');
  await pickFiles(page, backup);
  await expect(preview(page)).toContainText('it comes in as a copy');
  await confirmImport(page);
  expect(await entriesIn(await downloadBackup(page))).toEqual([
    { book: 'Tides', content: 'Now' },
    { book: 'Tides (restored)', content: 'Then' },
  ]);
  await button(page.getByRole('banner'), 'Undo').click();
  expect(await entriesIn(await downloadBackup(page))).toEqual([{ book: 'Tides', content: 'Now' }]);
});

test('two backups of one library come in apart, and a cut one is refused without stopping them', async ({
  page,
  browser,
  baseURL,
}) => {
  await startBook(page, 'Tides');
  const files = [];
  for (const day of ['Monday', 'Tuesday']) {
    await rewriteContent(page, day);
    files.push(file(`${day}.zip`, await downloadBackup(page)));
  }
  const other = await browser.newPage({ baseURL });
  await other.goto('./');
  await pickFiles(other, file('cut.zip', files[0].buffer.subarray(0, 900)), ...files);
  await expect(preview(other).getByRole('alert')).toContainText('This backup is cut off');
  await confirmImport(other);
  await expectListed(other, 1);
  expect((await entriesIn(await downloadBackup(other))).map((entry) => entry.content)).toEqual([
    'Monday',
    'Tuesday',
  ]);
  await other.close();
});

test(
  'the page shows the space used and the last backup, and asks for persistent storage',
  OWN_PAGE,
  async ({ page }) => {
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
  },
);

test('a reminder comes after a week without a backup, and can be put off', OWN_PAGE, async ({ page }) => {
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

test(
  'a chosen folder is kept up to date, with seven days’ files and no harm to others',
  OWN_PAGE,
  async ({ page }) => {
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
    await rewriteContent(page, 'Written later');
    await saved(page);
    await page.clock.fastForward('01:01');
    await expect.poll(names).not.toContain(older[0]);
    const kept = await names();
    expect([kept.length, kept[0]]).toEqual([8, foreign]);
    expect(await entriesIn(Uint8Array.from(await read(kept.at(-1))))).toEqual([
      { book: 'Kept', content: 'Written later' },
    ]);

    await page.evaluate(() => (FileSystemHandle.prototype.queryPermission = async () => 'prompt'));
    await rewriteContent(page, 'Written last');
    await saved(page);
    await page.clock.fastForward('01:01');
    await expect(banner(page)).toContainText('The backup in “Backups” is paused');
    await page.evaluate(() => (FileSystemHandle.prototype.queryPermission = async () => 'granted'));
    await button(banner(page), 'Resume').click();
    await expect(banner(page)).toBeHidden();
  },
);
