import { spawnSync } from 'node:child_process';
import { readFile, writeFile } from 'node:fs/promises';
import { expect } from '@playwright/test';
import { LORE, world } from './support/cards';
import { confirmImport, downloadExport, file, importFiles, pickFiles, preview } from './support/files';
import {
  button,
  choice,
  chooseFromMenu,
  editor,
  openEntry,
  openWork,
  saved,
  sidebar,
  test,
  textBox,
} from './support/page';
import { expectActive, importWorld, messages, openTab, say, tester } from './support/tester';

test.use({ sharesPage: true });

const standing = (page) => sidebar(page).getByRole('group', { name: 'Saved tests' });
const passing = (page) => expect(standing(page)).toHaveText(/^Saved tests\s*1 of 1 passing/);
const tests = (page) => page.getByRole('list', { name: 'Saved tests' });

/** Harbour must fire and Ferry must not, in two apps. */
async function saveArrival(page, fileName = 'Coast.json') {
  await importFiles(page, file(fileName, world('Coast', LORE)));
  await say(page, 'We ride for the harbour.');
  await button(page, 'Save as test').click();
  const dialog = page.getByRole('dialog', { name: 'Save as test' });
  await textBox(dialog, 'Name').fill('Arrival');
  await expect(dialog.getByRole('radiogroup', { name: 'Harbour' }).getByLabel('Must fire')).toBeChecked();
  await dialog.getByRole('checkbox', { name: 'RisuAI' }).check();
  await choice(dialog, 'Add one that must not').pressSequentially('fer');
  await page.getByRole('option', { name: 'Ferry' }).click();
  await expect(dialog.getByRole('radiogroup', { name: 'Ferry' }).getByLabel('Must not')).toBeChecked();
  await expect(dialog.getByRole('status')).toContainText('It passes now');
  await button(dialog, 'Save').click();
  await passing(page);
}

async function switchHarbourOff(page) {
  await openEntry(page, 'Harbour');
  await editor(page).getByRole('switch').first().click();
  await expect(standing(page)).toContainText('0 of 1 passing');
}

async function exportAll(page, form = undefined) {
  await button(page, 'Export all…').click();
  if (form) await page.getByRole('dialog').getByText(form).click();
  const started = page.waitForEvent('download');
  await button(page, 'Download').click();
  const download = await started;
  return file(download.suggestedFilename(), await readFile(await download.path()));
}

async function runCommand(...files) {
  const paths = files.map(({ name }) => test.info().outputPath(name));
  await Promise.all(files.map(({ buffer }, index) => writeFile(paths[index], buffer)));
  return spawnSync(process.execPath, ['dist/cli/lorebench.js', 'test', paths[0]], { encoding: 'utf8' });
}

test('an edit that breaks a test shows in the sidebar, and going on with the chat does not', async ({
  page,
}) => {
  await saveArrival(page);
  await say(page, 'Or we take the ferry.');
  await switchHarbourOff(page);
  await expect(standing(page)).toContainText(/Arrival.*Harbour did not fire in SillyTavern\. .*switched off/);

  await openTab(page, 'Result');
  await standing(page).getByRole('button', { name: 'Arrival' }).click();
  await expect(tests(page)).toContainText('Harbour did not fire in RisuAI');
  await expect(tests(page)).toContainText('Must not fire: Ferry');
  await expect(tests(page)).not.toContainText('Ferry fired');
  await button(tests(page), 'See it in the chat').first().click();
  await expect(messages(page)).toHaveCount(1);
  await editor(page).getByRole('switch').first().click();
  await expectActive(page, 'Harbour');
  await passing(page);
});

