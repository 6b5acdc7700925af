import { expect } from '@playwright/test';
import { violations } from './support/accessibility';
import { row, world } from './support/cards';
import { downloadExport, file, importFiles } from './support/files';
import {
  button,
  choice,
  editor,
  entryRow,
  openEntry,
  openSample,
  rewriteContent,
  saved,
  sidebar,
  test,
  textBox,
} from './support/page';

test.use({ sharesPage: true });

const FLAWED = world('Flawed', [
  row('Harbour', ['harbour'], '@@Activate\nIt freezes in winter.'),
  row('Ferry', ['ferry', 'Ferry'], 'It leaves at dusk.'),
  row('Lighthouse', ['/light(house/i'], 'It burns green.'),
  row('Chapel', [], 'Its bell still rings.'),
  row('Market', ['market'], 'It opens before dawn.'),
]);

const summary = (page) => page.getByRole('status', { name: 'Problems found' });
const problemsRow = (page) => sidebar(page).getByRole('button', { name: /^Problems/ });
const problem = (page, title) =>
  page
    .getByRole('list', { name: /^(Ignored p|P)roblems$/ })
    .getByRole('listitem')
    .filter({ has: button(page, title) });
const ownProblems = (page) => editor(page).getByRole('list', { name: 'Problems of this entry' });

async function openFlawed(page) {
  await importFiles(page, file('flawed.json', FLAWED));
  await problemsRow(page).click();
  await expect(summary(page)).toHaveText('1 error and 3 warnings for SillyTavern');
}

test('the sample’s problems', async ({ page }) => {
  await openSample(page);

  await test.step('the sample is sound, and its problems follow the chosen app', async () => {
    await problemsRow(page).click();
    await expect(summary(page)).toHaveText('No problems for SillyTavern');
    await choice(page, 'App').selectOption('agnai');
    await expect(summary(page)).toHaveText(/warnings for Agnai$/);
    await expect(
      problem(page, 'The Green Light').getByText('Agnai ignores the setting “Sticky”.'),
    ).toBeVisible();
  });

  await test.step('a problem shows as it is typed, in the editor, the table and the sidebar, and goes with its fix', async () => {
    await choice(page, 'App').selectOption('sillytavern');
    await sidebar(page).getByText('All entries').click();
    await openEntry(page, 'Eel Market');
    await rewriteContent(page, '@@Activate\nHeld before dawn.');
    await expect(ownProblems(page)).toContainText('A decorator’s name is in small letters');
    await expect(entryRow(page, 'Eel Market').getByRole('img', { name: /small letters/ })).toBeVisible();
    await expect(problemsRow(page)).toHaveText('Problems 1');

    await button(page, 'Change it to @@activate').click();
    await expect(textBox(page, 'Content')).toContainText('@@activate');
    await expect(page.getByRole('status', { name: 'Notice' })).toContainText('Eel Market: Fixed 1 problem.');
    await expect(ownProblems(page)).toBeHidden();
    await expect(problemsRow(page)).toHaveText('Problems');
  });
});

test('fixing all makes only the safe fixes, in one undo step', async ({ page }) => {
  await openFlawed(page);
  await button(page, 'Fix all that are safe (2)').click();
  await expect(summary(page)).toHaveText('1 error and 1 warning for SillyTavern');
  await button(problem(page, 'Chapel'), 'Chapel').click();
  await expect(textBox(page, 'Title')).toHaveValue('Chapel');

  await textBox(page, 'Message').fill('We walk to the docks.');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('list', { name: 'Active entries' })).toContainText('Harbour');
  await button(page, 'Undo').first().click();
  await button(page, 'Undo').first().click();
  await expect(summary(page)).toHaveText('1 error and 3 warnings for SillyTavern');
});

test('the list of problems is accessible', async ({ page }) => {
  await openFlawed(page);

  await test.step('the problems pass the accessibility checks', async () => {
    await button(problem(page, 'Chapel'), 'Chapel').click();
    await expect(ownProblems(page)).toBeVisible();
    expect(await violations(page, 'main')).toEqual([]);
  });

  await test.step('a fix by keyboard keeps the focus in the list', async () => {
    await button(problem(page, 'Chapel'), 'Use the title as its key').press('Enter');
    await expect(summary(page)).toHaveText('1 error and 2 warnings for SillyTavern');
    await expect(page.locator('.problems-body:focus-within')).toBeVisible();
  });
});

test('a runaway leads to its cascade on the map', async ({ page }) => {
  const ring = Array.from({ length: 14 }, (_, n) =>
    row(`Link ${n}`, [`link${n}`], `Next is link${(n + 1) % 14}.`),
  );
  await importFiles(page, file('ring.json', world('Ring', ring)));
  await problemsRow(page).click();
  await expect(page.getByText('14 of them wake one another in a loop')).toBeVisible();
  await button(page, 'Show on the map').click();
  await expect(page.getByRole('status', { name: 'On the map' })).toHaveText('14 entries');
});

test('an ignored problem stays so after a reload, leaves the file alone, and can be shown again', async ({
  page,
}) => {
  await openFlawed(page);
  await button(problem(page, 'Lighthouse'), 'Ignore').click();
  await expect(summary(page)).toHaveText('3 warnings for SillyTavern');
  await page.keyboard.press('ControlOrMeta+z');
  await expect(summary(page)).toHaveText('1 error and 3 warnings for SillyTavern');
  await page.keyboard.press('ControlOrMeta+Shift+z');
  await button(page, 'Ignore this kind: Repeated key').click();
  await saved(page);
  await page.reload();
  await expect(summary(page)).toHaveText('2 warnings for SillyTavern');

  await button(page, 'Export').click();
  expect(JSON.parse(String((await downloadExport(page)).buffer))).toEqual(FLAWED);
  await expect(page.getByRole('dialog')).toBeHidden();

  await page.getByText('Ignored (2)').click();
  await button(problem(page, 'Lighthouse'), 'Show again').click();
  await button(page, 'Show all again: Repeated key').click();
  await expect(summary(page)).toHaveText('1 error and 3 warnings for SillyTavern');
  await expect(problem(page, 'Ferry')).toBeVisible();
});
