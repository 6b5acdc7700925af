import { expect } from '@playwright/test';
import { violationsInBothThemes } from './support/accessibility';
import { LORE, row } from './support/cards';
import { button, cell, chooseFromMenu, openEntry, openSample, test, textBox } from './support/page';
import {
  activeList,
  applyFix,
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

test('the sample’s misses are fixed', async ({ page }) => {
  await openSample(page);

  await test.step('a near miss is fixed with one edit, which one undo takes back', async () => {
    await expect(nearList(page).getByRole('listitem')).toContainText([
      '“lighthouse” found. No secondary key',
      '“ferry” is in message 1, outside the scan',
      '“eels” is not the whole word “eel”',
    ]);
    await button(page, 'Fix Eel Market').click();
    await expect(button(page, 'Make it always active')).toBeInViewport({ ratio: 1 });
    await applyFix(page, tester(page), 'Add the key “eels”');
    await expect(activeList(page)).toContainText('Eel Market');
    await expect(cell(page, 'Eel Market', 'keys')).toContainText('eels');
    await page.keyboard.press('ControlOrMeta+z');
    await expect(nearList(page)).toContainText('Eel Market');
  });

  await test.step('the editor offers fixes for the open entry', async () => {
    await openEntry(page, 'The Green Light');
    await button(verdict(page), 'Show fixes').click();
    await applyFix(page, verdict(page), 'Stop using its secondary keys');
    await expect(verdict(page)).toContainText('Active in this chat.');
    await expect(button(verdict(page), 'Ways to stop it')).toBeFocused();
  });
});

test('an entry that should not have fired says why, and how to stop it and what that would cost', async ({
  page,
}) => {
  await importWorld(page, [
    row('Harbour', ['harbour'], 'A ferry and a lighthouse.'),
    row('Ferry', ['ferry'], 'It leaves at dusk.'),
    row('Lighthouse', ['lighthouse'], 'It burns green.'),
  ]);
  await say(page, 'To the harbour.');
  await button(page, 'Why did Ferry fire?').click();
  await expect(activeList(page)).toContainText('“ferry” is in the text of Harbour, which woke it on pass 2.');
  await expect(page.getByRole('list', { name: 'Fixes' }).getByRole('listitem')).toContainText([
    /Stop other entries waking it.*Affects no other entry\./,
    /Stop Harbour waking other entries.*Also stops Lighthouse in SillyTavern\./,
  ]);
  await applyFix(page, tester(page), 'Stop Harbour waking other entries');
  await expectActive(page, 'Harbour');
});

test('the prompt shows lore by slot and depth, with the budget’s cut, and leads to each entry', async ({
  page,
}) => {
  await importWorld(page, [
    row('Harbour', ['harbour'], 'It freezes.', { extensions: { position: 0, order: 3 } }),
    row('Ferry', ['ferry'], 'It is late.', { extensions: { position: 4, depth: 1, role: 1, order: 2 } }),
    row('Saga', ['ferry'], 'Long ago. '.repeat(900), { extensions: { position: 0, order: 1 } }),
  ]);
  await say(page, 'To the harbour.');
  await say(page, 'And the ferry?');
  await openTab(page, 'Prompt');
  const prompt = page.getByRole('list', { name: 'Prompt' });
  await expect(prompt.getByRole('listitem')).toContainText([
    'Before the character',
    'It freezes.',
    'To the harbour.',
    'In the chat, depth 1, as the user',
    'It is late.',
    'And the ferry?',
    'Cut by the budget',
    /Saga.*over the budget/,
  ]);
  await button(prompt, 'Ferry').click();
  await expect(textBox(page, 'Title')).toHaveValue('Ferry');
});

test('the prompt is copied as text, as OpenAI messages and as an ERNIE request', async ({
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await importWorld(
    page,
    LORE.map((entry) => ({ ...entry, extensions: { position: 0 } })),
  );
  await say(page, 'The ferry waits.', 'assistant');
  await expectActive(page, 'Ferry');
  await openTab(page, 'Prompt');
  async function copied(kind) {
    await chooseFromMenu(page, 'Copy', `Copy as ${kind}`);
    await expect(page.getByText(`Copied as ${kind}.`)).toBeVisible();
    return page.evaluate(() => navigator.clipboard.readText());
  }
  const lore = 'The ferry leaves at dusk.';
  const said = { role: 'assistant', content: 'The ferry waits.' };
  const added = { role: 'user', content: 'Continue.' };
  expect(await copied('text')).toBe(`${lore}\n\nCharacter: The ferry waits.`);
  expect(JSON.parse(await copied('OpenAI messages'))).toEqual({
    messages: [{ role: 'system', content: lore }, said],
  });
  expect(JSON.parse(await copied('an ERNIE request'))).toEqual({
    system: lore,
    messages: [added, said, added],
  });
  await expect(page.getByText('“Continue.” was added at the start')).toBeVisible();
});

test('the test has no accessibility violations in either theme', async ({ page }) => {
  await openSample(page);
  await button(page, 'Fix Eel Market').click();
  await button(verdict(page), 'Show fixes').click();
  await button(page, 'Edit message 2').click();
  await expect(page.getByRole('list', { name: 'Fixes' })).toHaveCount(2);
  expect(await violationsInBothThemes(page, '.tester, .verdict')).toEqual([]);
  await openTab(page, 'Prompt');
  await expect(page.getByRole('list', { name: 'Prompt' })).toBeVisible();
  expect(await violationsInBothThemes(page, '.tester')).toEqual([]);
  for (const name of ['Test settings', 'Books and cast'])
    await inFlyout(page, name, async () => expect(await violationsInBothThemes(page, '.flyout')).toEqual([]));
});

test('on a phone, the test opens at the newest message and nothing overflows', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 700 });
  await openSample(page);
  await button(page.getByRole('navigation', { name: 'Panes' }), 'Test').click();
  await expect(messages(page).last().locator('mark').last()).toBeInViewport();
  await say(page, 'A storm is coming.');
  await expect(activeList(page)).toContainText('The Green Light');
  expect(await tester(page).evaluate((section) => section.scrollWidth)).toBeLessThanOrEqual(390);
});
