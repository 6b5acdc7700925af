import { expect } from '@playwright/test';
import {
  addToLibrary,
  button,
  cell,
  choice,
  entryRow,
  expectListed,
  folderRow,
  grid,
  openEntry,
  openSample,
  saved,
  test,
  textBox,
  titles,
} from './support/page';

test.use({ sharesPage: true });

test.beforeEach(({ page }) => openSample(page));

const heading = (page, name) => grid(page).getByRole('columnheader', { name });

async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

test('the table is sorted and filtered', async ({ page }) => {
  await test.step('a heading sorts up, down, then by the book’s order', async () => {
    await heading(page, 'Order').click();
    await expect(titles(page).nth(1)).toHaveText('Saltpans');
    await heading(page, 'Order').click();
    await expect(heading(page, 'Order')).toHaveAttribute('aria-sort', 'descending');
    await expect(titles(page).first()).toHaveText('The Green Light');
    await heading(page, 'Order').click();
    await expect(titles(page).nth(1)).toHaveText('Saltmere Harbour');
  });

  await test.step('filters combine with each other and with the folder', async () => {
    await page.getByRole('searchbox', { name: 'Filter' }).fill('NETTERS');
    await expect(titles(page)).toHaveText(['Saltmere Harbour', 'The Green Light', 'The Netters’ Guild']);
    await folderRow(page, 'Places').click();
    await expectListed(page, 2);
    await button(page, 'More filters').click();
    await choice(page, 'In the test').selectOption('Active now');
    await expect(page.locator('[data-column=title]')).toHaveText(['Saltmere Harbour']);
    await choice(page, 'Position').selectOption('In the chat');
    await page.keyboard.press('Escape');
    await expectListed(page, 0);
    await button(page, 'Clear the filters').click();
    await expectListed(page, 11);
  });
});

test('the table’s keys', async ({ page, context }) => {
  await test.step('cells are edited by keyboard, as in a spreadsheet', async () => {
    await openEntry(page, 'Drowned Chapel');
    await page.keyboard.type('Sunken Chapel');
    await press(page, 'Tab', 'Enter');
    await page.keyboard.type('belfry');
    await press(page, 'Tab', 'Enter', 'ArrowRight', 'ArrowRight');
    await page.keyboard.type('7');
    await press(page, 'Enter');
    await page.keyboard.type('999');
    await press(page, 'Escape', ' ');
    await expect(entryRow(page, 'Sunken Chapel')).toContainText('belfryAlwaysBefore character7');
    await expect(cell(page, 'Eel Market', 'order')).toHaveText('80');
    await expect(entryRow(page, 'Eel Market').getByRole('switch')).not.toBeChecked();

    await press(page, 'Shift+ArrowDown', 'Shift+ArrowDown', 'ControlOrMeta+d');
    await expect(cell(page, 'Old Customs House', 'order')).toHaveText('80');
    await press(page, 'Delete');
    await expectListed(page, 22);
    await expect(textBox(page, 'Title')).toHaveValue('The Tarred Cat');
    await press(page, 'ControlOrMeta+z');
    await expectListed(page, 25);
  });

  await test.step('entries are copied and pasted between books', async () => {
    await context.grantPermissions(['clipboard-read', 'clipboard-write']);
    await openEntry(page, 'Saltmere Harbour');
    await press(page, 'Shift+ArrowDown', 'ControlOrMeta+c');
    await addToLibrary(page, 'book', 'Sea myths');
    await openEntry(page, 'Untitled entry');
    await press(page, 'ControlOrMeta+v');
    await expect(titles(page)).toHaveText(['Untitled entry', 'Saltmere Harbour', 'The Green Light']);
    await expect(cell(page, 'The Green Light', 'position')).toHaveText('Depth 4');
  });
});

