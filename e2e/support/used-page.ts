// Starting the page and its workers is half of a short test's cost, so the tests of one file can take turns on a page.
import { expect, type Page } from '@playwright/test';
import { emptyOut } from './kept-context';

const uncaught = new WeakMap<Page, string[]>();

export function noteErrors(page: Page): void {
  uncaught.set(page, []);
  page.on('pageerror', (error) => uncaught.get(page).push(error.message));
}

export function expectNoErrors(page: Page, when: string): void {
  expect(uncaught.get(page), `Errors that the page left uncaught ${when}`).toEqual([]);
}

let left: { file: string; page: Page } | undefined;

/** Closes what is open and undoes every change, as an author would. Says whether that led back to the first screen. */
async function rewind(page: Page): Promise<boolean> {
  while ((await page.locator('[role=dialog], [role=menu]').count()) > 0) await page.keyboard.press('Escape');
  const inAnotherTab = page.locator('.tester [role=tab][aria-selected=false]:first-child');
  if (await inAnotherTab.isVisible()) await inAnotherTab.click();
  await page.keyboard.press('Alt+2');
  const undo = page.locator('.top-bar [aria-label=Undo]');
  while (await undo.isEnabled()) await undo.press('Enter');
  for (const dismiss of await page.locator('.toast [aria-label=Dismiss]').all()) await dismiss.press('Enter');
  expectNoErrors(page, 'as the last test was undone');
  return page.locator('.welcome').isVisible();
}

/** The page that the last test left, on its first screen, if that test was in this file. */
export async function takeUsedPage(file: string | undefined): Promise<Page | undefined> {
  const used = left;
  left = undefined;
  if (used && used.file === file && (await rewind(used.page))) return used.page;
  if (used) await emptyOut(used.page.context());
  return undefined;
}

export function leaveUsedPage(file: string, page: Page): void {
  left = { file, page };
}
