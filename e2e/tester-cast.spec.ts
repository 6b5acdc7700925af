import { expect } from '@playwright/test';
import { card, LORE, row } from './support/cards';
import { file, importFiles } from './support/files';
import {
  button,
  choice,
  chooseFromMenu,
  editor,
  onBook,
  openEntry,
  sidebar,
  test,
  textBox,
} from './support/page';
import {
  activeList,
  expectActive,
  importWorld,
  inFlyout,
  openTab,
  say,
  tester,
  verdict,
} from './support/tester';

test.use({ sharesPage: true });

const always = { extensions: { constant: true } };

/** Maren's book is open, and a global one has Rain, which is always active. */
async function openMarenInTheRain(page, lore = LORE) {
  await importWorld(page, [row('Rain', [], 'It rains.', always)], 'Weather');
  await button(sidebar(page), 'Settings').click();
  await choice(page, 'Bind to').selectOption('Every chat (global)');
  await importFiles(page, file('maren.json', card(lore)));
}

test('a chat keeps its cast when its result leads to another book, and a duplicate replaces its original', async ({
  page,
}) => {
  await openMarenInTheRain(page, [...LORE, row('Oath', [], 'She swore it.', { constant: true })]);
  await expectActive(page, 'Oath', 'Rain');
  await activeList(page).getByText('Rain', { exact: true }).click();
  await expect(textBox(page, 'Title')).toHaveValue('Rain');
  await say(page, 'To the harbour.');
  await expectActive(page, 'Harbour', 'Oath', 'Rain');

  await inFlyout(page, 'Books and cast', (flyout) =>
    flyout.getByRole('checkbox', { name: 'Weather global' }).uncheck(),
  );
  await expectActive(page, 'Harbour', 'Oath');
  await expect(verdict(page)).toContainText('Not tested. This book is not in this chat');
  await button(tester(page), 'Add it to the chat').click();
  await expectActive(page, 'Harbour', 'Oath', 'Rain');

  await activeList(page).getByText('Harbour', { exact: true }).click();
  await inFlyout(page, 'Test settings', (flyout) =>
    expect(choice(flyout, 'Delivery')).toContainText('In a V3 card (usual)'),
  );
  await onBook(page, 'Maren’s secrets', 'Duplicate book');
  await say(page, 'Take the ferry.');
  await expectActive(page, 'Ferry', 'Oath', 'Rain');
});

test('a saved test shows its books, which can be changed, and its chat lists an entry that is off', async ({
  page,
}) => {
  await openMarenInTheRain(page);
  await say(page, 'To the harbour.');
  await button(page, 'Save as test').click();
  const dialog = page.getByRole('dialog', { name: /test$/ });
  const weather = dialog.getByRole('checkbox', { name: 'Weather' });
  await expect(weather).toBeDisabled();
  await button(dialog, 'Take out Rain').click();
  await button(dialog, 'Save').click();
  const tests = page.getByRole('list', { name: 'Saved tests' });
  await expect(tests).toContainText('Books: Weather and Maren’s secrets');
  await button(tests, 'Change…').click();
  await weather.uncheck();
  await button(dialog, 'Save').click();
  await expect(tests).toContainText('Books: Maren’s secrets');

  await openEntry(page, 'Harbour');
  await editor(page).getByRole('switch').first().click();
  await button(tests, 'See it in the chat').click();
  await expect(page.getByRole('list', { name: 'Must fire' })).toContainText(/Harbour.*switched off/i);
  await expectActive(page);

  await inFlyout(page, 'Books and cast', (flyout) =>
    flyout.getByRole('checkbox', { name: 'Weather' }).check(),
  );
  await expectActive(page, 'Rain');
  await openTab(page, 'Saved tests');
  await button(tests, 'See it in the chat').click();
  await expect(page.getByRole('list', { name: 'Must fire' })).toBeVisible();
  await expectActive(page);
});

test('the timeline shows the result’s turn after “Test up to here” on a reply', async ({ page }) => {
  await importWorld(page, LORE);
  for (const text of ['Hello.', 'Take the ferry.', 'Where to?']) await say(page, text);
  await chooseFromMenu(page, 'Actions for message 2', 'Test up to here');
  await expectActive(page, 'Ferry');
  await openTab(page, 'Timeline');
  const note = page.getByRole('status', { name: 'Chosen turn' });
  await expect(note).toContainText('Before turn 2, after message 2: 1 active');
  await page.getByRole('grid', { name: 'Entries by turn' }).press('ArrowLeft');
  await expect(note).toContainText('Turn 1, after message 1: 0 active');
});

test('forty slow patterns share one deadline, and are named only with their own book', async ({ page }) => {
  const slow = Array.from({ length: 40 }, (_, count) =>
    row(`Slow ${count}`, [`/(a+)+[b${count}]/`], 'Never.'),
  );
  await importWorld(page, [...LORE, ...slow]);
  await say(page, `ferry ${'a'.repeat(60)}!`);
  await expect(tester(page).getByRole('alert')).toContainText(/to try 3\d others/, { timeout: 30_000 });
  await expectActive(page, 'Ferry');
  await importWorld(page, LORE, 'Inland');
  await say(page, 'To the harbour.');
  await expectActive(page, 'Harbour');
  await expect(tester(page).getByRole('alert')).toBeHidden();
});
