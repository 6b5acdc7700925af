import { expect, type Locator, type Page } from '@playwright/test';
import { row, world } from './support/cards';
import { exportedEntries, file, importFiles } from './support/files';
import {
  button,
  chooseFromMenu,
  expectListed,
  openEntry,
  openSample,
  sidebar,
  test,
  textBox,
} from './support/page';

test.use({ sharesPage: true });

const notice = (page: Page): Locator => page.getByRole('status', { name: 'Notice' });
const summary = (page: Page): Locator => page.getByRole('status', { name: 'Problems found' });
const openProblems = (page: Page): Promise<void> =>
  sidebar(page)
    .getByRole('button', { name: /^Problems/ })
    .click();

/** With a pause in which the page can change under the pointer, as a hand's has. */
async function slowDoubleClick(page: Page, target: Locator, changed: () => Promise<void>): Promise<void> {
  await target.click();
  await changed();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
}

test('a replacement is made once, and leaves out what was unticked before the options changed', async ({
  page,
}) => {
  await importFiles(
    page,
    file('one.json', world('One', [row('Maren', ['keeper'], 'Maren rows. Maren sings.')])),
  );
  await expectListed(page, 1);
  await page.keyboard.press('Control+f');
  await textBox(page, 'Find').fill('Maren');
  await textBox(page, 'Replace with').fill('Maren Vale');
  await page.getByRole('list', { name: 'Hits' }).getByRole('checkbox').last().uncheck();
  await page.getByRole('checkbox', { name: 'Titles' }).uncheck();
  await button(page, 'Replace 1').dblclick();
  await expect(notice(page)).toContainText('Replaced 1 hit');
  await expect(button(page, 'Replace')).toBeDisabled();
  await textBox(page, 'Replace with').press('Enter');
  expect(await exportedEntries(page)).toMatchObject([
    { comment: 'Maren', content: 'Maren Vale rows. Maren sings.' },
  ]);
});

test('a double click ignores one problem, and a guess is not among the safe fixes', async ({ page }) => {
  const pleas = ['lord', 'lady', 'liege'].map((whom) => row(whom, [`Yes, my ${whom}`], `Said to a ${whom}.`));
  await importFiles(page, file('pleas.json', world('Pleas', pleas)));
  await openProblems(page);
  await expect(button(page, 'Fix all that are safe (0)')).toBeDisabled();
  const twoLeft = (): Promise<void> => expect(summary(page)).toHaveText('2 warnings for SillyTavern');
  await slowDoubleClick(page, button(page, 'Ignore').first(), twoLeft);
  await twoLeft();
  await button(page.getByRole('banner'), 'Undo').click();
  await expect(summary(page)).toHaveText('3 warnings for SillyTavern');
});

test('a double click removes one key', async ({ page }) => {
  await importFiles(page, file('bay.json', world('Bay', [row('Bay', ['bay1', 'bay2', 'bay3'], 'Calm.')])));
  await openEntry(page, 'Bay');
  await button(page, 'Remove bay1').dblclick();
  expect(await exportedEntries(page)).toMatchObject([{ key: ['bay2', 'bay3'] }]);
});

test('the map draws every link of a runaway, whose fix ends it and says what it did to the test', async ({
  page,
}) => {
  const names = Array.from({ length: 14 }, (_, n) => `link${n}`);
  const web = names.map((name) => row(name, [name], `${name} knows ${names.join(' ')}.`));
  await importFiles(page, file('web.json', world('Web', web)));
  await button(sidebar(page), 'Trigger map').click();
  const strokes = (): Promise<number> =>
    page
      .locator('.map-content > svg path')
      .evaluateAll((paths) => paths.flatMap((path) => path.getAttribute('d')?.match(/C/g) ?? []).length);
  await expect.poll(strokes).toBe(14 * 13);

  await textBox(page, 'Message').fill('link0');
  await page.keyboard.press('Enter');
  await openProblems(page);
  await page.getByRole('button', { name: /^Stop the busiest/ }).dblclick();
  await expect(notice(page)).toContainText(
    /Fixed 1 problem\. In SillyTavern the test loses .*\. It uses .* tokens, down from/,
  );
  await expect(summary(page)).toHaveText('No problems for SillyTavern');
});

test('deleting a folder that is off says that its entries stay off', async ({ page }) => {
  await openSample(page);
  await chooseFromMenu(page, 'Actions for People', 'Switch off');
  const before = await exportedEntries(page, 'SillyTavern world');
  await chooseFromMenu(page, 'Actions for People', 'Delete, keeping its entries');
  await expect(notice(page)).toContainText('stay switched off');
  const offIn = (entries: typeof before): string[] =>
    entries.filter(({ disable }) => disable).map(({ comment }) => comment);
  expect(offIn(before)).toContain('Widow Pell');
  expect(offIn(await exportedEntries(page, 'SillyTavern world'))).toEqual(offIn(before));
});
