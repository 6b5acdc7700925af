import { expect } from '@playwright/test';
import {
  cell,
  editor,
  entryRow,
  expectListed,
  grid,
  openEntry,
  openSample,
  saved,
  test,
  textBox,
} from './support/page';

test.beforeEach(({ page }) => openSample(page));

/** The label must not promise what is still only in a box, and closing must ask. The author then stays. */
async function tryToClose(page) {
  await expect(page.getByRole('status', { name: 'Save state' })).toHaveText('Editing…');
  const asked = page.waitForEvent('dialog');
  await page.close({ runBeforeUnload: true });
  await (await asked).dismiss();
  await saved(page);
}

test('going to another entry keeps drafts', async ({ page }) => {
  await test.step('Back keeps a half-typed cell, and opens no cell of the earlier entry', async () => {
    await openEntry(page, 'Tide calendar');
    await cell(page, 'Eel Market', 'title').dblclick();
    await page.keyboard.type(' at dawn');
    await page.goBack();
    await expect(entryRow(page, 'Eel Market at dawn')).toBeVisible();
    await expect(grid(page).locator('.cell-editor')).toHaveCount(0);
  });

  // This is last, since the table then scrolls to the new entry, and away from the first ones.
  await test.step('a half-typed key is kept when a shortcut opens another entry', async () => {
    await openEntry(page, 'Eel Market at dawn');
    await textBox(editor(page), 'Keys').pressSequentially('elvers');
    await page.keyboard.press('Alt+n');
    await expectListed(page, 26);
    await expect(editor(page)).not.toContainText('elvers');
    await page.getByRole('searchbox', { name: 'Filter' }).fill('elvers');
    await expect(entryRow(page, 'Eel Market at dawn')).toBeVisible();
  });
});

test('closing the tab keeps drafts', async ({ page }) => {
  await test.step('a half-typed key is stored when the tab is closed', async () => {
    await openEntry(page, 'Eel Market');
    await textBox(editor(page), 'Keys').pressSequentially('elvers');
    await tryToClose(page);
    await page.reload();
    await expect(editor(page).getByRole('group', { name: 'Keys', exact: true })).toContainText('elvers');
  });

  await test.step('a half-typed cell is stored when the tab is closed, and not after Escape', async () => {
    await openEntry(page, 'Tide calendar');
    await page.keyboard.type('Cancelled');
    await page.keyboard.press('Escape');
    await saved(page);
    await cell(page, 'Eel Market', 'title').dblclick();
    await page.keyboard.type(' at dawn');
    await tryToClose(page);
    await page.reload();
    await expect(entryRow(page, 'Eel Market at dawn')).toBeVisible();
    await expect(entryRow(page, 'Tide calendar')).toBeVisible();
  });
});
