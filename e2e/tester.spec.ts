import { expect } from '@playwright/test';
import { LORE, row } from './support/cards';
import {
  button,
  cell,
  choice,
  chooseFromMenu,
  editor,
  entryRow,
  folderRow,
  openEntry,
  openSample,
  OWN_PAGE,
  rewriteContent,
  saved,
  test,
  textBox,
} from './support/page';
import {
  activeList,
  expectActive,
  importWorld,
  inFlyout,
  messages,
  nearList,
  openTab,
  say,
  tester,
  verdict,
} from './support/tester';

test.use({ sharesPage: true });

const AT_FIRST = ['Tide calendar', 'Saltmere Harbour', 'Keeper Maren', 'The Netters’ Guild'];

test('the sample’s result', async ({ page }) => {
  await openSample(page);

  await test.step('the sample shows a hit, a recursive hit and a miss, in the test, the table and the editor', async () => {
    await expectActive(page, ...AT_FIRST);
    await expect(activeList(page)).toContainText('“harbour” in message 3');
    await expect(activeList(page)).toContainText('“Netters” in Saltmere Harbour, pass 2');
    await expect(page.getByRole('meter', { name: 'Budget' })).toHaveAttribute(
      'aria-valuetext',
      /^\d+ of 1,961 tokens$/,
    );
    await expect(messages(page).first()).toContainText('outside the scan');
    await expect(messages(page).last().locator('mark')).toHaveText(['harbour', 'lighthouse']);

    await expect(
      entryRow(page, 'Saltmere Harbour').getByRole('img', { name: 'Active', exact: true }),
    ).toBeVisible();
    await expect(entryRow(page, 'Eel Market').getByRole('img', { name: 'Nearly active' })).toBeVisible();
    await expect(folderRow(page, 'People').getByRole('img', { name: '2 active' })).toBeVisible();
    await expect(verdict(page)).toContainText(
      '“lighthouse” is in message 3, but that is not enough. It needs “storm” or “gale”',
    );
    await openEntry(page, 'Drowned Chapel');
    await expect(verdict(page)).toContainText(
      'Not active in this chat. None of its keys is in the last 2 messages.',
    );
    await messages(page).last().locator('mark').first().click();
    await expect(verdict(page)).toContainText('Active in this chat. “harbour” is in message 3.');
  });

  await test.step('an earlier turn shows in the result, the table and the editor', async () => {
    await openEntry(page, 'Reedwater Ferry');
    await chooseFromMenu(page, 'Actions for message 1', 'Test up to here');
    await expect(activeList(page)).toContainText('Reedwater Ferry');
    await expect(verdict(page)).toContainText('Active after message 1.');
    await expect(
      entryRow(page, 'Reedwater Ferry').getByRole('img', { name: 'Active', exact: true }),
    ).toBeVisible();
    await expect(messages(page).last()).toContainText('after this turn');
    await button(page, 'Back to the end').click();
    await expectActive(page, ...AT_FIRST);
  });
});

test('the result follows messages as they are added, edited, hidden and deleted', async ({ page }) => {
  await importWorld(page, LORE);
  await expect(tester(page)).toContainText('Try a message');
  await say(page, 'To the harbour.');
  await expectActive(page, 'Harbour');

  await button(page, 'Edit message 1').click();
  await textBox(page, 'Text of the message').fill('To the ferry.');
  await expectActive(page, 'Ferry');
  await page.keyboard.press('Enter');
  await expect(button(page, 'Edit message 1')).toBeFocused();

  await say(page, 'Night falls.', 'system');
  await say(page, 'lighthouse: lit', 'function');
  await expect(messages(page)).toContainText(['1 · User · outside the scan', '2 · System', '3 · Function']);
  await expectActive(page, 'Lighthouse');
  await chooseFromMenu(page, 'Actions for message 2', 'Hide from the app');
  await expectActive(page, 'Ferry', 'Lighthouse');
  await chooseFromMenu(page, 'Actions for message 3', 'Delete');
  await expectActive(page, 'Ferry');
  await page.keyboard.press('ControlOrMeta+z');
  await expectActive(page, 'Ferry', 'Lighthouse');

  await saved(page);
  await page.reload();
  await expect(messages(page)).toContainText(['To the ferry.', 'hidden', 'lighthouse: lit']);
  await expectActive(page, 'Ferry', 'Lighthouse');
});

