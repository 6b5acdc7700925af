import { expect } from '@playwright/test';
import { violations } from './support/accessibility';
import { row, world } from './support/cards';
import { file, importFiles } from './support/files';
import { button, choice, openSample, rewriteContent, sidebar, test, textBox } from './support/page';

test.use({ sharesPage: true });

const picture = (page) => page.getByRole('group', { name: 'Map of which entries wake which' });
const box = (page, title) => picture(page).getByRole('button', { name: title });
const summary = (page) => page.getByRole('status', { name: 'On the map' });
const litKeys = (page) => picture(page).locator('.map-label[data-look=lit]');
const scope = (page) => choice(page, 'What the map shows');

async function openMap(page, entries) {
  await button(sidebar(page), 'Trigger map').click();
  await expect(summary(page)).toHaveText(entries);
}

test('a large book shows a part of itself, which pans, zooms and fills the window', async ({ page }) => {
  const tree = Array.from({ length: 2000 }, (_, n) =>
    row(`Place ${n}`, [`place${n}`], `Near place${2 * n + 1} and place${2 * n + 2}.`),
  );
  await importFiles(page, file('tree.json', world('Tree', tree)));
  await openMap(page, '80 of 2,000 entries');
  const root = picture(page).getByRole('button', { name: 'Place 0' });
  await expect(root).toBeInViewport();
  const before = await root.boundingBox();

  await page.mouse.move(before.x + 10, before.y + 80);
  await page.mouse.down();
  await page.mouse.move(before.x + 10, before.y + 30);
  await page.mouse.up();
  await expect.poll(async () => Math.round(before.y - (await root.boundingBox()).y)).toBe(50);
  await button(page, 'Zoom in').click();
  await expect.poll(async () => (await root.boundingBox()).width).toBeGreaterThan(before.width * 1.2);

  await button(page, 'Fill the window').click();
  await expect
    .poll(async () => (await picture(page).boundingBox())?.width)
    .toBeGreaterThan(page.viewportSize().width - 50);
  await button(page, 'Fit the map').click();
  await expect(picture(page).getByRole('button').last()).toBeInViewport();
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toBeHidden();
});

test.describe('the sample', () => {
  test.beforeEach(async ({ page }) => {
    await openSample(page);
    await openMap(page, '9 entries');
  });

  test('follows the book and the app', async ({ page }) => {
    await test.step('is coloured by folder, and follows the writing', async () => {
      const colourOf = (title) => box(page, title).evaluate((node) => getComputedStyle(node).backgroundColor);
      expect(await colourOf('Drowned Chapel')).toBe(await colourOf('The Tarred Cat'));
      expect(await colourOf('Drowned Chapel')).not.toBe(await colourOf('Brother Osk'));
      await expect(page.getByRole('list', { name: 'Legend' }).getByRole('button')).toHaveText([
        'Coast',
        'People',
      ]);

      await box(page, 'Widow Pell').click();
      await expect(textBox(page, 'Title')).toHaveValue('Widow Pell');
      await rewriteContent(page, 'She owns the causeway.');
      await expect(box(page, 'Heron Causeway')).toBeVisible();
      await expect(picture(page).getByText('causeway', { exact: true })).toBeVisible();
    });

    await test.step('says so when the app has no recursion', async () => {
      await choice(page, 'App').selectOption('agnai');
      await expect(page.getByText('No entry’s content is searched by Agnai')).toBeVisible();
    });
  });

  test('lights the path that the test took', async ({ page }) => {
    await expect(litKeys(page)).toHaveText(['Netters']);
    await textBox(page, 'Message').fill('We take the stair.');
    await page.keyboard.press('Enter');
    await expect(litKeys(page).filter({ hasText: /Tarred Cat|Pell/ })).toHaveCount(2);
    await expect(box(page, 'Widow Pell').getByRole('img', { name: 'Active' })).toBeVisible();

    await scope(page).selectOption('test');
    await expect(litKeys(page).filter({ hasText: 'stair' })).toBeVisible();
    await expect(box(page, 'Drowned Chapel')).toBeHidden();
  });

  test('focuses on an entry’s neighbours, and says what a key can wake', async ({ page }) => {
    await box(page, 'The Tarred Cat').dblclick();
    await expect(picture(page).getByRole('button')).toHaveText([
      'The Tarred Cat',
      'Smugglers’ Stair',
      'Widow Pell',
    ]);

    await textBox(page, 'Try a key').fill('smugglers');
    await expect(
      page.getByText(/“smugglers” · Can wake 3 entries: \d+ tokens\. The budget is 1,961/),
    ).toBeVisible();
    await textBox(page, 'Try a key').fill('dragon');
    await expect(page.getByText('No entry has a key in that text')).toBeVisible();
  });

  test('is accessible', async ({ page }) => {
    await test.step('passes the accessibility checks in both themes and forms', async () => {
      const expectSound = async () => expect(await violations(page, '.view')).toEqual([]);
      await expect(litKeys(page)).toBeVisible();
      await expectSound();
      await page.emulateMedia({ colorScheme: 'dark' });
      await expectSound();
      await page.getByRole('radio', { name: 'List' }).check();
      await expect(page.getByRole('list', { name: 'Triggers' })).toBeVisible();
      await expectSound();
    });

    await test.step('has a list form for the keyboard', async () => {
      await page.getByRole('radio', { name: 'Map' }).check();
      await page.getByRole('radio', { name: 'Map' }).press('ArrowRight');
      const rows = page.getByRole('list', { name: 'Triggers' }).getByRole('listitem');
      await expect(rows.filter({ has: button(page, 'Drowned Chapel') })).toContainText(
        'Wakes: Brother Osk by Osk',
      );
      await button(page, 'Neighbours of Drowned Chapel').press('Enter');
      await expect(rows).toHaveCount(2);
      await page.keyboard.press('Tab');
      await expect(
        page.getByRole('list', { name: 'Triggers' }).locator('..').and(page.locator(':focus-within')),
      ).toBeVisible();
      await button(rows, 'Brother Osk').press('Enter');
      await expect(textBox(page, 'Title')).toHaveValue('Brother Osk');
    });
  });
});
