import { expect } from '@playwright/test';
import { card, row } from './support/cards';
import { downloadExport, file, importFiles } from './support/files';
import { button, chooseFromMenu, openEntry, rewriteContent, test, textBox } from './support/page';
import { chooseApp, expectActive, say } from './support/tester';

test.use({ sharesPage: true });

const DEBT = '{{if {{.debt > 0}}}}They hunt {{usr}}.{{else}}All is calm.{{/if}} {{getvar::gold}}';
const TIDY = { id: 'a', scriptName: 'Tidy', findRegex: '/\\*/g', replaceString: '', placement: [2], own: 1 };

async function importCard(page) {
  const maren = card([row('Harbour', ['harbour'], DEBT, { id: 1 })]);
  const data = { ...maren.data, first_mes: '{{setvar::debt::40}}Hi.', extensions: { regex_scripts: [TIDY] } };
  await page.goto('/');
  await importFiles(page, file('maren.json', JSON.stringify({ ...maren, data })));
}

test('macros are marked, matched and completed, and a variable is renamed', async ({ page }) => {
  await importCard(page);
  await openEntry(page, 'Harbour');
  const content = textBox(page, 'Content');
  const help = page.getByRole('note', { name: 'Macro help' });
  await expect(content.locator('.syntax-ignored')).toHaveText(['{{usr}}']);

  await content.getByText('{{/if}}').click();
  await expect(content.locator('.syntax-matched')).toHaveText([
    '{{if {{.debt > 0}}}}',
    '{{else}}',
    '{{/if}}',
  ]);
  await expect(help).toContainText('Ends {{if {{.debt > 0}}}}.');

  await page.keyboard.press('ControlOrMeta+Shift+Backslash');
  await expect(help).not.toContainText('Ends');

  await content.getByText('{{.debt > 0}}', { exact: true }).click();
  await button(help, 'Rename variable…').click();
  const dialog = page.getByRole('dialog', { name: 'Rename variable' });
  await textBox(dialog, 'New name').fill('what I owe');
  await expect(dialog).toContainText('could not read that name in {{.debt > 0}}');
  await expect(button(dialog, 'Rename')).toBeDisabled();
  await textBox(dialog, 'New name').fill('gold');
  await expect(dialog).toContainText('The two will become one variable');
  await textBox(dialog, 'New name').fill('owed');
  await page.keyboard.press('Enter');
  await expect(page.getByText('Renamed “debt” to “owed” in 2 places.')).toBeVisible();
  await expect(content).toHaveText(DEBT.replace('debt', 'owed'));
  await expect(content).toBeFocused();
  await page.keyboard.press('ControlOrMeta+z');
  await expect(content).toHaveText(DEBT);

  await rewriteContent(page, '');
  await page.keyboard.type('{{getv');
  await page.getByRole('option', { name: 'getvar', exact: true }).click();
  await page.keyboard.type('d');
  await page.getByRole('option', { name: /^debt/ }).click();
  await expect(content).toHaveText('{{getvar::debt}}');

  await rewriteContent(page, '{{#when::var::debt}}{{.debt}}');
  await chooseApp(page, 'risuai');
  await expect(content.locator('.syntax-faulty')).toHaveText(['{{#when::var::debt}}']);
  await expect(content.locator('.syntax-ignored')).toHaveText(['{{.debt}}']);
});

test('a regex script is written and tried, and reaches the test and the card', async ({ page }) => {
  await importCard(page);
  await button(page, 'Regex scripts').click();
  await button(page, 'Add a script').click();
  await textBox(page, 'Name').fill('Quay');
  const outcome = page.getByRole('status', { name: 'What the script makes of it' });
  await textBox(page, 'Try it on').fill(`The quay ${'a'.repeat(60)}!`);
  await textBox(page, 'Pattern').fill('(');
  await expect(outcome).toContainText('The pattern is not valid');
  await textBox(page, 'Pattern').fill('(a+)+$');
  await expect(outcome).toContainText('took too long', { timeout: 15_000 });
  await textBox(page, 'Pattern').fill('/quay/g');
  await textBox(page, 'Replace with').fill('harbour{{setvar::place::$0}}');
  await expect(outcome).toContainText('The harbour aaa');
  await expect(outcome).toContainText('Sets the variable “place” to “quay”.');

  await page.getByRole('checkbox', { name: 'Runs on the user’s messages' }).check();
  await say(page, 'To the quay.');
  await expectActive(page, 'Harbour');
  await page.getByRole('switch', { name: '“Quay” is on' }).click();
  await expectActive(page);

  await chooseFromMenu(page, 'Actions for the script Quay', 'Move up');
  await button(page.getByRole('banner'), 'Export').click();
  const { buffer } = await downloadExport(page);
  expect(JSON.parse(buffer.toString()).data.extensions.regex_scripts).toEqual([
    expect.objectContaining({ scriptName: 'Quay', findRegex: '/quay/g', placement: [1, 2], disabled: true }),
    TIDY,
  ]);
});
