import { expect } from '@playwright/test';
import { row, world } from './support/cards';
import { exportedEntries, file, importFiles } from './support/files';
import { button, cell, expectListed, openSample, saved, sidebar, test, textBox } from './support/page';

test.use({ sharesPage: true });

const totals = (page) => page.getByRole('status', { name: 'Hits found' });
const hits = (page) => page.getByRole('list', { name: 'Hits' });
const box = (page, name) => page.getByRole('checkbox', { name, exact: true });
const notice = (page) => page.getByRole('status', { name: 'Notice' });

async function find(page, text, replacement = '') {
  await page.keyboard.press('Control+f');
  await textBox(page, 'Find').fill(text);
  await textBox(page, 'Replace with').fill(replacement);
}

async function exportedTexts(page) {
  return (await exportedEntries(page)).map(({ comment, key, content }) => [comment, key, content]);
}

test('hits in the sample are replaced', async ({ page }) => {
  await openSample(page);

  await test.step('an unticked hit is left as it is, and stays unticked', async () => {
    await find(page, 'Netters', 'Trawlers');
    await expect(totals(page)).toHaveText('4 hits in 3 entries');
    const kept = hits(page).getByRole('checkbox', { name: /say that it counts the drowned/ });
    await kept.uncheck();
    await box(page, 'All hits in Saltmere Harbour').uncheck();
    await button(page, 'Replace 2').click();
    await expect(totals(page)).toHaveText('2 hits in 2 entries');
    await expect(kept).not.toBeChecked();
    await expect(button(page, 'Replace')).toBeDisabled();
    await sidebar(page).getByText('All entries').click();
    await expect(cell(page, 'The Trawlers’ Guild', 'keys')).toContainText('Trawlers');
  });

  await test.step('a pattern’s groups go into the replacement, and a faulty one says why', async () => {
    await find(page, '(Widow|Brother) (\\w+', '$2 the $1');
    await box(page, 'Pattern').check();
    await expect(page.getByRole('alert')).toHaveText('The pattern is not valid: Unterminated group.');
    await textBox(page, 'Find').fill('(Widow|Brother) (\\w+)');
    await expect(hits(page).getByRole('insertion').first()).toHaveText('Osk the Brother');
    await textBox(page, 'Replace with').press('Enter');
    await expect(notice(page)).toContainText('Replaced');
    await sidebar(page).getByText('People').click();
    await expect(cell(page, 'Pell the Widow', 'title')).toBeVisible();
  });
});

test('looks in the chosen entries, the book or the library, and opens a hit', async ({ page }) => {
  await importFiles(
    page,
    file('far.json', world('Far', [row('Rivals', ['rival'], 'One.\r\nTwo.\r\nThe Netters owe them.')])),
  );
  await page.keyboard.press('Control+k');
  await page.getByRole('option', { name: 'Open the sample' }).click();
  await expectListed(page, 25);
  await saved(page);
  await page.reload();
  await cell(page, 'Saltmere Harbour', 'title').click();
  await cell(page, 'Drowned Chapel', 'title').click({ modifiers: ['Shift'] });
  await find(page, 'netters');
  await expect(page.getByRole('radio', { name: '3 chosen entries' })).toBeChecked();
  await expect(totals(page)).toHaveText('2 hits in 2 entries');
  await button(hits(page), 'The Green Light').click();
  await expect(textBox(page, 'Title')).toHaveValue('The Green Light');
  await expect(totals(page)).toHaveText('2 hits in 2 entries');
  await page.getByRole('radio', { name: 'This book' }).check();
  await expect(totals(page)).toHaveText('4 hits in 3 entries');
  await box(page, 'Keys').uncheck();
  await box(page, 'Titles').uncheck();
  await page.getByRole('radio', { name: 'Whole library' }).check();
  await expect(totals(page)).toHaveText('3 hits in 3 entries');

  await button(hits(page), 'Rivals').click();
  await expect(textBox(page, 'Content')).toBeFocused();
  await expect.poll(() => page.evaluate(() => getSelection().toString())).toBe('Netters');
  await page.keyboard.type('Guild');
  await expect(totals(page)).toHaveText('2 hits in 2 entries');
});

test('a runaway pattern is stopped, and the next search works', async ({ page }) => {
  await importFiles(
    page,
    file('slow.json', world('Slow', [row('Scream', ['scream'], `${'a'.repeat(60)}!`)])),
  );
  await expectListed(page, 1);
  await find(page, '(a+)+$');
  await box(page, 'Pattern').check();
  await expect(page.getByRole('alert')).toContainText('took too long');
  await textBox(page, 'Find').fill('a+!');
  await expect(totals(page)).toHaveText('1 hit in 1 entry');
  await box(page, 'Pattern').uncheck();
});

test('a character is renamed in 200 entries within five steps, and one undo takes it back', async ({
  page,
}) => {
  const tales = (name) =>
    Array.from({ length: 200 }, (_, n) => [
      `${name}, day ${n}`,
      [name.toLowerCase(), 'Marenport'],
      `${name}’s boat left Marenport. “${name.toUpperCase()}!”`,
    ]);
  await importFiles(
    page,
    file(
      'tales.json',
      world(
        'Tales',
        tales('Maren').map((tale) => row(...tale)),
      ),
    ),
  );
  await expectListed(page, 200);

  await page.keyboard.press('Control+h');
  await page.keyboard.type('Maren\n');
  await page.keyboard.type('Isolde');
  await expect(totals(page)).toHaveText('800 hits in 200 entries');
  await expect(page.getByText('Left alone: 400 inside longer words.')).toBeVisible();
  expect(await hits(page).getByRole('listitem').count()).toBeLessThan(60);
  await page.keyboard.press('Enter');
  await expect(notice(page)).toContainText('Replaced 800 hits in 200 entries');
  await expect(totals(page)).toHaveText('0 hits in 0 entries');

  await page.keyboard.press('Control+z');
  await expect(totals(page)).toHaveText('800 hits in 200 entries');
  expect(await exportedTexts(page)).toEqual(tales('Maren'));
  await button(page.getByRole('banner'), 'Redo').click();
  await saved(page);
  await page.reload();
  expect(await exportedTexts(page)).toEqual(tales('Isolde'));
});
