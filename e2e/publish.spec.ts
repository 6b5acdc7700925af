import { readFile } from 'node:fs/promises';
import { expect } from '@playwright/test';
import { cardIn, chunksOf, png } from './support/cards';
import { file } from './support/files';
import {
  button,
  chooseFromMenu,
  expectListed,
  giveName,
  openSample,
  rewriteContent,
  saved,
  test,
  textBox,
} from './support/page';

const PLACES = [
  'Quay',
  'Chapel',
  'Market',
  'Lighthouse',
  'Marsh',
  'Tavern',
  'Bridge',
  'Mill',
  'Orchard',
  'Ferry',
];

const publishing = (page) => page.getByRole('dialog', { name: /^Publish/ });

async function write(page, name, text) {
  await textBox(page, name).click();
  await page.keyboard.insertText(text);
}

/** The file that a click gives. It stays in the test's output, to be tried in the real app. */
async function downloaded(page, control) {
  const [download] = await Promise.all([page.waitForEvent('download'), control.click()]);
  const path = test.info().outputPath(download.suggestedFilename());
  await download.saveAs(path);
  return { name: download.suggestedFilename(), bytes: await readFile(path) };
}

test('a blank library becomes a published card, which an edit and two clicks publish again', async ({
  page,
}) => {
  await page.getByRole('button', { name: 'New card' }).click();
  await button(page, 'Publish').click();
  await expect(publishing(page)).toContainText('The card has no name');
  await page.keyboard.press('Escape');
  await textBox(page, 'Name').fill('Maren');
  const choosing = page.waitForEvent('filechooser');
  await button(page, 'Choose or drop a picture').click();
  await (await choosing).setFiles(file('maren.png', png()));
  await write(page, 'Description', 'A ferrywoman.');
  await write(page, 'Greeting', 'Mind the step.');
  await button(page, 'Add a greeting').click();
  await write(page, 'Alternate greeting 1', 'The tide is turning.');
  await button(page, 'Add lore').click();
  for (const place of PLACES) {
    if (place !== PLACES[0]) await page.keyboard.press('Alt+n');
    await expect(textBox(page, 'Title')).toBeFocused();
    await page.keyboard.insertText(place);
    await page.keyboard.press('Enter');
    await page.keyboard.insertText(place.toLowerCase());
    await page.keyboard.press('Enter');
    await write(page, 'Content', `The ${place.toLowerCase()} closes at dusk.`);
  }

  await button(page, 'Publish').click();
  await expect(textBox(page, 'Notes for players')).toHaveValue('First release, with 10 entries of lore.');
  const first = await downloaded(page, button(publishing(page), 'Publish'));
  expect(first.name).toBe('Maren v1.0.png');
  expect(chunksOf(first.bytes, 'IDAT')).toEqual(chunksOf(png(), 'IDAT'));
  const { data } = cardIn(first.bytes, 'ccv3');
  expect(data).toMatchObject({
    first_mes: 'Mind the step.',
    alternate_greetings: ['The tide is turning.'],
    character_version: '1.0',
    character_book: {
      name: data.extensions.world,
      entries: PLACES.map((place) => ({ keys: [place.toLowerCase()] })),
    },
  });

  await rewriteContent(page, 'The ferry now runs all night.');
  await button(page, 'Publish').click();
  await expect(textBox(page, 'Notes for players')).toHaveValue('Rewritten lore: Ferry.');
  const second = cardIn((await downloaded(page, button(publishing(page), 'Publish'))).bytes, 'ccv3').data;
  expect(second.extensions.world).toBe(data.extensions.world.replace(/v1\.0$/, 'v1.1'));
  expect([second.character_version, second.character_book.entries[9].content]).toEqual([
    '1.1',
    'The ferry now runs all night.',
  ]);

  await saved(page);
  await page.reload();
  await expect(button(page, 'Publish')).toBeVisible();
  await chooseFromMenu(page, 'More', 'Releases…');
  expect((await downloaded(page, button(page, 'Download Maren v1.0.png'))).bytes).toEqual(first.bytes);
  await button(page, 'Compare with now').last().click();
  await expect(page.getByRole('dialog', { name: 'Changes since 1.0' }).locator('ins').last()).toContainText(
    'night',
  );
});

test('a recipe, a template and selected text each make entries', async ({ page }) => {
  await openSample(page);
  await button(page, 'New from recipe…').click();
  await page.getByRole('radio', { name: 'A secret that unlocks' }).check();
  await button(page, 'Add to the book').dblclick();
  await expect(textBox(page, 'Title')).toHaveValue('A secret that unlocks');

  await chooseFromMenu(page, 'Entry actions', 'Save as template…');
  await giveName(page, 'My secret');
  await button(page, 'New from recipe…').click();
  await page.getByRole('radio', { name: 'My secret' }).check();
  await button(page, 'Add to the book').click();
  await expect(textBox(page, 'Title')).toBeFocused();

  await rewriteContent(page, 'Ask Osk');
  for (let letter = 0; letter < 3; letter++) await page.keyboard.press('Shift+ArrowLeft');
  await button(page, 'New entry from selection').click();
  await expect(textBox(page, 'Title')).toHaveValue('Osk');

  const message = page.locator('.message-text').last();
  await message.selectText();
  await button(page, 'New entry from selection').click();
  await expect(textBox(page, 'Content')).toHaveText(await message.innerText());
  await expectListed(page, 29);
});