test('bulk edits', async ({ page }) => {
  await test.step('a bulk edit shows mixed values, and sets, raises, renumbers, adds and clears', async () => {
    const bulk = page.getByRole('region', { name: 'Bulk edit' });
    const orders = grid(page).locator('[data-column=order]');
    async function apply(way, values = {}) {
      await bulk.getByRole('radio', { name: way }).check();
      for (const [name, value] of Object.entries(values)) await textBox(bulk, name).fill(value);
      await button(bulk, 'Apply to 4 entries').click();
    }
    await folderRow(page, 'Inland').click();
    await page.getByRole('checkbox', { name: 'Choose all listed entries' }).check();
    await expect(bulk.getByRole('group', { name: 'Present values' })).toHaveText('Now mixed100 × 370 × 1');
    await expect(button(bulk, 'Earlier versions')).toBeHidden();
    await apply('Lower', { By: '5' });
    await expect(orders).toHaveText(['95', '65', '95', '95']);
    await heading(page, 'Title').click();
    await apply('Renumber', { 'First number': '200', Step: '20' });
    await expect(orders).toHaveText(['200', '220', '240', '260']);
    await apply('Clear');
    await expect(orders).toHaveText(['100', '100', '100', '100']);

    await choice(bulk, 'Field to change').selectOption('Keys');
    await apply('Add', { Value: 'inland' });
    await expect(grid(page).getByText('inland', { exact: true })).toHaveCount(4);
    await apply('Remove');
    await expect(grid(page).getByText('inland', { exact: true })).toHaveCount(0);
  });

  await test.step('a bulk edit does not reach entries that a filter has hidden', async () => {
    await folderRow(page, 'All entries').click();
    await expectListed(page, 25);
    await page.getByRole('checkbox', { name: 'Choose all listed entries' }).check();
    await page.getByRole('searchbox', { name: 'Filter' }).fill('gossip');
    await expect(page.getByRole('heading', { name: '2 entries chosen' })).toBeVisible();
  });
});

test('any field can be a column, and columns, widths, sort and filter are remembered', async ({ page }) => {
  await button(page, 'Columns').click();
  await page.getByRole('checkbox', { name: 'Keys', exact: true }).uncheck();
  await page.getByRole('checkbox', { name: 'Sticky' }).check();
  await page.keyboard.press('Escape');
  const before = await heading(page, 'Title').boundingBox();
  await page.mouse.move(before.x + before.width, before.y + 15);
  await page.mouse.down();
  await page.mouse.move(before.x + before.width + 60, before.y + 15, { steps: 3 });
  await page.mouse.up();
  await heading(page, 'Title').click();
  await page.getByRole('searchbox', { name: 'Filter' }).fill('Gull Point');
  await saved(page);

  await page.reload();
  await expect(titles(page)).toHaveText([
    'Keeper Maren',
    'Loss of the Merrow',
    'Rumour: the second ledger',
    'The Green Light',
  ]);
  await expect(cell(page, 'The Green Light', 'sticky')).toHaveText('3');
  expect((await heading(page, 'Title').boundingBox()).width).toBeCloseTo(before.width + 60, 0);
});

test('a cell’s room and its draft', async ({ page }) => {
  await test.step('a cell counts the keys that it has no room for', async () => {
    const keys = cell(page, 'Eel Market', 'keys');
    await openEntry(page, 'Eel Market');
    await textBox(page, 'Keys').pressSequentially('the long row of stalls by the quay,fish,');
    await expect(keys).toContainText('+2');
    await page.setViewportSize({ width: 2400, height: 900 });
    await expect(keys).not.toContainText('+');
  });

  await test.step('a click elsewhere keeps what was typed in a cell', async () => {
    await cell(page, 'Eel Market', 'title').dblclick();
    await page.keyboard.type(' at dawn');
    await openEntry(page, 'Tide calendar');
    await expect(entryRow(page, 'Eel Market at dawn')).toBeVisible();
    await expect(textBox(page, 'Title')).toHaveValue('Tide calendar');
  });
});
