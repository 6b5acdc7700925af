import { expect } from '@playwright/test';
import { card, row } from './support/cards';
import { confirmImport, file, pickFiles, preview } from './support/files';
import { chooseFromMenu, expectListed, folderRow, saved, test, titles } from './support/page';

const keyOf = (name) => `\uf000folder:${name}`;
const folder = (name, parent) => row(name, [keyOf(name)], '', { mode: 'folder', folder: keyOf(parent) });
const member = (title, parent) => row(title, [title], `About ${title}.`, { folder: keyOf(parent) });

const WARNINGS = { Orphan: /parent folder is missing/, Hen: /inside itself/, Egg: /inside itself/ };

test('orphans and cycles show at the top level with a warning, and no entry is lost', async ({ page }) => {
  const rows = [
    folder('Orphan', 'Gone'),
    folder('Hen', 'Egg'),
    folder('Egg', 'Hen'),
    member('Foundling', 'Orphan'),
    member('Feather', 'Hen'),
    member('Yolk', 'Egg'),
    member('Stray', 'Gone'),
  ];
  await pickFiles(page, file('tangle.json', card(rows)));
  await expect(preview(page)).toContainText(/top level/);
  await confirmImport(page);
  await saved(page);
  await page.reload();

  await expect(titles(page)).toHaveText(['Foundling', 'Feather', 'Yolk', 'Stray']);
  for (const [name, warning] of Object.entries(WARNINGS)) {
    await expect(folderRow(page, name)).toHaveAttribute('aria-level', '1');
    await expect(folderRow(page, name).getByRole('img', { name: warning })).toBeVisible();
    await folderRow(page, name).click();
    await expectListed(page, 1);
  }

  await chooseFromMenu(page, 'Actions for Hen', 'Move to the top level');
  await expect(folderRow(page, 'Egg')).toHaveAttribute('aria-level', '2');
  await expect(page.getByRole('img', { name: WARNINGS.Hen })).toHaveCount(0);
});
