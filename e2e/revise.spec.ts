import { expect } from '@playwright/test';
import { card } from './support/cards';
import { file, importFiles } from './support/files';
import {
  button,
  choice,
  chooseLayout,
  openEntry,
  rewriteContent,
  saved,
  test,
  textBox,
} from './support/page';
import { say } from './support/tester';

test('a chatbot’s answer is merged after an edit and a reload, with one undo', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await importFiles(page, file('maren.json', card()));
  await say(page, 'We ride for the lighthouse.');
  await button(page, 'Save as test').click();
  await button(page.getByRole('dialog'), 'Save').click();
  await page.getByRole('checkbox', { name: 'Choose all listed entries' }).check();
  await button(page, 'Revise with my own model').click();
  await choice(page, 'Task').selectOption('own');
  await textBox(page, 'What to do').fill('Make it colder.');
  await button(page, 'Copy the request').click();
  await expect(page.getByText(/^Last copied/)).toBeVisible();
  const request = await page.evaluate(() => navigator.clipboard.readText());
  const [harbour, , lighthouse] = JSON.parse(/```json([^`]*)```/.exec(request)[1]);

  await chooseLayout(page, 'Table');
  await openEntry(page, 'Harbour');
  await rewriteContent(page, `${harbour.content} Gulls stay.`);
  await saved(page);
  await chooseLayout(page, 'Improve');
  await page.reload();
  await textBox(page, 'Paste the answer').fill(`Gladly!\n\`\`\`json\n[
    {“id”: “${harbour.id}”, “content”: “Brr. ${harbour.content}”, “enabled”: false,},
    {"id": "${lighthouse.id}", "keys": ["beacon"]},
    {"id": "new", "title": "Ice Road", "content": "It leads to`);
  await button(page, 'Review the changes').click();
  const dialog = page.getByRole('dialog');
  await expect(dialog.getByRole('list', { name: 'Left out' }).getByRole('listitem')).toHaveText([
    'Only part of these came: Ice Road.',
    '“Harbour”: you did not ask to change On.',
  ]);
  const rows = dialog.getByRole('list', { name: 'Differences' }).getByRole('listitem');
  await expect(rows.filter({ hasText: 'Brr' })).toContainText(/\d+ → \d+ tokens/);
  await button(rows.filter({ hasText: 'would fail' }), 'Skip Lighthouse: Keys').click();
  await expect(dialog.locator('.dialog-foot')).toContainText('Your saved test still passes');
  await button(dialog, 'Merge').click();

  await chooseLayout(page, 'Table');
  await openEntry(page, 'Harbour');
  await expect(textBox(page, 'Content')).toHaveText(`Brr. ${harbour.content} Gulls stay.`);
  await page.keyboard.press('Control+z');
  await expect(textBox(page, 'Content')).toHaveText(`${harbour.content} Gulls stay.`);
});
