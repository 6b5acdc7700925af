import { expect } from '@playwright/test';
import { unzipSync } from 'fflate';
import { openDatabase } from '../src/library/testing/sessions';
import {
  button,
  choice,
  chooseFromMenu,
  expectListed,
  folderRow,
  giveName,
  libraryPage,
  onBook,
  openEntry,
  openSample,
  rewriteContent,
  saved,
  showLibrary,
  test,
  textBox,
} from './support/page';
import { content, downloadBackup, openHistory } from './support/storage';

const TABLES = ['books', 'folders', 'entries', 'worlds', 'bindings', 'chats', 'messages', 'tests'];

/** Every record as it is stored, but for the revisions, which only rise. */
async function storedRecords(page) {
  const database = await openDatabase(unzipSync(await downloadBackup(page))['lorebench-library.sqlite']);
  const records = TABLES.flatMap((table) => database.all(`SELECT record FROM ${table} ORDER BY id`));
  database.close();
  return records.map(([record]) => ({ ...JSON.parse(record), revision: undefined }));
}

async function reload(page) {
  await saved(page);
  await page.reload();
  await saved(page);
}

async function pressUntilDisabled(page, name) {
  const control = button(page.getByRole('banner'), name);
  await expect(control).toBeEnabled();
  while (await control.isEnabled()) await control.click();
}

test('a long run of unlike changes is undone to the start and redone to the end', async ({ page }) => {
  test.slow();
  await openSample(page);
  await openHistory(page, 'Checkpoints');
  await button(page, 'New checkpoint').click();
  await giveName(page, 'First draft');
  await reload(page);
  const start = await storedRecords(page);

  await folderRow(page, 'Inland').click();
  await page.getByRole('checkbox', { name: 'Choose all listed entries' }).check();
  await textBox(page, 'Value').fill('7');
  await button(page, 'Apply to 4 entries').click();
  await folderRow(page, 'All entries').click();
  await openEntry(page, 'Eel Market');
  await rewriteContent(page, 'Maren sells eels.');
  await page.keyboard.press('Control+h');
  await textBox(page, 'Find').fill('Maren');
  await textBox(page, 'Replace with').fill('Isolde');
  await page.keyboard.press('Enter');
  await expect(content(page)).toHaveText('Isolde sells eels.');

  await folderRow(page, 'All entries').click();
  await chooseFromMenu(page, 'Actions for Coast', 'Delete with its entries');
  await onBook(page, 'Saltmere Gazetteer', 'Split book…');
  await textBox(page, 'Name of the new book').fill('Townsfolk');
  await page.getByRole('checkbox', { name: 'People' }).check();
  await button(page, 'Split').click();
  await openHistory(page, 'Bin');
  await page.getByRole('button', { name: /^Restore all/ }).click();
  await expect(folderRow(page, 'Coast')).toBeVisible();
  await openHistory(page, 'Checkpoints');
  await button(page.getByRole('listitem').filter({ hasText: 'First draft' }), 'Restore…').click();
  await button(page.getByRole('dialog'), 'Restore').click();
  await expect(page.getByRole('dialog')).toBeHidden();
  await showLibrary(page);
  await onBook(page, 'Townsfolk', 'Duplicate book');
  await showLibrary(page);
  await onBook(page, 'Saltmere Gazetteer', 'Merge into another book…');
  await choice(page, 'Into').selectOption('Townsfolk');
  await button(page, 'Merge').click();
  await expect(button(page, 'Actions for the book Townsfolk')).toBeVisible();
  await expect(libraryPage(page)).toBeHidden();
  await showLibrary(page);
  await expect(libraryPage(page)).not.toContainText('Gazetteer');
  await onBook(page, 'Townsfolk (copy)', 'Delete book');
  await expect(libraryPage(page)).not.toContainText('(copy)');
  const end = await storedRecords(page);
  expect(end).not.toEqual(start);

  await pressUntilDisabled(page, 'Undo');
  expect(await storedRecords(page)).toEqual(start);
  await folderRow(page, 'All entries').click();
  await expectListed(page, 25);
  await pressUntilDisabled(page, 'Redo');
  await reload(page);
  expect(await storedRecords(page)).toEqual(end);
});