test('a passing test is exported and changed', async ({ page, browser }) => {
  await saveArrival(page);

  await test.step('tests beside a book’s file run from the command line, and import with it', async () => {
    const scenarios = await exportAll(page, 'Beside the books’ files');
    const book = file('Coast.json', world('Coast', LORE));
    expect(await runCommand(scenarios, book)).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('2 passed'),
    });
    const edited = world('Coast', LORE.map((entry) => ({ ...entry, keys: ['harbour'] })).reverse());
    expect(await runCommand(scenarios, file('Coast.json', edited))).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('Ferry (Coast#1) should not be active'),
    });

    const elsewhere = await browser.newPage();
    await elsewhere.goto(page.url().split('#')[0]);
    await importFiles(elsewhere, scenarios, book);
    await passing(elsewhere);
    await elsewhere.close();
  });

  await test.step('a test is edited, and deleted with undo', async () => {
    await chooseFromMenu(page, 'Actions for Arrival', 'Edit…');
    await page.getByRole('radiogroup', { name: 'Ferry' }).getByText('Must fire').click();
    await expect(page.getByRole('dialog')).toContainText('Ferry did not fire in');
    await button(page, 'Save').click();
    await expect(tester(page).getByRole('tab', { name: 'Saved tests' })).toContainText('1 broken');
    await chooseFromMenu(page, 'Actions for Arrival', 'Delete');
    await expect(tester(page)).toContainText('No saved tests');
    await page.keyboard.press('ControlOrMeta+z');
    await expect(standing(page)).toContainText('Ferry did not fire');
  });
});

test('tests beside a book name the file that Export writes, not the one that it came from', async ({
  page,
}) => {
  await saveArrival(page, 'download (3).json');
  await switchHarbourOff(page);
  const scenarios = await exportAll(page, 'Beside the books’ files');
  await button(page.getByRole('banner'), 'Export').click();
  const original = file('download (3).json', world('Coast', LORE));
  expect(await runCommand(scenarios, original, await downloadExport(page))).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('Harbour (Coast#0) should be active'),
  });
});

test('a fault is sent as one file, and is the same fault there', async ({ page, browser }) => {
  await saveArrival(page);
  await switchHarbourOff(page);
  const scenarios = await exportAll(page);
  expect(await runCommand(scenarios)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('Harbour (Coast#0) should be active'),
  });

  const elsewhere = await browser.newPage();
  await elsewhere.goto(page.url().split('#')[0]);
  await pickFiles(elsewhere, scenarios);
  await expect(preview(elsewhere)).toContainText('1 book in the file will be added');
  await confirmImport(elsewhere);
  await expect(standing(elsewhere)).toContainText('Harbour did not fire in SillyTavern');
  await expect(messages(elsewhere)).toContainText(['We ride for the harbour.']);
  await elsewhere.close();
});

test('a scenario that names no entry is refused with the cause', async ({ page }) => {
  const books = [{ name: 'A', file: world('A', LORE) }];
  await pickFiles(page, file('bad.json', { name: 'Bad', books, chat: [], turns: [{ must: ['A:Nowhere'] }] }));
  await expect(preview(page)).toContainText('“A:Nowhere” names no entry');
  await expect(button(preview(page), 'Import')).toBeDisabled();
});

test('a test follows an entry that is renamed and moved, and says when one is deleted', async ({ page }) => {
  await importWorld(page, LORE.slice(2), 'Inland');
  await saveArrival(page);
  await openEntry(page, 'Harbour');
  await textBox(editor(page), 'Title').fill('Port');
  await expect(tests(page)).toContainText('Must fire: Port');
  await chooseFromMenu(page, 'Entry actions', 'Move or copy to…');
  await choice(page, 'Book').selectOption('Inland');
  await button(page, 'Move').click();
  await saved(page);
  await page.reload();
  await passing(page);

  await openWork(page, 'Inland');
  await openEntry(page, 'Port');
  await passing(page);
  await page.keyboard.press('Delete');
  await expect(standing(page)).toContainText('Port has been deleted');
  await openWork(page, 'Coast');
  await button(tests(page), 'Take it out').click();
  await passing(page);
});
