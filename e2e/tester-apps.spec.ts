import { expect } from '@playwright/test';
import { card, LORE, row } from './support/cards';
import { file, importFiles } from './support/files';
import { button, cell, choice, openEntry, openSample, saved, test, textBox } from './support/page';
import {
  activeList,
  chooseApp,
  expectActive,
  importWorld,
  inFlyout,
  nearList,
  say,
  tester,
  verdict,
} from './support/tester';

test.use({ sharesPage: true });

test('each of six apps has its own rules, settings and line on how it was verified', async ({ page }) => {
  await importWorld(page, [
    row('Eel', ['eel'], 'Eels are cheap.'),
    row('Ferry', ['ferry'], 'It leaves at dusk.'),
  ]);
  await say(page, 'The ferry is full of eels.');
  for (const [app, verified, setting, active] of [
    ['risuai', 'RisuAI 2026', 'Greeting in use', ['Ferry', 'Eel']],
    ['agnai', 'Agnai 1.0', 'Budget, in tokens', ['Ferry']],
    ['diceframe', 'DiceFrame schema', 'Viewer', ['Ferry', 'Eel']],
    ['novelai', 'An estimate', 'Context size', ['Ferry']],
    ['card', 'there is no app to run', 'Secondary keys needed', ['Ferry', 'Eel']],
    ['sillytavern', 'Checked against the whole app', 'Whole words', ['Ferry']],
  ]) {
    await chooseApp(page, app);
    await expectActive(page, ...active);
    await expect(tester(page).getByText('An estimate from')).toHaveCount(app === 'novelai' ? 1 : 0);
    await inFlyout(page, 'Test settings', async (flyout) => {
      await expect(flyout).toContainText(verified);
      await expect(flyout.getByLabel(setting)).toBeVisible();
    });
  }
});

test('the delivery decides what the app reads', async ({ page }) => {
  const characterFilter = { isExclude: false, names: ['Tobit'], tags: [] };
  await importWorld(page, [row('Harbour', ['harbour'], 'It freezes.', { extensions: { characterFilter } })]);
  await say(page, 'To the harbour.');
  await expect(nearList(page)).toContainText('Only for “Tobit”');
  await inFlyout(page, 'Test settings', (flyout) => choice(flyout, 'Delivery').selectOption('In a V3 card'));
  await expectActive(page, 'Harbour');
});

test('books come by their scope, and can be added or left out', async ({ page }) => {
  await importFiles(page, file('maren.json', card()));
  await importWorld(page, [row('Gull', ['gull'], 'It steals.')], 'Birds');
  await say(page, 'A gull over the harbour.');
  await expectActive(page, 'Gull');
  const secrets = (flyout) => flyout.getByRole('checkbox', { name: 'Maren’s secrets' });
  await inFlyout(page, 'Books and cast', (flyout) => secrets(flyout).check());
  await expectActive(page, 'Gull', 'Harbour');
  await inFlyout(page, 'Books and cast', async (flyout) => {
    await secrets(flyout).uncheck();
    await choice(flyout, 'Character').selectOption('Maren');
    await expect(flyout.getByRole('checkbox', { name: 'Maren’s secrets character' })).toBeChecked();
    await secrets(flyout).uncheck();
  });
  await expectActive(page, 'Gull');
  await inFlyout(page, 'Books and cast', (flyout) => secrets(flyout).check());

  await activeList(page).getByText('Harbour', { exact: true }).click();
  await expect(textBox(page, 'Title')).toHaveValue('Harbour');
  await expectActive(page, 'Gull', 'Harbour');
});

test('the character’s and the persona’s scanned fields can be edited', async ({ page }) => {
  await importWorld(page, [
    row('Storm', ['storm'], 'It comes.', { extensions: { matchScenario: true } }),
    row('Sailor', ['sailor'], 'They lie.', { extensions: { matchPersonaDescription: true } }),
  ]);
  await say(page, 'Hello.');
  await inFlyout(page, 'Books and cast', async (flyout) => {
    for (const [kind, field, text] of [
      ['Character', 'Scenario', 'A storm at sea.'],
      ['Persona', 'Description', 'An old sailor.'],
    ]) {
      const group = flyout.getByRole('group', { name: kind });
      await button(group, `New ${kind.toLowerCase()}`).click();
      await group.getByRole('button', { name: 'What SillyTavern reads' }).click();
      await textBox(group, field).fill(text);
    }
  });
  await expectActive(page, 'Storm', 'Sailor');
  await expect(activeList(page)).toContainText('“storm” in the scenario');
});

