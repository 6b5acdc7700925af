import { expect } from '@playwright/test';
import { strToU8, unzipSync, zipSync } from 'fflate';
import { card, cardIn, png } from './support/cards';
import {
  confirmImport,
  downloadExport,
  exportDialog,
  file,
  importFiles,
  pickFiles,
  preview,
} from './support/files';
import {
  button,
  chooseFromMenu,
  openEntry,
  openWork,
  rewriteContent,
  saved,
  showLibrary,
  sidebar,
  test,
} from './support/page';

test.use({ sharesPage: true });

const openExport = (page) => button(page.getByRole('banner'), 'Export').click();
const exportedCard = async (page) => cardIn((await downloadExport(page)).buffer, 'ccv3').data;

async function editFerry(page, text) {
  await openEntry(page, 'Ferry');
  await rewriteContent(page, text);
}

test('an unlinked card is a problem with a fix, and cannot go back once its character is deleted', async ({
  page,
}) => {
  await importFiles(page, file('maren.png', png({ ccv3: card() })));
  await saved(page);
  await page.reload();
  await sidebar(page)
    .getByRole('button', { name: /^Problems/ })
    .click();
  await button(page, 'Link the card').click();
  await expect(button(page, 'Link the card')).toBeHidden();
  await openExport(page);
  await expect(exportDialog(page)).toContainText('The card is linked to its book');
  await expect(exportDialog(page)).not.toContainText('old lore');
  expect((await exportedCard(page)).extensions).toEqual({ world: 'Maren’s secrets' });

  await showLibrary(page);
  await chooseFromMenu(page, 'Actions for the character Maren', 'Delete character, keeping its books');
  await openWork(page, 'Maren’s secrets');
  await openExport(page);
  await expect(exportDialog(page)).toContainText('restore it from the bin');
  await expect(exportDialog(page).getByRole('radio', { name: /^As it came/ })).toBeHidden();
});

test('a changed book is offered a new name or the world file, each time that it changes', async ({
  page,
}) => {
  await importFiles(page, file('maren.png', png({ ccv3: card() })));
  await editFerry(page, 'It has sunk.');
  await openExport(page);
  await expect(exportDialog(page)).toContainText('Import Card Lore');
  await button(exportDialog(page), 'Rename the book to “Maren’s secrets 2”').click();
  await expect(exportDialog(page).getByRole('heading', { name: 'Maren’s secrets 2' })).toBeFocused();
  await expect(exportDialog(page)).toContainText('linked to its book, “Maren’s secrets 2”');
  await expect(exportDialog(page)).not.toContainText('Import Card Lore');
  expect(await exportedCard(page)).toMatchObject({
    extensions: { world: 'Maren’s secrets 2' },
    character_book: { name: 'Maren’s secrets 2' },
  });

  await editFerry(page, 'It was raised.');
  await openExport(page);
  await expect(button(exportDialog(page), 'Rename the book to “Maren’s secrets 3”')).toBeVisible();
  await button(exportDialog(page), 'Export the world file instead').click();
  expect((await downloadExport(page)).name).toBe('Maren’s secrets 2.json');
});

test('a CHARX with scripts says its limit at import, and after an edit offers the file that keeps them', async ({
  page,
}) => {
  const module = new Uint8Array([111, 0, 1, 2, 3]);
  const members = { 'module.risum': module, 'card.json': strToU8(JSON.stringify(card())) };
  await pickFiles(page, file('maren.charx', zipSync(members)));
  await expect(preview(page).getByText(/PNG or JSON has no such limit/)).toBeVisible();
  await confirmImport(page);
  await openExport(page);
  expect(unzipSync((await downloadExport(page)).buffer)['module.risum']).toEqual(module);

  await editFerry(page, 'It has sunk.');
  await openExport(page);
  await expect(exportDialog(page)).toContainText('delete its entries, and import this file');
  const lorebook = JSON.parse((await downloadExport(page)).buffer);
  expect([lorebook.type, lorebook.data[1].content]).toEqual(['risu', 'It has sunk.']);

  await openExport(page);
  await exportDialog(page).getByText('delete its entries').waitFor();
  await exportDialog(page)
    .getByRole('radio', { name: /^As it came/ })
    .check();
  await expect(button(exportDialog(page), 'Download without the module')).toBeVisible();
  expect(Object.keys(unzipSync((await downloadExport(page)).buffer))).toEqual(['card.json']);
});
