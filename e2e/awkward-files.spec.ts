import { createMultibyteEncoder } from '@exodus/bytes/multi-byte.js';
import { expect } from '@playwright/test';
import { confirmImport, file, importFiles, pickFiles, preview } from './support/files';
import { chooseFromMenu, folderRow, giveName, saved, test, titles } from './support/page';

test.use({ sharesPage: true });

test('a table in a legacy encoding is read, and the preview names the encoding', async ({ page }) => {
  const table = 'Title,Keys,Content\r\n灯塔,灯塔,灯塔的看守人每天晚上都会点亮那盏灯。\r\n';
  await pickFiles(page, file('lore.csv', createMultibyteEncoder('gbk')(table)));
  await expect(preview(page)).toContainText('Table · read as GBK');
  await confirmImport(page);
  await expect(titles(page)).toHaveText(['灯塔']);
});

/** Only the folders in view are drawn. */
async function lastFolder(page, name) {
  await folderRow(page, 'f1').press('End');
  await expect(folderRow(page, name)).toBeInViewport();
  return folderRow(page, name);
}

test('a folder made below the last level shows beside its parent, and the book still opens', async ({
  page,
}) => {
  const path = Array.from({ length: 200 }, (_, level) => `f${level + 1}`).join('/');
  await importFiles(page, file('deep.csv', `Title,Keys,Content,Folder\nEel,eel,Long.,${path}\n`));
  await (await lastFolder(page, 'f200')).hover();
  await chooseFromMenu(page, 'Actions for f200', 'New folder inside');
  await giveName(page, 'Deeper');
  await saved(page);
  await page.reload();
  await expect(titles(page)).toHaveText(['Eel']);
  const deeper = await lastFolder(page, 'Deeper');
  await expect(deeper).toHaveAttribute('aria-level', '200');
  await expect(deeper.getByRole('img', { name: /more than 200 levels deep/ })).toBeVisible();
});
