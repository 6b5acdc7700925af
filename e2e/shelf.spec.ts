import { expect } from '@playwright/test';
import {
  button,
  cell,
  choice,
  chooseFromMenu,
  expectListed,
  folderRow,
  giveName,
  openEntry,
  onBook,
  openSample,
  rewriteContent,
  saved,
  sidebar,
  test,
  textBox,
  titles,
} from './support/page';

test.beforeEach(({ page }) => openSample(page));

const shelf = (page) => sidebar(page).getByRole('group', { name: 'Library' }).locator('.sidebar-row');
const active = (page) => page.getByRole('list', { name: 'Active entries' });

async function add(page, what, name) {
  await chooseFromMenu(page, 'Add to the library', `New ${what}`);
  await giveName(page, name);
}

test('the test picks up a bound book, until its binding is switched off', async ({ page }) => {
  await add(page, 'book', 'Secrets');
  await textBox(page, 'Title').fill('The oil');
  await page.getByRole('radio', { name: 'Always' }).check();
  await rewriteContent(page, 'There is no copper in it.');
  await button(sidebar(page), 'Settings').click();
  await choice(page, 'Bind to').selectOption('Character: Maren');
  await expect(shelf(page)).toHaveText([/^Saltmere\b/, /^Saltmere Gazetteer/, /^Maren/, /^Secrets/]);

  await shelf(page).getByText('Saltmere Gazetteer').click();
  await expect(active(page)).toContainText('The oil');
  await button(page, 'Maren (character)').click();
  await page.getByRole('switch', { name: 'Secrets is on' }).click();
  await button(page, 'Done').click();
  await expect(active(page)).not.toContainText('The oil');
  await saved(page);
  await page.reload();
  await expect(shelf(page).last()).toHaveText('Secrets (off) 1');
});

test('two worlds may share a title, and a primary book outlives its world', async ({ page }) => {
  await add(page, 'world', 'Saltmere');
  await expect(button(page, 'Saltmere (world)')).toHaveCount(2);
  await onBook(page, 'Saltmere', 'Delete book');
  await expect(page.getByRole('status', { name: 'Notice' })).toContainText('This is the primary book');
  await button(page, 'Actions for the world Saltmere').last().click();
  await page.getByRole('menuitem', { name: 'Delete world, keeping its books' }).click();
  await onBook(page, 'Saltmere', 'Delete book');
  await expectListed(page, 25);
  await expect(shelf(page)).toHaveCount(3);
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
  await onBook(page, 'Townsfolk', 'Merge into another book…');
  await choice(page, 'Into').selectOption('Saltmere Gazetteer');
  await button(page, 'Merge').click();
  await expectListed(page, 31);
  await folderRow(page, 'People').click();
  await expectListed(page, 12);
  await page.keyboard.press('ControlOrMeta+z');
  await expect(shelf(page).filter({ hasText: 'Townsfolk' })).toHaveText('Townsfolk (off) 6');
});

test('entries are moved and copied to another book, with their folders', async ({ page }) => {
  await add(page, 'book', 'Sea myths');
  await shelf(page).getByText('Saltmere Gazetteer').click();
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
  await shelf(page).getByText('Sea myths').click();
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
    await add(page, 'book', 'Sea myths');
    await shelf(page).getByText('Saltmere Gazetteer').click();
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

    await shelf(page)
      .getByText(how === 'Move' ? 'Sea myths' : 'part 2')
      .click();
    await openEntry(page, 'Eel Market');
    await expect(textBox(page, 'Content')).toHaveText('Elvers by the pint.');
  });
}
