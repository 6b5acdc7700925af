import { expect } from '@playwright/test';
import {
  button,
  chooseFromMenu,
  expectListed,
  giveName,
  openEntry,
  openSample,
  rewriteContent,
  saved,
  startBook,
  test,
  textBox,
  titles,
} from './support/page';
import { content, openHistory } from './support/storage';
import { messages, say } from './support/tester';

const items = (page, name) => page.getByRole('list', { name, exact: true }).getByRole('listitem');

async function reload(page) {
  await saved(page);
  await page.reload();
}

async function deleteEntry(page, place) {
  const title = await titles(page).nth(place).innerText();
  await openEntry(page, title);
  await chooseFromMenu(page, 'Entry actions', 'Delete');
  return title;
}

test('a new book’s history', async ({ page }) => {
  await startBook(page);

  await test.step('an entry’s versions survive a reload, show the words that changed, and can be restored', async () => {
    await rewriteContent(page, 'The light burns green in a storm.');
    await reload(page);
    await rewriteContent(page, 'The light burns red in a storm.');
    await reload(page);

    await chooseFromMenu(page, 'Entry actions', 'Earlier versions');
    await expect(items(page, 'Versions')).toHaveCount(2);
    const latest = items(page, 'Versions').first();
    await expect(latest.getByRole('deletion')).toHaveText('green');
    await expect(latest.getByRole('insertion')).toHaveText('red');
    await button(latest, 'Restore').click();
    await expect(content(page)).toHaveText('The light burns green in a storm.');
    await expect(items(page, 'Versions')).toHaveCount(3);
  });

  await test.step('a deleted message comes back from the bin after a reload, to its place in the chat', async () => {
    await say(page, 'Who keeps the light?');
    await say(page, 'Nobody does.');
    await chooseFromMenu(page, 'Actions for message 1', 'Delete');
    await reload(page);
    await expect(messages(page)).toHaveCount(1);
    await openHistory(page, 'Bin');
    await expect(items(page, 'Bin')).toHaveText([/User Who keeps the light\?.*Message · from First chat/]);
    await button(items(page, 'Bin'), 'Restore').click();
    await expect(messages(page)).toContainText(['Who keeps the light?', 'Nobody does.']);
  });
});

test('a named checkpoint brings the book back, and leaves an automatic one that takes that back', async ({
  page,
}) => {
  await openSample(page);
  const written = await content(page).textContent();
  await openHistory(page, 'Checkpoints');
  await button(page, 'New checkpoint').click();
  await giveName(page, 'First draft');
  await rewriteContent(page, 'Rewritten.');
  await reload(page);

  async function restoreLatest(name) {
    await openHistory(page, 'Checkpoints');
    await button(items(page, 'Checkpoints').filter({ hasText: name }), 'Restore…').click();
    await expect(items(page, 'Differences')).toHaveText([/Changes back/]);
    await button(page.getByRole('dialog'), 'Restore').click();
  }
  await restoreLatest('First draft');
  await expect(content(page)).toHaveText(written);
  await restoreLatest('Before: Restore a checkpoint');
  await expect(content(page)).toHaveText('Rewritten.');

  await button(
    items(page, 'Checkpoints').filter({ hasText: 'First draft' }),
    'Delete the checkpoint',
  ).click();
  await button(page.getByRole('dialog'), 'Delete for good').click();
  await expect(items(page, 'Checkpoints')).toHaveText([/automatic/, /automatic/]);
});

test('a book in the bin', async ({ page }) => {
  await startBook(page, 'Tides');

  await test.step('a deleted book comes back from the bin, though it was the last', async () => {
    await rewriteContent(page, 'Months of work');
    await chooseFromMenu(page, 'Actions for the book Tides', 'Delete book');
    await reload(page);
    await expect(page.getByRole('button', { name: 'Start a book' })).toBeVisible();
    await chooseFromMenu(page, 'More', 'Bin…');
    await expect(items(page, 'Bin')).toHaveText([/Tides.*Book · 1 entry/]);
    await button(items(page, 'Bin'), 'Restore').click();
    await button(page.getByRole('dialog'), 'Close').click();
    await titles(page).click();
    await expect(content(page)).toHaveText('Months of work');
  });

  await test.step('an entry that was deleted, brought back and deleted with its book goes for good with the book', async () => {
    await chooseFromMenu(page, 'Entry actions', 'Delete');
    await button(page.getByRole('banner'), 'Undo').click();
    await chooseFromMenu(page, 'Actions for the book Tides', 'Delete book');
    await chooseFromMenu(page, 'More', 'Bin…');
    await expect(items(page, 'Bin')).toHaveText([/Tides.*Book · 1 entry/]);
    await button(items(page, 'Bin'), 'Delete for good').click();
    await button(page.getByRole('dialog', { name: 'Delete for good?' }), 'Delete for good').click();
    await expect(page.getByText('The bin is empty')).toBeVisible();
  });
});

test('deleted entries wait in the bin until they are restored or it is emptied', async ({ page }) => {
  await openSample(page);
  const kept = await deleteEntry(page, 0);
  await deleteEntry(page, 0);
  await deleteEntry(page, 0);
  await button(page.getByRole('banner'), 'Undo').click();
  await reload(page);
  await expectListed(page, 23);

  await chooseFromMenu(page, 'More', 'Bin…');
  await expect(items(page, 'Bin')).toHaveCount(2);
  await textBox(page, 'Search the bin').fill('no such words');
  await expect(page.getByText('Nothing in the bin matches')).toBeVisible();
  await textBox(page, 'Search the bin').clear();
  await button(items(page, 'Bin').nth(1), 'Restore').click();
  await expect(items(page, 'Bin')).toHaveCount(1);
  await button(page, 'Empty the bin').click();
  await button(page.getByRole('dialog', { name: 'Delete for good?' }), 'Delete for good').click();
  await expect(page.getByText('The bin is empty')).toBeVisible();
  await reload(page);
  await expectListed(page, 24);
  await expect(titles(page).first()).toHaveText(kept);
  await openHistory(page, 'Bin');
  await expect(page.getByText('The bin is empty')).toBeVisible();
});
