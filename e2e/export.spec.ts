import { expect } from '@playwright/test';
import { strToU8, zipSync } from 'fflate';
import { card, cardIn, chunksOf, LORE, png, row, world } from './support/cards';
import { downloadExport, exportDialog, file, importFiles, pickFiles, preview } from './support/files';
import { button, choice, openEntry, openSample, rewriteContent, test, textBox } from './support/page';

test.use({ sharesPage: true });

async function openExport(page, target) {
  await button(page, 'Export').click();
  if (target) await exportDialog(page).getByRole('radio', { name: target, exact: true }).check();
}

async function editFerry(page) {
  await openEntry(page, 'Ferry');
  await rewriteContent(page, 'It has sunk.');
}

const EDITED = LORE.with(1, { ...LORE[1], content: 'It has sunk.' });

test('an edited book goes back into its card’s own PNG, linked, and with nothing else changed', async ({
  page,
}) => {
  const original = file('maren.png', png({ ccv3: card() }));
  await importFiles(page, original);
  await editFerry(page);
  await openExport(page);
  const { name, buffer } = await downloadExport(page);
  expect(name).toBe('Maren.png');
  const expected = card(EDITED);
  expect(cardIn(buffer, 'ccv3')).toEqual({
    ...expected,
    data: { ...expected.data, extensions: { world: 'Maren’s secrets' } },
  });
  expect(chunksOf(buffer, 'IDAT')).toEqual(chunksOf(original.buffer, 'IDAT'));
});

test('the report names what the target ignores, and leads to the entries', async ({ page }) => {
  await importFiles(
    page,
    file(
      'world.json',
      world('Coast', [LORE[0], row('Tide', ['tide'], 'High.', { extensions: { sticky: 3 } })]),
    ),
  );
  await openExport(page, 'Agnai memory book');
  const point = exportDialog(page).getByRole('listitem').filter({ hasText: 'Sticky' });
  await button(point, 'Show entry').click();
  await button(point, 'Tide').click();
  await expect(textBox(page, 'Content')).toHaveText('High.');
});

test('an undo behind the dialog reaches the file, and closes the dialog if it takes the book', async ({
  page,
}) => {
  const undo = button(page.getByRole('status', { name: 'Notice' }), 'Undo');
  await importFiles(page, file('world.json', world('Coast')));
  await openExport(page);
  await expect(exportDialog(page)).toContainText('3 entries');
  await undo.click();
  await expect(exportDialog(page)).toBeHidden();

  await importFiles(page, file('world.json', world('Coast')));
  await openEntry(page, 'Ferry');
  await page.keyboard.press('Delete');
  await openExport(page);
  await expect(exportDialog(page)).toContainText('2 entries');
  await undo.click();
  await expect(exportDialog(page)).toContainText('3 entries');
  expect(JSON.parse(String((await downloadExport(page)).buffer))).toEqual(world('Coast'));
});

test('the sample is exported', async ({ page }) => {
  await openSample(page);

  await test.step('a clean copy carries nothing of Lorebench’s', async () => {
    await openExport(page, 'SillyTavern world');
    expect(String((await downloadExport(page)).buffer)).toContain('"lorebench"');
    await openExport(page, 'SillyTavern world');
    await exportDialog(page).getByRole('checkbox', { name: 'Clean copy' }).check();
    expect(String((await downloadExport(page)).buffer)).not.toContain('"lorebench"');
  });

  await test.step('a book that has been through a spreadsheet differs only where it was edited', async () => {
    await openExport(page, 'Table (CSV)');
    const table = await downloadExport(page);
    await pickFiles(page, file(table.name, String(table.buffer).replace(' the ', ' yonder ')));
    await expect(preview(page).locator('ins')).toHaveText(['yonder']);
    await expect(preview(page)).toContainText('From the file · 1');
  });
});

test('a book goes into another card, or into a new one with a chosen picture', async ({ page }) => {
  await importFiles(
    page,
    file('coast.json', world('Coast', [LORE[2]])),
    file('maren.png', png({ ccv3: card() })),
  );
  await openExport(page, 'Character Card V2 (JSON)');
  await choice(exportDialog(page), 'Put the book into').selectOption('Maren');
  expect(JSON.parse((await downloadExport(page)).buffer).data).toMatchObject({
    description: 'A ferrywoman.',
    character_book: { entries: [{ content: 'It burns green.' }] },
  });

  await openExport(page, 'Character Card V3 (PNG)');
  const into = choice(exportDialog(page), 'Put the book into');
  await expect(into.locator(':checked')).toHaveText('Maren');
  await into.selectOption('A new card');
  const choosePicture = async (picture) => {
    const chooser = page.waitForEvent('filechooser');
    await button(exportDialog(page), 'Choose a picture…').click();
    await (await chooser).setFiles(picture);
  };
  await choosePicture(file('notes.png', 'Not a picture.'));
  await expect(exportDialog(page).getByRole('alert')).toContainText('not a picture');
  await choosePicture(
    file('photo.jpg', await page.screenshot({ type: 'jpeg', clip: { x: 0, y: 0, width: 30, height: 20 } })),
  );
  await expect(exportDialog(page).getByRole('img', { name: 'The chosen picture' })).toBeVisible();
  const { buffer } = await downloadExport(page);
  expect(cardIn(buffer, 'ccv3').data.name).toBe('Coast');
  expect(chunksOf(buffer, 'IHDR')[0].readUInt32BE(0)).toBe(30);
});

test('a CHARX whose picture is not a PNG keeps it as a PNG card', async ({ page }) => {
  const photo = await page.screenshot({ type: 'jpeg', clip: { x: 0, y: 0, width: 30, height: 20 } });
  const json = card();
  json.data.assets = [{ type: 'icon', name: 'main', ext: 'jpg', uri: 'embeded://main.jpg' }];
  await importFiles(
    page,
    file('maren.charx', zipSync({ 'main.jpg': photo, 'card.json': strToU8(JSON.stringify(json)) })),
  );
  await openExport(page, 'Character Card V2 (PNG)');
  expect(chunksOf((await downloadExport(page)).buffer, 'IHDR')[0].readUInt32BE(0)).toBe(30);
});

test('macros that the target will not run are rewritten, with the texts that both apps give', async ({
  page,
}) => {
  const rows = [
    row('Wound', ['wound'], '{{if {{.hp > 5}}}}Well.{{else}}Hurt.{{/if}}'),
    row('Clock', ['clock'], 'Hour {{.hour++}}'),
  ];
  await importFiles(page, file('world.json', world('Coast', rows)));
  await openExport(page, 'RisuAI lorebook');
  const point = exportDialog(page).getByRole('listitem').filter({ hasText: 'does not run some macros' });
  await expect(button(point, 'Show 2')).toBeVisible();
  await button(point, 'Rewrite for RisuAI…').click();
  const dialog = page.getByRole('dialog', { name: 'Rewrite macros for RisuAI' });
  await expect(dialog.getByRole('cell')).toHaveText(['hp = 0', 'Hurt.', 'hp = 6', 'Well.']);
  await expect(dialog).toContainText('1 entry has a macro with no exact counterpart');
  await button(dialog, 'Rewrite 1 entry').click();
  await expect(button(point, 'Show entry')).toBeVisible();
  const { data } = JSON.parse((await downloadExport(page)).buffer.toString());
  expect(data.map(({ content }) => content)).toEqual([
    '{{#when {{? {{getvar::hp}}>5}}}}Well.{{:else}}Hurt.{{/when}}',
    'Hour {{.hour++}}',
  ]);
});
