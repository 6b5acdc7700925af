import { expect } from '@playwright/test';
import {
  button,
  cell,
  choice,
  editor,
  entryRow,
  expectListed,
  folderRow,
  grid,
  gridKeyboard,
  openEntry,
  openSample,
  sidebar,
  test,
  textBox,
  titles,
} from './support/page';
import { inFlyout } from './support/tester';

test.use({ sharesPage: true });

test.beforeEach(({ page }) => openSample(page));

const bulk = (page) => page.getByRole('region', { name: 'Bulk edit' });
const notice = (page) => page.getByRole('status', { name: 'Notice' });
const filter = (page) => page.getByRole('searchbox', { name: 'Filter' });
const tick = (page, row) => grid(page).locator('[data-entry] .grid-cell-choose').nth(row).click();
const chooseAll = (page) => page.getByRole('checkbox', { name: 'Choose all listed entries' }).check();
const unfold = (page, title) => editor(page).getByRole('button', { name: title }).click();

async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

async function retype(box, text, end = 'Enter') {
  await box.press('ControlOrMeta+a');
  await box.pressSequentially(text);
  await box.press(end);
}

test('no action reaches an open entry that a folder or a filter hides', async ({ page }) => {
  await openEntry(page, 'Eel Market');
  await folderRow(page, 'People').click();
  await grid(page).focus();
  await press(page, 'ControlOrMeta+x', ' ', 'Delete');
  await tick(page, 0);
  await tick(page, 1);
  await expect(bulk(page)).toContainText('2 entries chosen');
  await press(page, ' ', 'Delete');
  await expect(notice(page)).toContainText('Deleted 2 entries');

  await filter(page).fill('no entry has this');
  await grid(page).focus();
  await press(page, 'ControlOrMeta+x');
  await button(page, 'Clear the filters').click();
  await sidebar(page).getByText('All entries').click();
  await expectListed(page, 23);
  await expect(entryRow(page, 'Eel Market').getByRole('switch')).toBeChecked();
});

test('what is typed in cells and fields', async ({ page }) => {
  await test.step('Escape cancels in a Keys or Position cell, and leaving one is a single step', async () => {
    await cell(page, 'Eel Market', 'keys').dblclick();
    await press(page, 'Backspace');
    await page.keyboard.type('stall,fi');
    await press(page, 'Escape');
    await expect(gridKeyboard(page)).toBeFocused();
    await press(page, 'ArrowRight', 'ArrowRight', 'Enter', 'ArrowDown', 'Escape');
    await expect(cell(page, 'Eel Market', 'position')).toHaveText('Before character');
    await expect(button(editor(page), 'stall')).toBeHidden();
    await expect(button(editor(page), 'eel')).toBeVisible();

    await press(page, 'Enter', 'ArrowDown', 'Enter');
    await expect(cell(page, 'Eel Market', 'position')).toHaveText('After character');
    await cell(page, 'Eel Market', 'keys').dblclick();
    await page.keyboard.type('stall,fish');
    await press(page, 'Tab');
    await expect(button(editor(page), 'fish')).toBeVisible();
    await press(page, 'ControlOrMeta+z');
    await expect(button(editor(page), 'stall')).toBeHidden();
  });

  await test.step('a number is read as it was typed, or refused whole, in a field and in a cell', async () => {
    await openEntry(page, 'Eel Market');
    await unfold(page, 'Timing and chance');
    const chance = textBox(page, 'Chance');
    await retype(chance, '150', 'Tab');
    await expect(notice(page)).toContainText('“150” is more than 100. The old value is kept.');
    await expect(chance).toHaveValue('');
    await retype(chance, '12,5%');
    await expect(chance).toHaveValue('12.5');
    await expect(notice(page)).toBeEmpty();
    await retype(chance, '7', 'Escape');
    await expect(chance).toHaveValue('12.5');
    await press(page, 'ControlOrMeta+z');
    await expect(chance).toHaveValue('');

    await cell(page, 'Eel Market', 'order').click();
    await page.keyboard.type('1.000\n');
    await expect(notice(page)).toContainText('“1.000” could be 1 or 1000.');
    await page.keyboard.type('1,000\n');
    await expect(cell(page, 'Eel Market', 'order')).toHaveText('1000');
    await press(page, 'ArrowUp');
    await page.keyboard.type('12x');
    await openEntry(page, 'Saltpans');
    await expect(notice(page)).toContainText('“12x” is not a number.');
    await expect(cell(page, 'Eel Market', 'order')).toHaveText('1000');
  });
});

