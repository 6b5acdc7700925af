import { expect } from '@playwright/test';
import { card, cardIn, chunksOf, png } from './support/cards';
import { downloadExport, file, importFiles } from './support/files';
import { button, chooseFromMenu, saved, sidebar, test, textBox } from './support/page';

const part = (page, name) => page.locator('.card-page').getByRole('group', { name, exact: true });

async function write(page, name, text) {
  await textBox(page, name).click();
  await page.keyboard.insertText(text);
}

async function exported(page) {
  await button(page.getByRole('banner'), 'Export').click();
  return (await downloadExport(page)).buffer;
}

test('a new card gets a picture, greetings and lore, and goes out whole', async ({ page }) => {
  await page.getByRole('button', { name: 'New card' }).click();
  await expect(textBox(page, 'Name')).toBeFocused();
  await page.keyboard.type('Maren');
  const choosing = page.waitForEvent('filechooser');
  await button(page, 'Choose or drop a picture').click();
  await (await choosing).setFiles(file('maren.png', png()));
  await expect(button(page, 'Replace the picture').locator('img')).toBeVisible();
  await write(page, 'Description', 'Maren rows {{user');
  await expect(part(page, 'Description')).toContainText('has no closing braces');
  await expect(part(page, 'Description')).toContainText(/\d+ tokens/);
  await write(page, 'Greeting', 'Mind the step.');
  await button(page, 'Add a greeting').click();
  await expect(textBox(page, 'Alternate greeting 1')).toBeFocused();
  await page.keyboard.type('The ferry waits.');
  await chooseFromMenu(page, 'Actions for Alternate greeting 1', 'Make it the first');
  await expect(textBox(page, 'Greeting')).toHaveText('The ferry waits.');

  await textBox(page, 'Message').fill('Hello');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('status', { name: 'Test result' })).toBeVisible();

  await saved(page);
  await page.reload();
  const bare = await exported(page);
  expect(chunksOf(bare, 'IDAT')).toEqual(chunksOf(png(), 'IDAT'));
  expect(cardIn(bare, 'ccv3').data).toMatchObject({
    name: 'Maren',
    first_mes: 'The ferry waits.',
    alternate_greetings: ['Mind the step.'],
  });
  expect(cardIn(bare, 'ccv3').data).not.toHaveProperty('character_book');

  await button(page, 'Add lore').dblclick();
  await textBox(page, 'Title').fill('Ferry');
  await textBox(page, 'Keys').fill('ferry');
  await page.keyboard.press('Enter');
  await write(page, 'Content', 'It leaves at dusk.');
  await sidebar(page).getByRole('group', { name: 'Card' }).getByRole('button').click();
  await expect(part(page, 'Greeting')).toContainText('Wakes Ferry');
  await expect(part(page, 'Alternate greeting 1')).toContainText('Wakes no entry');
  expect(cardIn(await exported(page), 'ccv3').data.character_book.entries).toMatchObject([
    { keys: ['ferry'] },
  ]);
});

test('a card without lore is searched, takes a dropped picture, and is restored to what it came as', async ({
  page,
}) => {
  const { character_book: _, ...data } = card().data;
  const original = { ...card(), data: { ...data, system_prompt: 'Be Maren.' } };
  await importFiles(page, file('maren.png', png({ ccv3: original })));
  await expect(textBox(page, 'Description')).toHaveText('A ferrywoman.');

  await page.keyboard.press('Control+f');
  await textBox(page, 'Find').fill('Maren');
  await textBox(page, 'Replace with').fill('Osk');
  await expect(page.getByRole('status', { name: 'Hits found' })).toHaveText('2 hits in 1 card');
  await button(page, 'Replace 2').click();
  await textBox(page, 'Find').fill('Osk');
  await button(page.getByRole('list', { name: 'Hits' }), 'Osk').click();
  await expect(textBox(page, 'System prompt')).toBeFocused();
  await expect(textBox(page, 'System prompt')).toHaveText('Be Osk.');

  const dataTransfer = await page.evaluateHandle(
    (bytes) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], 'new.png'));
      return transfer;
    },
    [...png()],
  );
  await button(page, 'Replace the picture').dispatchEvent('drop', { dataTransfer });
  await expect(page.getByRole('status', { name: 'Notice' })).toContainText('Replaced the picture');

  await chooseFromMenu(page, 'Actions for the card', 'Earlier versions');
  await expect(button(page, 'Restore')).toHaveCount(2);
  await button(page, 'Restore').last().click();
  await page.keyboard.press('Escape');
  await expect(textBox(page, 'Name')).toHaveValue('Maren');
  expect(cardIn(await exported(page), 'ccv3')).toEqual(original);
});
