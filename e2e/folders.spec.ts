import { expect } from '@playwright/test';
import {
  button,
  cell,
  chooseFromMenu,
  editor,
  entryRow,
  expectListed,
  folderRow,
  giveName,
  openEntry,
  openSample,
  soon,
  test,
  titles,
} from './support/page';

test.use({ sharesPage: true });

test.beforeEach(({ page }) => openSample(page));

/** Drags in steps, as a hand does. `height` is how far down the target to let go, from 0 to 1. */
async function drag(page, from, to, height = 0.5) {
  await from.hover();
  await page.mouse.down();
  const box = await to.boundingBox();
  await page.mouse.move(box.x + box.width / 2, box.y + box.height * height, { steps: 8 });
  await page.mouse.move(box.x + box.width / 2 + 2, box.y + box.height * height);
  await page.mouse.up();
}

const expectLevel = (page, name, level) =>
  expect(folderRow(page, name)).toHaveAttribute('aria-level', String(level));

test('a folder’s menu', async ({ page }) => {
  await test.step('a folder’s off switch holds its entries off, and they remember their own state', async () => {
    await chooseFromMenu(page, 'Actions for Places', 'Switch off');
    await openEntry(page, 'Saltmere Harbour');
    await expect(editor(page)).toContainText('Its folder is off');
    await expect(page.getByRole('list', { name: 'Active entries' })).not.toContainText('Saltmere Harbour');
    await chooseFromMenu(page, 'Actions for Places', 'Switch on');
    await expect(page.getByRole('list', { name: 'Active entries' })).toContainText('Saltmere Harbour');
    await expect(entryRow(page, 'Old Customs House').getByRole('switch')).not.toBeChecked();
  });

  await test.step('folders are created, nested, renamed and deleted', async () => {
    await button(page, 'New folder').click();
    await giveName(page, 'Creatures');
    await chooseFromMenu(page, 'Actions for Creatures', 'New folder inside');
    await giveName(page, 'Birds');
    await chooseFromMenu(page, 'Actions for Birds', 'Rename');
    await giveName(page, 'Gulls');
    await expectLevel(page, 'Gulls', 2);

    await folderRow(page, 'Gulls').click();
    await expect(page.getByText('This folder is empty')).toBeVisible();
    await button(page, 'New entry').click();
    await expectListed(page, 1);

    await chooseFromMenu(page, 'Actions for Gulls', 'Delete, keeping its entries');
    await expectListed(page, 26);
    await chooseFromMenu(page, 'Actions for Creatures', 'Delete with its entries');
    await expectListed(page, 25);
    await page.keyboard.press('ControlOrMeta+z');
    await expectListed(page, 26);
  });
});

test('several entries are dragged to a folder, and back to the top level', async ({ page }) => {
  await openEntry(page, 'Saltmere Harbour');
  await cell(page, 'Drowned Chapel', 'title').click({ modifiers: ['Shift'] });
  await drag(page, cell(page, 'The Green Light', 'title'), folderRow(page, 'People'));
  await folderRow(page, 'People').click();
  await expectListed(page, 9);
  await drag(page, cell(page, 'Keeper Maren', 'title'), folderRow(page, 'All entries'));
  await expectListed(page, 8);
});

test('dragging changes the order', async ({ page }) => {
  await test.step('several entries are dragged to another place in the table', async () => {
    await openEntry(page, 'Eel Market');
    await cell(page, 'The Green Light', 'title').click({ modifiers: ['ControlOrMeta'] });
    await drag(page, cell(page, 'Eel Market', 'title'), entryRow(page, 'Tide calendar'), 0.2);
    await expect(titles(page).nth(0)).toHaveText('The Green Light');
    await expect(titles(page).nth(1)).toHaveText('Eel Market');
    await expect(titles(page).nth(2)).toHaveText('Tide calendar');
  });

  await test.step('a folder is dragged into another and between others, but never into itself', async () => {
    await drag(page, folderRow(page, 'People'), folderRow(page, 'Coast'));
    await expectLevel(page, 'People', 3);
    await drag(page, folderRow(page, 'Places'), folderRow(page, 'People'));
    await expectLevel(page, 'Places', 1);
    await drag(page, folderRow(page, 'Act III'), folderRow(page, 'Places'), 0.1);
    await expect(page.getByRole('treegrid').getByRole('row').nth(1)).toHaveAccessibleName('Act III');
  });
});

test('folders and entries move by keyboard alone', async ({ page }) => {
  await folderRow(page, 'Inland').focus();
  await page.keyboard.press('ArrowRight');
  await expect(button(page, 'Drag Inland')).toBeFocused();
  await page.keyboard.press('Enter');
  const target = page.getByRole('button', { name: 'Drop on People' });
  const focused = () => page.evaluate(() => document.activeElement.ariaLabel);
  await soon(focused).toMatch(/^(Drop|Insert)/);
  for (let label = await focused(); label !== 'Drop on People'; label = await focused()) {
    await page.keyboard.press('ArrowDown');
    await soon(focused).not.toBe(label);
  }
  await expect(target).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(folderRow(page, 'People')).toContainText('10');

  await openEntry(page, 'Tide calendar');
  await page.keyboard.press('Alt+ArrowDown');
  await expect(titles(page).nth(1)).toHaveText('Tide calendar');
  await page.keyboard.press('Alt+m');
  await expect(page.getByRole('combobox', { name: 'Folder' })).toBeFocused();
  await page.keyboard.type('People');
  await button(page, 'Move').press('Enter');
  await expect(folderRow(page, 'People')).toContainText('11');
});
