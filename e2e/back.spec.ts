import { expect } from '@playwright/test';
import {
  button,
  chooseFromMenu,
  chooseLayout,
  editor,
  expectListed,
  grid,
  onBook,
  openEntry,
  openSample,
  outline,
  outlineRow,
  saved,
  sidebar,
  test,
  textBox,
} from './support/page';

const dialogs = (page) => page.getByRole('dialog');
const showPane = (page, name) => button(page.getByRole('navigation', { name: 'Panes' }), name).click();
const back = (page) => page.evaluate(() => history.back());

async function expectBackCloses(page, opened) {
  await expect(opened).toBeVisible();
  await back(page);
  await expect(opened).toBeHidden();
  await expect(page.getByRole('heading', { level: 1 })).toBeAttached();
  await expect(page.locator('body :focus')).toBeVisible();
}

async function expectBackLeaves(page) {
  await back(page);
  await expect(page).toHaveURL('about:blank');
}

test('Back closes a menu, a flyout, a dialog, a layout and an entry, and only then leaves', async ({
  page,
}) => {
  await openSample(page);
  await openEntry(page, 'Eel Market');
  for (const opener of ['More', 'Columns', 'Export', 'Search or run a command']) {
    await button(page, opener).click();
    await expectBackCloses(page, dialogs(page));
    await expect(button(page, opener)).toBeFocused();
    await expect(textBox(page, 'Title')).toHaveValue('Eel Market');
  }

  // What was closed in another way takes no press of Back, and is not opened again.
  await chooseFromMenu(page, 'More', 'Bin…');
  await button(dialogs(page), 'Close').click();
  await chooseLayout(page, 'Write');
  await expect(grid(page)).toBeHidden();
  await expectBackCloses(page, outline(page));
  await back(page);
  await expect(textBox(page, 'Title')).toHaveValue('The Green Light');
  await expect(grid(page)).toBeVisible();

  await grid(page).press('ArrowDown');
  await page.keyboard.press('Control+f');
  await expectBackCloses(page, textBox(page, 'Find'));
  await expect(textBox(page, 'Title')).not.toHaveValue('The Green Light');
  await back(page);
  await expect(textBox(page, 'Title')).toHaveValue('The Green Light');
  await expectBackCloses(page, editor(page));
  await expectBackLeaves(page);
});

test('Back closes one dialog at a time, on the first screen too', async ({ page }) => {
  await button(page, 'paste text').click();
  await expectBackCloses(page, dialogs(page));
  await openSample(page);
  await onBook(page, 'Saltmere Gazetteer', 'Duplicate book');
  await onBook(page, 'Saltmere Gazetteer (copy)', 'Delete book');
  await saved(page);
  await chooseFromMenu(page, 'More', 'Bin…');
  await dialogs(page)
    .getByRole('button', { name: /^Empty/ })
    .click();
  await expectBackCloses(page, page.getByRole('dialog', { name: 'Delete for good?' }));
  await expectBackCloses(page, page.getByRole('dialog', { name: 'Bin' }));
  await expectListed(page, 25);
});

test('on a phone, Back closes each pane, also one that a later visit starts in', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 800 });
  await page.getByRole('button', { name: 'Open the sample' }).click();
  await outlineRow(page, 'The Green Light').click();
  await showPane(page, 'Test');
  await showPane(page, 'Sidebar');
  await button(page, 'Actions for the book Saltmere Gazetteer').click();
  await expectBackCloses(page, page.getByRole('menu'));
  await expectBackCloses(page, sidebar(page));
  await expectBackCloses(page, textBox(page, 'Message'));
  await expectBackCloses(page, editor(page));
  await expect(outline(page)).toBeVisible();
  await page.goForward();
  await expect(editor(page)).toBeVisible();
  await saved(page);

  await page.goto('about:blank');
  await page.goto('./');
  await expect(editor(page)).toBeVisible();
  await button(page, 'More').click();
  await page.reload();
  await expectBackCloses(page, editor(page));
  await showPane(page, 'Test');
  await showPane(page, 'Book');
  await expectBackLeaves(page);
});
