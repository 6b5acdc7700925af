import { expect } from '@playwright/test';
import { card, LORE, row } from './support/cards';
import { confirmImport, file, importFiles, pickFiles, preview } from './support/files';
import {
  button,
  choice,
  chooseFromMenu,
  openEntry,
  openSample,
  rewriteContent,
  saved,
  startBook,
  test,
  textBox,
} from './support/page';
import { banner, content, downloadBackup, downloaded, openHistory } from './support/storage';

test('an update offers to undo none of the author’s work, and chooses no book unless a name matches', async ({
  page,
}) => {
  await importFiles(page, file('maren.json', card()));
  await openEntry(page, 'Ferry');
  await rewriteContent(page, 'My own words.');

  await pickFiles(page, file('other.csv', 'Title,Content\nEel,Long.'));
  await preview(page).getByText('Update a book').click();
  await expect(choice(preview(page), 'Book to update')).toHaveValue('');
  await expect(button(preview(page), 'Import')).toBeDisabled();
  await button(preview(page), 'Cancel').click();

  await pickFiles(page, file('newer.json', card([...LORE, row('Eels', ['eel'], 'Long.', { id: 9 })])));
  await preview(page).getByText('Update a book').click();
  await expect(preview(page).getByRole('list', { name: 'Differences' }).getByRole('listitem')).toHaveText([
    /^From the file · 1/,
    /^Eels/,
  ]);
  await confirmImport(page);
  await openEntry(page, 'Eels');
  await openEntry(page, 'Ferry');
  await expect(content(page)).toHaveText('My own words.');
});

test('while the browser may erase work that no backup holds, the top bar offers one', async ({ page }) => {
  const answerAlways = (answer) =>
    (navigator.storage.persist = navigator.storage.persisted = async () => answer);
  const risk = button(page.getByRole('banner'), 'The browser may erase your work. Back up');
  await page.evaluate(`void (${answerAlways})(false)`);
  await expect(risk).toBeHidden();
  await openSample(page);
  await saved(page);
  await expect(risk).toBeHidden();
  await rewriteContent(page, 'My own');
  await downloaded(page, () => risk.click());
  await expect(risk).toBeHidden();
  await rewriteContent(page, 'More');
  await expect(risk).toBeVisible();

  await saved(page);
  await page.addInitScript(answerAlways, true);
  await page.reload();
  await expect(content(page)).toHaveText('More');
  await expect(risk).toBeHidden();
});

test('a tab keeps its unsent message as it takes over, and notices when the editing tab closes', async ({
  page,
  context,
}) => {
  await startBook(page);
  await saved(page);
  const second = await context.newPage();
  await second.goto('./');
  await textBox(second, 'Message').fill('From the second');
  await textBox(page, 'Message').fill('From the first');
  await button(banner(second), 'Edit here').click();
  await saved(second);
  await expect(textBox(second, 'Message')).toHaveValue('From the second');
  await rewriteContent(second, 'Last words');
  await textBox(second, 'Message').fill('Again from the second');
  await saved(second);

  await expect(banner(page)).toContainText('Another tab has taken over');
  await second.close();
  await expect(banner(page)).toContainText('The tab that was editing has closed');
  await button(banner(page), 'Edit here').click();
  await expect(content(page)).toHaveText('Last words');
  await expect(textBox(page, 'Message')).toHaveValue('From the first');
});

test('undoing the restore of a backup takes its items out of the bin', async ({ page }) => {
  const items = page.getByRole('list', { name: 'Bin', exact: true }).getByRole('listitem');
  await startBook(page);
  await chooseFromMenu(page, 'Entry actions', 'Delete');
  await importFiles(page, file('backup.zip', await downloadBackup(page)));
  await openHistory(page, 'Bin');
  await expect(items).toHaveCount(2);
  await button(page.getByRole('banner'), 'Undo').click();
  await chooseFromMenu(page, 'More', 'Bin…');
  await expect(page.getByRole('dialog').getByRole('listitem')).toHaveCount(1);
});
