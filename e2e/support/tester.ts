import { expect } from '@playwright/test';
import { world } from './cards';
import { file, importFiles } from './files';
import { button, choice, soon, textBox } from './page';

export const tester = (page) => page.getByRole('region', { name: 'Test', exact: true });
export const verdict = (page) => page.getByRole('group', { name: 'Verdict' });
export const activeList = (page) => page.getByRole('list', { name: 'Active entries' });
export const nearList = (page) => page.getByRole('list', { name: 'Nearly active' });
export const messages = (page) =>
  page.getByRole('list', { name: 'Messages', exact: true }).getByRole('listitem');

/** In any order. */
export async function expectActive(page, ...titles) {
  const result = page.getByRole('status', { name: 'Test result' });
  await soon(() => result.textContent()).toMatch(new RegExp(`^${titles.length} active`));
  await soon(async () => (await activeList(page).locator('.result-title').allTextContents()).sort()).toEqual(
    titles.sort(),
  );
}

export async function say(page, text, role = undefined) {
  if (role) await choice(page, 'Speaker').selectOption(role);
  await textBox(page, 'Message').fill(text);
  await page.keyboard.press('Enter');
  await expect(messages(page).last()).toContainText([text]);
}

export const chooseApp = (page, app) => choice(tester(page), 'App').selectOption(app);

/** Opens "Test settings" or "Books and cast", does the work there, and closes it. */
export async function inFlyout(page, name, work) {
  await tester(page).getByRole('button', { name }).click();
  const flyout = page.getByRole('dialog', { name });
  await work(flyout);
  await page.keyboard.press('Escape');
  await expect(flyout).toBeHidden();
}

export const openTab = (page, name) => tester(page).getByRole('tab', { name }).click();

export const importWorld = (page, rows, name = 'Coast') =>
  importFiles(page, file(`${name}.json`, world(name, rows)));

export async function applyFix(page, within, label) {
  await button(within.getByRole('list', { name: 'Fixes' }), label).click();
  await expect(page.getByRole('list', { name: 'Fixes' })).toBeHidden();
}
