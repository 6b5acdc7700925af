import { expect, test as base } from '@playwright/test';
import { emptyContext, emptyOut } from './kept-context';
import { expectNoErrors, leaveUsedPage, noteErrors, takeUsedPage } from './used-page';

/** For a test that tampers with the page or needs a first visit, in a file whose other tests share one. */
export const OWN_PAGE = { tag: '@own-page' };

/**
 * Playwright's `test`, in a new tab with empty storage, and failing on any error that the page leaves uncaught. With
 * `sharesPage`, a test goes on in the page of the one before it, whose changes are undone. Each must also pass alone.
 */
export const unopened = base.extend({
  sharesPage: [false, { option: true }],
  context: async ({ browser, viewport, isMobile, locale, serviceWorkers, sharesPage }, use, testInfo) => {
    const shares = sharesPage && !testInfo.tags.includes(OWN_PAGE.tag);
    const page =
      (await takeUsedPage(shares ? testInfo.file : undefined)) ??
      (await newTab(await emptyContext(browser, { viewport, isMobile, locale, serviceWorkers })));
    let loads = page.url() === 'about:blank' ? 0 : 1;
    page.on('domcontentloaded', () => loads++);
    await use(page.context());
    const isReusable =
      testInfo.status === 'passed' && loads === 1 && page.viewportSize().width === viewport.width;
    if (shares && isReusable) leaveUsedPage(testInfo.file, page);
    else await emptyOut(page.context());
  },
  page: async ({ context }, use) => {
    const [, page] = context.pages();
    await use(page);
    expectNoErrors(page, 'in this test');
  },
});

/** The same, opened on the first screen. */
export const test = unopened.extend({
  page: async ({ page }, use) => {
    if (page.url() === 'about:blank') await page.goto('./');
    await use(page);
  },
});

async function newTab(context) {
  const page = await context.newPage();
  noteErrors(page);
  // Playwright can answer only the older file picker, which is the one that Firefox and Safari have.
  await page.addInitScript(() => delete window.showOpenFilePicker);
  return page;
}

export const button = (within, name) => within.getByRole('button', { name, exact: true });
export const textBox = (within, name) => within.getByRole('textbox', { name, exact: true });
export const choice = (within, name) => within.getByRole('combobox', { name, exact: true });

export const grid = (page) => page.getByRole('grid', { name: 'Entries', exact: true });
/** What has the focus while the keys go to the table. */
export const gridKeyboard = (page) => textBox(grid(page), 'Table');
export const titles = (page) => grid(page).locator('[data-column=title]');
export const entryRow = (page, title) =>
  grid(page)
    .getByRole('row')
    .filter({ has: page.locator('[data-column=title]').getByText(title, { exact: true }) });
export const cell = (page, title, column) => entryRow(page, title).locator(`[data-column=${column}]`);
export const editor = (page) => page.getByRole('region', { name: 'Entry', exact: true });
export const sidebar = (page) => page.getByRole('navigation', { name: 'Sidebar' });
export const outline = (page) => page.getByRole('tree', { name: 'Outline' });
export const outlineRow = (page, title) => outline(page).getByText(title, { exact: true });
export const folderRow = (page, name) =>
  page.getByRole('treegrid', { name: 'Folders' }).getByRole('row', { name, exact: true });

/** For the waits that most tests have. A locator's own assertions describe the whole page at each look that fails, which is slow. */
export const soon = (read) => expect.poll(read, { intervals: [50, 100, 100, 200] });

export const expectListed = (page, count) =>
  soon(() => grid(page).getAttribute('aria-rowcount')).toBe(String(count + 1));

export const saved = (page) => expect(page.getByRole('status', { name: 'Save state' })).toHaveText('Saved');

export const openEntry = (page, title) => cell(page, title, 'title').click();

/** By keyboard, since `fill` sets a selection that CodeMirror may overwrite before the text arrives. */
export async function rewriteContent(page, text) {
  await textBox(page, 'Content').press('ControlOrMeta+a');
  await (text ? page.keyboard.insertText(text) : page.keyboard.press('Backspace'));
}

export async function chooseFromMenu(page, menu, action) {
  await button(page, menu).click();
  await page.getByRole('menuitem', { name: action, exact: true }).click();
}

export const libraryPage = (page) => page.locator('.library');
export const works = (page) => page.getByRole('list', { name: 'Cards and books' }).getByRole('listitem');

/** The tiles that have a name, or a book of that name. */
export const work = (page, name) =>
  works(page).filter({
    has: page.getByTitle(name, { exact: true }).or(page.locator(`[title$=" · ${name}"]`)),
  });

export async function showLibrary(page) {
  const link = button(page.getByRole('banner'), 'Library');
  await link.or(libraryPage(page)).waitFor();
  if (await link.isVisible()) await link.click();
  await libraryPage(page).waitFor();
}

export async function openWork(page, name) {
  await showLibrary(page);
  await work(page, name).getByRole('button').first().click();
}

/** `what` is a book, a world, a character or a persona. */
export async function addToLibrary(page, what, name) {
  await showLibrary(page);
  await chooseFromMenu(page, 'New', `New ${what}`);
  await giveName(page, name);
  if (what === 'book' || what === 'world') await takeNewBookToTable(page);
}

/** From the open book's name, or from a tile if the library is on the screen. */
export const onBook = (page, title, action) => chooseFromMenu(page, `Actions for the book ${title}`, action);

export async function giveName(page, name) {
  await textBox(page.getByRole('dialog'), 'Name').fill(name);
  await page.keyboard.press('Enter');
  await page.getByRole('dialog').waitFor({ state: 'hidden' });
}

export const chooseLayout = (page, name) =>
  page.getByRole('radiogroup', { name: 'Layout' }).getByText(name, { exact: true }).click();

/** Leaves it in Table, also on a phone, where it opens in Write. */
export async function openSample(page) {
  await page.getByRole('button', { name: 'Open the sample' }).click();
  if (page.viewportSize().width < 960) await chooseLayout(page, 'Table');
  await expectListed(page, 25);
}

/** A new book opens in Write. */
async function takeNewBookToTable(page) {
  await outline(page).waitFor();
  await chooseLayout(page, 'Table');
  await expectListed(page, 1);
}

/** From the first screen. The book is in Table, and has one empty entry, which is open. */
export async function startBook(page, name = 'My lorebook') {
  await page.getByRole('button', { name: 'Start a book' }).click();
  await giveName(page, name);
  await takeNewBookToTable(page);
}

export const PHONE = { viewport: { width: 390, height: 780 }, hasTouch: true, isMobile: true };
