import { expect } from '@playwright/test';
import { strToU8, zipSync } from 'fflate';
import { card, row } from './support/cards';
import { downloadExport, exportDialog, file, importFiles } from './support/files';
import { button, openEntry, rewriteContent, test, textBox } from './support/page';
import { importWorld, say } from './support/tester';

test.use({ sharesPage: true });

test('a card’s report folds away what is only about other apps', async ({ page }) => {
  const extensions = { sticky: 3, cooldown: 2, delay: 4, group: 'weather', probability: 5 };
  await importWorld(page, [row('Tide', ['tide'], 'High.', { extensions })]);
  await button(page, 'Export').click();
  await exportDialog(page).getByRole('radio', { name: 'Character Card V3 (PNG)' }).check();
  const fold = exportDialog(page).getByRole('button', { name: /^In other apps only/ });
  const point = exportDialog(page).getByRole('listitem').filter({ hasText: 'Sticky' });
  await expect(fold).toContainText('RisuAI');
  await expect(point).toBeHidden();
  await fold.click();
  await button(point, 'Show entry').click();
  await button(point, 'Tide').click();
  await expect(textBox(page, 'Content')).toHaveText('High.');
});

test('a saved test names the file that Export offers in place of an edited CHARX', async ({ page }) => {
  const members = { 'module.risum': Uint8Array.of(111, 0, 1), 'card.json': strToU8(JSON.stringify(card())) };
  await importFiles(page, file('maren.charx', zipSync(members)));
  await openEntry(page, 'Ferry');
  await rewriteContent(page, 'It has sunk.');
  await button(page, 'Export').click();
  await exportDialog(page).getByText('delete its entries').waitFor();
  const { name } = await downloadExport(page);
  expect(name).toMatch(/\.json$/);

  await say(page, 'We ride for the harbour.');
  await button(page, 'Save as test').click();
  await button(page.getByRole('dialog'), 'Save').click();
  await button(page, 'Export all…').click();
  await page.getByRole('dialog').getByText('Beside the books’ files').click();
  await expect(page.getByRole('textbox', { name: /^Path to/ })).toHaveValue(name);
});
