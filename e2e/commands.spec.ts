import { expect } from '@playwright/test';
import { violations } from './support/accessibility';
import { row, world } from './support/cards';
import { file, importFiles } from './support/files';
import {
  button,
  choice,
  chooseFromMenu,
  expectListed,
  folderRow,
  openEntry,
  openSample,
  OWN_PAGE,
  saved,
  sidebar,
  test,
  textBox,
} from './support/page';

test.use({ sharesPage: true });

test.beforeEach(({ page }) => openSample(page));

const PALETTE = 'Search or run a command';
const expectOpen = (page, title) => expect(textBox(page, 'Title')).toHaveValue(title);
const option = (page, name) => page.getByRole('option', { name });

async function ask(page, text) {
  await page.keyboard.press('Control+k');
  await choice(page, PALETTE).fill(text);
}

async function run(page, text) {
  await ask(page, text);
  await page.keyboard.press('Enter');
  await expect(choice(page, PALETTE)).toBeHidden();
}

test('the palette runs commands, and goes to entries, folders and views', async ({ page }) => {
  await run(page, 'guild netters');
  await expectOpen(page, 'The Netters’ Guild');
  await run(page, 'innkeeper');
  await expectOpen(page, 'Widow Pell');
  await run(page, 'inland');
  await expectListed(page, 4);
  await run(page, 'new entry');
  await expect(textBox(page, 'Title')).toBeFocused();
  await expectListed(page, 5);
  await run(page, 'settings');
  await expect(page.getByRole('heading', { name: /settings/i }).first()).toBeVisible();

  await button(page, PALETTE).click();
  await expect(option(page, /^Undo/)).toBeVisible();
  await expect(option(page, /^Redo/)).toBeHidden();
  await page.keyboard.type('theme');
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Enter');
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
});

test('the palette searches the text of books that are not open', async ({ page }) => {
  await importFiles(
    page,
    file('far.json', world('Far shores', [row('Isle', ['isle'], 'No Кракен lives here.')])),
  );
  await expectListed(page, 1);
  await run(page, 'saltmere gazetteer');
  await saved(page);
  await page.reload();
  await expectListed(page, 25);

  await ask(page, 'кракен');
  await option(page, 'Isle Far shores No Кракен lives here.').click();
  await expectOpen(page, 'Isle');
  await ask(page, 'lamp');
  await option(page, 'List every hit for “lamp”').click();
  await expect(page.getByRole('list', { name: 'Hits' })).toContainText('Eel Market');
  await ask(page, 'zzzz');
  await expect(page.getByRole('dialog')).toContainText('Nothing has that in it');
});

test('the help sheet and the palette', async ({ page }) => {
  await test.step('the help sheet lists the commands and the table’s keys', async () => {
    await chooseFromMenu(page, 'More', 'Commands and shortcuts');
    const help = page.getByRole('dialog', { name: 'Commands and shortcuts' });
    for (const line of ['New entryAlt N', 'Fill downCtrl D', 'Switch on or offSpace'])
      await expect(help).toContainText(line);
    await page.keyboard.press('Escape');
    await expect(help).toBeHidden();
    await textBox(page, 'Content').press('F1');
    await expect(help).toBeVisible();
  });

  await test.step('the palette has the focus before the next key can reach the entry', async () => {
    await page.keyboard.press('Escape');
    await expect(page.getByRole('dialog')).toBeHidden();
    await ask(page, '');
    await page.keyboard.press('Escape');
    const focused = await textBox(page, 'Content').evaluate(async (box) => {
      box.focus();
      box.dispatchEvent(
        new KeyboardEvent('keydown', { key: 'k', code: 'KeyK', ctrlKey: true, bubbles: true }),
      );
      // As many turns as React takes, all within the key's own task.
      for (let turn = 0; turn < 10; turn++) await Promise.resolve();
      return document.activeElement.ariaLabel;
    });
    expect(focused).toBe(PALETTE);
  });

  await test.step('the palette, the help sheet and the hits pass the accessibility checks', async () => {
    await page.keyboard.press('Escape');
    const expectSound = async () => expect(await violations(page)).toEqual([]);
    await sidebar(page).getByText('Find and replace').click();
    await textBox(page, 'Find').fill('the');
    await textBox(page, 'Replace with').fill('a');
    await expect(page.getByRole('insertion').first()).toHaveText('a');
    await expectSound();
    await ask(page, 'ma');
    await expect(option(page, /^List every hit/)).toBeAttached();
    await expectSound();
    await page.keyboard.press('Escape');
    await page.keyboard.press('F1');
    await expect(page.getByRole('heading', { name: 'In the table' })).toBeVisible();
    await expectSound();
  });
});

test('the browser’s history and addresses', OWN_PAGE, async ({ page }) => {
  await test.step('Back and Forward go by jumps, and a walk down the table is one stop', async () => {
    await expectOpen(page, 'The Green Light');
    await openEntry(page, 'Tide calendar');
    for (let step = 0; step < 6; step++) await page.keyboard.press('ArrowDown');
    await expectOpen(page, 'Old Customs House');
    await folderRow(page, 'People').click();
    await expectListed(page, 6);
    await run(page, 'tamsin');
    await expect(page).toHaveTitle('Tamsin Wick · Saltmere Gazetteer · Lorebench');

    await page.goBack();
    await expectOpen(page, 'Old Customs House');
    await page.goBack();
    await expectListed(page, 25);
    await page.goBack();
    await expectOpen(page, 'Tide calendar');
    await page.goBack();
    await expectOpen(page, 'The Green Light');
    await page.goForward();
    await page.goForward();
    await expectOpen(page, 'Old Customs House');
  });

  await test.step('an address opens its entry, and one that leads nowhere says so', async () => {
    await openEntry(page, 'Eel Market');
    await expect(page).toHaveTitle(/^Eel Market/);
    const address = page.url();
    await openEntry(page, 'Drowned Chapel');
    await saved(page);
    await page.goto('about:blank');
    await page.goto(address);
    await expectOpen(page, 'Eel Market');

    await page.goto('./#book=gone');
    await expect(page.getByRole('status', { name: 'Notice' })).toContainText('not in this library');
    await expect(page).toHaveURL(address);
  });
});

test('on a phone, Back returns from an entry to the table', OWN_PAGE, async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 800 });
  await openEntry(page, 'Eel Market');
  await expect(textBox(page, 'Content')).toBeVisible();
  await page.goBack();
  await expect(page.getByRole('grid', { name: 'Entries' })).toBeVisible();
});
