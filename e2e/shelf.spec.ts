import { expect } from '@playwright/test';
import {
  addToLibrary,
  button,
  cell,
  choice,
  chooseFromMenu,
  expectListed,
  folderRow,
  onBook,
  openEntry,
  openSample,
  openWork,
  rewriteContent,
  saved,
  showLibrary,
  sidebar,
  test,
  textBox,
  titles,
  work,
  works,
} from './support/page';

test.use({ sharesPage: true });

test.beforeEach(({ page }) => openSample(page));

const active = (page) => page.getByRole('list', { name: 'Active entries' });

test('the test picks up a bound book, until its binding is switched off', async ({ page }) => {
  await button(sidebar(page), 'Settings').click();
  await button(page, 'Unbind Character: Maren').click();
  await addToLibrary(page, 'book', 'Secrets');
  await textBox(page, 'Title').fill('The oil');
  await page.getByRole('radio', { name: 'Always' }).check();
  await rewriteContent(page, 'There is no copper in it.');
  await button(sidebar(page), 'Settings').click();
  await choice(page, 'Bind to').selectOption('Character: Maren');
  await showLibrary(page);
  await expect(works(page)).toHaveText([/^Maren 1 entry · Secrets/, /^Saltmere Gazetteer/]);

  await openWork(page, 'Saltmere Gazetteer');
  await expect(active(page)).toContainText('The oil');
  await openWork(page, 'Secrets');
  await button(sidebar(page), 'Settings').click();
  await page.getByRole('switch', { name: 'Character: Maren is on' }).click();
  await openWork(page, 'Saltmere Gazetteer');
  await expect(active(page)).toContainText('Tide calendar');
  await expect(active(page)).not.toContainText('The oil');
  await saved(page);
  await page.reload();
  await showLibrary(page);
  await expect(work(page, 'Maren')).toContainText('1 entry · Secrets (off)');
});

test('two worlds may share a title, and a primary book outlives its world', async ({ page }) => {
  await addToLibrary(page, 'world', 'Saltmere');
  await showLibrary(page);
  const worlds = page.getByRole('group', { name: 'Worlds' }).locator('.sidebar-row');
  await expect(worlds).toHaveText(['Saltmere 2', 'Saltmere (2) 1']);
  await onBook(page, 'Saltmere', 'Delete book');
  await expect(page.getByRole('status', { name: 'Notice' })).toContainText('This is the primary book');
  await worlds.last().hover();
  await chooseFromMenu(page, 'Actions for the world Saltmere (2)', 'Delete world, keeping its books');
  await onBook(page, 'Saltmere', 'Delete book');
  await expect(worlds).toHaveCount(1);
  await expect(works(page)).toHaveText([/^Maren/, /^Saltmere Gazetteer 25 entries/]);
});

test('a book is duplicated, split and merged, and all of it survives a reload', async ({ page }) => {
  await onBook(page, 'Saltmere Gazetteer', 'Duplicate book');
  await expect(page.getByRole('banner')).toContainText('Saltmere Gazetteer (copy)');
  await onBook(page, 'Saltmere Gazetteer (copy)', 'Split book…');
  await textBox(page, 'Name of the new book').fill('Townsfolk');
  await page.getByRole('checkbox', { name: 'People' }).check();
  await button(page, 'Split').click();
  await expectListed(page, 19);
  await saved(page);

  await page.reload();
  await showLibrary(page);
  await onBook(page, 'Townsfolk', 'Merge into another book…');
  await choice(page, 'Into').selectOption('Saltmere Gazetteer');
  await button(page, 'Merge').click();
  await expectListed(page, 31);
  await folderRow(page, 'People').click();
  await expectListed(page, 12);
  await page.keyboard.press('ControlOrMeta+z');
  await expect(work(page, 'Townsfolk')).toContainText('6 entries · Book (off)');
});

test('entries are moved and copied to another book, with their folders', async ({ page }) => {
  await addToLibrary(page, 'book', 'Sea myths');
  await openWork(page, 'Saltmere Gazetteer');
  for (const [title, how] of [
    ['Drowned Chapel', 'Move'],
    ['Eel Market', 'Copy'],
  ]) {
    await openEntry(page, title);
    await chooseFromMenu(page, 'Entry actions', 'Move or copy to…');
    await choice(page, 'Book').selectOption('Sea myths');
    await button(page, how).click();
    await expectListed(page, 24);
  }
  await expect(cell(page, 'Eel Market', 'title')).toBeVisible();
  await openWork(page, 'Sea myths');
  await folderRow(page, 'Coast').click();
  await expect(titles(page)).toHaveText(['Drowned Chapel', 'Eel Market']);
});

for (const how of ['Move', 'Split']) {
  test(`“${how}” takes an entry as it is after an undo made while its dialog is open`, async ({ page }) => {
    // However slow the machine, the toast stays.
    await page.evaluate(() => {
      const { setTimeout } = window;
      window.setTimeout = (run, ms, ...rest) => (ms === 7000 ? 0 : setTimeout(run, ms, ...rest));
    });
    await addToLibrary(page, 'book', 'Sea myths');
    await openWork(page, 'Saltmere Gazetteer');
    await openEntry(page, 'Eel Market');
    await rewriteContent(page, 'Elvers by the pint.');
    await page.keyboard.press('Control+h');
    await textBox(page, 'Find').fill('Elvers');
    await textBox(page, 'Replace with').fill('Whelks');
    await page.keyboard.press('Enter');
    await expect(textBox(page, 'Content')).toHaveText('Whelks by the pint.');
    if (how === 'Move') {
      await chooseFromMenu(page, 'Entry actions', 'Move or copy to…');
      await choice(page, 'Book').selectOption('Sea myths');
    } else {
      await onBook(page, 'Saltmere Gazetteer', 'Split book…');
      await page.getByRole('checkbox', { name: 'chosen in the table' }).check();
    }
    await button(page.getByRole('status', { name: 'Notice' }), 'Undo').click();
    await button(page, how).click();

    await openWork(page, how === 'Move' ? 'Sea myths' : 'Saltmere Gazetteer, part 2');
    await openEntry(page, 'Eel Market');
    await expect(textBox(page, 'Content')).toHaveText('Elvers by the pint.');
  });
}
