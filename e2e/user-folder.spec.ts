import { expect } from '@playwright/test';
import { line, userFiles } from '../src/analysis/testing/user-folders';
import { button, choice, expectListed, openEntry, rewriteContent, saved, test } from './support/page';
import { expectActive, inFlyout, messages, tester } from './support/tester';
import { chooseUserFolder, folderDialog, putUserFiles, readWorld } from './support/user-folder';

test('a round with SillyTavern’s folder', async ({ page }) => {
  const files = userFiles();
  const chat = 'chats/Maren1/Dive.jsonl';
  await putUserFiles(page, files);

  await test.step('the ticked character arrives with its books', async () => {
    await chooseUserFolder(page);
    await expect(folderDialog(page).getByRole('checkbox', { name: 'Sea' })).toBeChecked();
    await folderDialog(page).getByRole('checkbox', { name: 'Maren1' }).check();
    await button(folderDialog(page), 'Import').click();
    await expectListed(page, 2);
  });

  await test.step('the latest chat shows the scan before its reply, with every binding', async () => {
    await button(tester(page), 'Open my latest chat').click();
    await expectActive(page, 'Hatch', 'Moon', 'Rope', 'Tide', 'Wreck');
    await expect(tester(page)).toContainText('Showing the turn after message 2 of 3.');
    await inFlyout(page, 'Books and cast', async (books) => {
      for (const bound of [
        /Sea\s*global/,
        /Deck Nine\s*character/,
        /Extra\s*character/,
        /Night\s*chat/,
        /Past\s*persona/,
      ])
        await expect(books).toContainText(bound);
    });
  });

  await test.step('a save writes the world’s own file', async () => {
    await openEntry(page, 'Kraken');
    await rewriteContent(page, 'It wakes.');
    await page.keyboard.press('ControlOrMeta+s');
    await expect(page.getByText(/Reload SillyTavern/)).toBeVisible();
    expect(await readWorld(page, 'Deck Nine')).toBe(
      files['worlds/Deck Nine.json'].replace('It sleeps.', 'It wakes.'),
    );
  });

  await test.step('after a reload, the grown chat is updated in place', async () => {
    const more = [line('The kraken?', true), line('Hush.')].map((each) => `\n${JSON.stringify(each)}`);
    await putUserFiles(page, { [chat]: files[chat] + more.join('') });
    await saved(page);
    await page.reload();
    await expectListed(page, 2);
    await page.keyboard.press('Alt+r');
    await expectActive(page, 'Kraken');
    await expect(messages(page).last()).toContainText('Hush.');
    await expect(choice(tester(page), 'Chat').getByRole('option')).toHaveCount(1);
  });

  await test.step('each of the app’s defaults has its own budget', async () => {
    for (const [label, budget] of [
      ['Text Completion defaults', '1,961'],
      ['Chat Completion defaults', '949'],
    ]) {
      await inFlyout(page, 'Test settings', (settings) =>
        choice(settings, 'Profile').selectOption({ label }),
      );
      await expect(tester(page)).toContainText(budget);
    }
  });
});
