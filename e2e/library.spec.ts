import { expect } from '@playwright/test';
import { strToU8, unzipSync, zipSync } from 'fflate';
import { card, cardIn, chunksOf, png, world } from './support/cards';
import { downloadExport, exportDialog, file, importFiles } from './support/files';
import {
  button,
  choice,
  editor,
  expectListed,
  openEntry,
  saved,
  showLibrary,
  sidebar,
  test,
  works,
} from './support/page';
import { tester } from './support/tester';

function marenBy(creator, tags = []) {
  const made = card();
  return file(`${creator}.png`, png({ ccv3: { ...made, data: { ...made.data, creator, tags } } }));
}

test('the library', async ({ page }) => {
  await importFiles(page, marenBy('Zoë', ['sea']), marenBy('Ann'), file('coast.json', world('Coast')));
  await expect(sidebar(page)).not.toContainText('Coast');
  await showLibrary(page);
  const filter = page.getByLabel('Filter by name, tag or creator');

  await test.step('namesakes are told apart, and can be sorted and filtered', async () => {
    await choice(page, 'Sort by').selectOption('Creator');
    await expect(works(page)).toHaveText([/^Maren.*by Ann Ann.png/, /^Maren.*by Zoë Zoë.png/, /^Coast/]);
    await expect(works(page).locator('img')).toHaveCount(2);
    await filter.fill('sea');
    await expect(works(page)).toHaveText([/by Zoë/]);
  });

  await test.step('Back returns from a book to the same list, and a reload stays in the library', async () => {
    await works(page).getByRole('button').first().click();
    await expectListed(page, 3);
    await page.goBack();
    await expect(works(page)).toHaveText([/by Zoë/]);
    await saved(page);
    await page.reload();
    await expect(works(page)).toHaveCount(3);
  });

  await test.step('many are exported as one zip', async () => {
    await works(page).first().getByRole('checkbox').check();
    await button(page, 'Choose all 3').click();
    await button(page, 'Export…').click();
    const files = unzipSync((await downloadExport(page)).buffer);
    expect(Object.keys(files)).toEqual(['Maren.png', 'Maren (2).png', 'Coast.json']);
    expect(cardIn(Buffer.from(files['Maren (2).png']), 'ccv3').data.creator).toBe('Zoë');
  });

  await test.step('with all deleted, the backups and the bin are still there', async () => {
    await button(page, 'Delete').click();
    await expect(page.getByText('Nothing here yet')).toBeVisible();
    await page.getByRole('button', { name: /^Backups/ }).click();
    await button(page.getByRole('dialog', { name: 'Backup and storage' }), 'Close')
      .first()
      .click();
    await page.getByRole('button', { name: /^Bin/ }).click();
    await page.getByRole('button', { name: /^Restore all/ }).click();
    await button(page.getByRole('dialog'), 'Close').click();
    await expect(works(page)).toHaveText([/^Maren 3 entries/, /^Maren 3 entries/, /^Coast/]);
  });
});

test('only my apps', async ({ page }) => {
  await page.getByRole('checkbox', { name: 'SillyTavern' }).check();
  await importFiles(page, file('maren.charx', zipSync({ 'card.json': strToU8(JSON.stringify(card())) })));
  const option = (name) => exportDialog(page).getByRole('radio', { name, exact: true });

  await test.step('a CHARX is tested as RisuAI', async () => {
    await expect(choice(tester(page), 'App')).toHaveValue('risuai');
    await openEntry(page, 'Ferry');
    await expect(editor(page)).not.toContainText('DiceFrame');
  });

  await test.step('Export starts from my app, and then from last time’s format and picture', async () => {
    const photo = await page.screenshot({ clip: { x: 0, y: 0, width: 30, height: 20 } });
    await button(page, 'Export').click();
    await expect(option('For SillyTavern')).toBeChecked();
    await expect(option('Agnai memory book')).toBeHidden();
    await button(exportDialog(page), 'Other formats').click();
    await option('Character Card V2 (PNG)').check();
    const chooser = page.waitForEvent('filechooser');
    await button(exportDialog(page), 'Choose a picture…').click();
    await (await chooser).setFiles(file('photo.png', photo));
    await expect(exportDialog(page).getByRole('img', { name: 'The chosen picture' })).toBeVisible();
    await downloadExport(page);
    await saved(page);
    await page.reload();
    await button(page, 'Export').click();
    await expect(option('Character Card V2 (PNG)')).toBeChecked();
    expect(chunksOf((await downloadExport(page)).buffer, 'IHDR')[0].readUInt32BE(0)).toBe(30);
  });
});