test('what is typed in the test', async ({ page }) => {
  await test.step('a message that was sent with Enter is undone from its box', async () => {
    await retype(textBox(page, 'Message'), 'Any eels?');
    await expect(page.getByText('Any eels?')).toBeVisible();
    await press(page, 'ControlOrMeta+z');
    await expect(notice(page)).toContainText('Undone');
    await expect(page.getByText('Any eels?')).toBeHidden();
  });

  await test.step('settings and timers take only whole numbers', async () => {
    await inFlyout(page, 'Test settings', async (flyout) => {
      await retype(textBox(flyout, 'Messages scanned'), '4.5', 'Tab');
      await expect(notice(page)).toContainText('“4.5” is not a whole number.');
      await flyout.getByRole('button', { name: 'More settings' }).click();
      await retype(textBox(flyout, 'Budget, in percent'), '30%');
      await expect(textBox(flyout, 'Budget, in percent')).toHaveValue('30');
    });
    await expect(page.getByRole('button', { name: 'Test settings: Depth 2,' })).toBeVisible();

    await button(sidebar(page), 'Settings').click();
    await retype(textBox(page, 'Token budget'), '2 048');
    await retype(textBox(page, 'Token budget'), '30.5', 'Tab');
    await expect(textBox(page, 'Token budget')).toHaveValue('2048');

    await page.getByRole('tab', { name: 'Timeline' }).click();
    await page.getByRole('button', { name: 'Starting timers' }).click();
    const dialog = page.getByRole('dialog', { name: 'Starting timers' });
    await choice(dialog, 'Add an entry').fill('Eel Market');
    await page.getByRole('option', { name: 'Eel Market' }).click();
    await textBox(dialog, 'Eel Market: cooldown').fill('3.5');
    await button(dialog, 'Set timers').click();
    await expect(notice(page)).toContainText('“3.5” is not a whole number.');
    await expect(textBox(dialog, 'Eel Market: cooldown')).toBeFocused();
  });
});

test('a bulk edit refuses a wrong number, is undone from its box, and knows Mode as the table does', async ({
  page,
}) => {
  const column = (id) => grid(page).locator(`[data-column=${id}]`);
  const value = textBox(bulk(page), 'Value');
  await folderRow(page, 'Inland').click();
  await chooseAll(page);
  await retype(value, '1,000');
  await expect(column('order')).toHaveText(['1000', '1000', '1000', '1000']);
  await press(page, 'ControlOrMeta+z');
  await expect(column('order')).toHaveText(['100', '70', '100', '100']);
  await value.fill('5-10');
  await button(bulk(page), 'Apply to 4 entries').click();
  await expect(notice(page)).toContainText('“5-10” is not a number.');
  await expect(column('order')).toHaveText(['100', '70', '100', '100']);

  await choice(bulk(page), 'Field to change').selectOption('Mode');
  await choice(bulk(page), 'Value').selectOption('Always');
  await button(bulk(page), 'Apply to 4 entries').click();
  await expect(column('constant')).toHaveText(['Always', 'Always', 'Always', 'Always']);
  await expect(bulk(page).getByRole('group', { name: 'Present values' })).toContainText('Always');
});

test('a problem’s link opens its entry while several are chosen', async ({ page }) => {
  await press(page, 'Alt+n');
  await textBox(page, 'Content').pressSequentially('No key calls for this.');
  await chooseAll(page);
  await sidebar(page).getByRole('button', { name: 'Problems' }).click();
  await page.locator('.problem-entry').first().click();
  await expect(textBox(page, 'Content')).toHaveText('No key calls for this.');
});

test('a new entry is shown in spite of a filter, and a sorted table follows what is typed', async ({
  page,
}) => {
  await filter(page).fill('gossip');
  await press(page, 'Alt+n');
  await expectListed(page, 26);

  await grid(page).getByRole('columnheader', { name: 'Order' }).click();
  await unfold(page, 'Placement');
  await retype(textBox(page, 'Order'), '-1');
  await grid(page).evaluate((element) => element.scrollTo(0, 0));
  await expect(titles(page).first()).toHaveText('Untitled entry');
  await grid(page).getByRole('columnheader', { name: 'Title' }).click();
  await textBox(page, 'Title').pressSequentially('Aardvark');
  await expect(titles(page).first()).toHaveText('Aardvark');
});