test('an entry says where an app’s bug, or something that is not run, has a say', async ({ page }) => {
  await importWorld(page, [
    row('Cat', ['кот'], 'A cat.'),
    row('Fog', ['fog'], 'Thick.', { extensions: { vectorized: true } }),
  ]);
  await say(page, 'Который час?');
  await expect(activeList(page).getByRole('img', { name: 'A bug in the app' })).toBeVisible();
  await openEntry(page, 'Cat');
  await expect(verdict(page)).toContainText('A bug in the app.');
  await openEntry(page, 'Fog');
  await expect(verdict(page)).toContainText(/Not simulated\. .*vector match/);
});

test('chance can be rolled again, always passed or always failed', async ({ page }) => {
  const coins = Array.from({ length: 40 }, (_, place) =>
    row(`Coin ${place}`, ['toss'], 'Heads.', { extensions: { probability: 50, useProbability: true } }),
  );
  await importWorld(page, coins);
  await say(page, 'I toss them all.');
  await expect(nearList(page)).toContainText('Failed its 50% chance');
  const heads = await activeList(page).textContent();
  await saved(page);
  await page.reload();
  await expect(activeList(page)).toHaveText(heads);
  await button(tester(page), 'Roll again').click();
  await expect(activeList(page)).not.toHaveText(heads);

  await inFlyout(page, 'Test settings', (flyout) =>
    choice(flyout, 'Chance and groups').selectOption('Always pass'),
  );
  await expectActive(page, ...coins.map(({ comment }) => comment));
  await inFlyout(page, 'Test settings', (flyout) =>
    choice(flyout, 'Chance and groups').selectOption('Always fail'),
  );
  await expectActive(page);
});

test('a tokenizer is fetched only once chosen, and then counts the entry, the book and the budget', async ({
  page,
  context,
}) => {
  const fetched = new Set();
  context.on('request', (request) => /o200k|cl100k|llama3/.test(request.url()) && fetched.add(request.url()));
  await importWorld(page, LORE);
  await say(page, 'Take the ferry.');
  await expect(cell(page, 'Ferry', 'tokens')).toHaveText('8');
  expect([...fetched]).toEqual([]);
  await inFlyout(page, 'Test settings', (flyout) =>
    choice(flyout, 'Tokenizer').selectOption('OpenAI cl100k'),
  );
  await expect(cell(page, 'Ferry', 'tokens')).toHaveText('6');
  await expect(page.getByText('3 entries, 16 tokens')).toBeVisible();
  await expect(tester(page)).toContainText('6 of 1,961 tokens');
  expect([...fetched]).toEqual([expect.stringContaining('cl100k')]);
});

test('settings change the result, stay with the chat and the app, and can be reset', async ({ page }) => {
  await openSample(page);
  await inFlyout(page, 'Test settings', async (flyout) => {
    await textBox(flyout, 'Messages scanned').fill('3');
    await flyout.getByLabel('Entries wake other entries').uncheck();
  });
  await chooseApp(page, 'diceframe');
  await inFlyout(page, 'Test settings', (flyout) => choice(flyout, 'Viewer').selectOption('The party'));
  await expectActive(page);
  await saved(page);
  await page.reload();
  await expect(button(page, 'Test settings: Viewer: the party')).toBeVisible();
  await chooseApp(page, 'sillytavern');
  await expect(button(page, 'Test settings: Depth 3, recursion off')).toBeVisible();
  await expectActive(page, 'Tide calendar', 'Saltmere Harbour', 'Keeper Maren', 'Reedwater Ferry');
  await inFlyout(page, 'Test settings', (flyout) => button(flyout, 'Use the app’s defaults').click());
  await expect(activeList(page)).toContainText('The Netters’ Guild');
});