test('the result and the token counts follow the book', async ({ page }) => {
  await importWorld(page, LORE);
  await say(page, 'To the pier.');
  await openEntry(page, 'Harbour');
  await textBox(editor(page), 'Keys').fill('pier');
  await page.keyboard.press('Enter');
  await expectActive(page, 'Harbour');
  await rewriteContent(page, 'A ferry.');
  await expectActive(page, 'Harbour', 'Ferry');
  await expect(cell(page, 'Harbour', 'tokens')).toHaveText('3');
  await expect(page.getByText('3 entries, 16 tokens')).toBeVisible();
  await editor(page).getByRole('switch', { name: 'Entry is on' }).click();
  await expectActive(page);
  await expect(verdict(page)).toContainText('switched off');
});

test('the Enter that ends a composition does not send, nor does Shift Enter', async ({ page }) => {
  await importWorld(page, [row('Port', ['港'], 'The port.')]);
  await textBox(page, 'Message').click();
  const session = await page.context().newCDPSession(page);
  await session.send('Input.imeSetComposition', { text: 'みなと', selectionStart: 3, selectionEnd: 3 });
  await session.send('Input.dispatchKeyEvent', {
    type: 'rawKeyDown',
    key: 'Enter',
    windowsVirtualKeyCode: 229,
  });
  await session.send('Input.insertText', { text: '港' });
  await page.keyboard.press('Shift+Enter');
  await page.keyboard.type('ahoy');
  await expect(textBox(page, 'Message')).toHaveValue('港\nahoy');
  await page.keyboard.press('Enter');
  await expect(messages(page)).toHaveCount(1);
  await expectActive(page, 'Port');
});

test('a runaway pattern is named and skipped, and the rest still counts', async ({ page }) => {
  await importWorld(page, [...LORE, row('Slow', ['/(a+)+$/'], 'Never.')]);
  await say(page, `ferry ${'a'.repeat(60)}!`);
  await say(page, 'The harbour, meanwhile.');
  await expect(tester(page).getByRole('alert')).toContainText('“/(a+)+$/”', { timeout: 40_000 });
  await expectActive(page, 'Ferry', 'Harbour');
  await openEntry(page, 'Slow');
  await expect(verdict(page)).toContainText('ran for too long and was skipped');
  for (const view of ['Prompt', 'Timeline', 'Compare apps']) {
    await openTab(page, view);
    await expect(tester(page).getByRole('tabpanel', { name: view }).getByRole('alert')).toContainText(
      '“/(a+)+$/”',
    );
  }
});

test('a worker that dies is replaced, and the next message is answered', async ({ page }) => {
  await importWorld(page, LORE);
  await say(page, 'To the harbour.');
  await expectActive(page, 'Harbour');
  const worker = page.workers().find((running) => running.url().includes('test-worker'));
  await Promise.all([
    worker.waitForEvent('close'),
    worker.evaluate(() => self.close()).catch(() => undefined),
  ]);
  await say(page, 'Take the ferry.');
  await expect(activeList(page)).toContainText('Ferry', { timeout: 45_000 });
});

test(
  'a worker that cannot be loaded is reported, and can be tried again',
  OWN_PAGE,
  async ({ page, context }) => {
    await context.route('**/test-worker*', (route) => route.abort());
    await openSample(page);
    await expect(tester(page)).toContainText('The test could not be run');
    await context.unroute('**/test-worker*');
    await button(tester(page), 'Try again').click();
    await expectActive(page, ...AT_FIRST);
  },
);

test('a book that reaches the worker in batches is whole there, imported or reloaded', async ({ page }) => {
  await importWorld(
    page,
    Array.from({ length: 2500 }, (_, place) => row(`Place ${place}`, [`place${place}`], 'Far.')),
  );
  await say(page, 'From place0 by place1000 to place2499.');
  await expectActive(page, 'Place 0', 'Place 1000', 'Place 2499');
  await saved(page);
  await page.reload();
  await expectActive(page, 'Place 0', 'Place 1000', 'Place 2499');
  await expect(page.getByText('2,500 entries, 5,000 tokens')).toBeVisible();
});

test('what the budget cuts is counted, and listed with how far over it is', async ({ page }) => {
  await importWorld(page, LORE);
  await say(page, 'harbour, ferry');
  await inFlyout(page, 'Test settings', async (flyout) => {
    await flyout.getByRole('button', { name: 'More settings' }).click();
    await textBox(flyout, 'Budget cap, in tokens').fill('12');
  });
  await expect(page.getByRole('status', { name: 'Test result' })).toHaveText('1 active, 1 cut');
  await expect(nearList(page)).toContainText(/“ferry” found\. \d+ over the budget/);
  await expect(choice(page, 'Chat')).toHaveText('First chat');
});
