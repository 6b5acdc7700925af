import { expect } from '@playwright/test';
import {
  button,
  expectListed,
  folderRow,
  giveName,
  openSample,
  outline,
  test,
  textBox,
} from './support/page';

test('the first screen', async ({ page }) => {
  await test.step('the first screen says what Lorebench is for, and offers four things', async () => {
    await expect(page.getByRole('heading', { name: 'Write a lorebook, and see what fires' })).toBeVisible();
    await expect(page.getByRole('main').getByRole('button')).toHaveText([
      /^Drop a file/,
      /^New card/,
      /^Start a book/,
      /^Open the sample/,
      'Skip',
      'paste text',
      'Import a folder of notes…',
      'Import from SillyTavern’s folder…',
      'Bin…',
      'Backup and storage…',
    ]);
  });

  await test.step('the sample is in folders, and one undo returns to the first screen', async () => {
    await openSample(page);
    await folderRow(page, 'Coast').click();
    await expectListed(page, 7);
    await button(page.getByRole('banner'), 'Undo').click();
    await expect(page.getByRole('button', { name: 'Start a book' })).toBeVisible();
  });

  await test.step('a new book opens in Write on its first entry, ready for a title', async () => {
    await page.getByRole('button', { name: 'Start a book' }).click();
    await giveName(page, 'Fenwold');
    await expect(textBox(page, 'Title')).toBeFocused();
    await page.keyboard.type('The mill');
    await expect(outline(page).getByRole('treeitem')).toHaveText(['The mill']);
    await expect(page.getByRole('banner')).toContainText('Fenwold');
  });
});

test('if the code that draws the page cannot be fetched, it says so', async ({ page }) => {
  await page.route('**/shell-*.js', (route) => route.abort());
  await page.reload();
  await expect(page.locator('body')).toContainText('Lorebench could not be loaded');
});
