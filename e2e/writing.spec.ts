import { expect } from '@playwright/test';
import { row, world } from './support/cards';
import { file, importFiles } from './support/files';
import {
  button,
  chooseLayout,
  cell,
  choice,
  editor,
  expectListed,
  grid,
  openEntry,
  openSample,
  rewriteContent,
  saved,
  test,
  textBox,
} from './support/page';

test.use({ sharesPage: true });

const content = (page) => textBox(page, 'Content');
const lines = (page) => content(page).locator('.cm-line');
const note = (page) => editor(page).getByRole('alert');

async function complete(page, typed, name) {
  await page.keyboard.type(typed);
  await page.getByRole('option', { name }).first().click();
}

test.describe('in the sample', () => {
  test.beforeEach(({ page }) => openSample(page));

  test('content is written', async ({ page }) => {
    await test.step('decorators and macros are marked, and explained with the apps that obey them', async () => {
      await rewriteContent(page, '@@activate\n@@is_greeting 1\n@@depth 2\n@@depht 2\nHello {{char}}.');
      await expect(content(page).locator('.syntax-obeyed')).toHaveText([
        '@@activate',
        '@@depth 2',
        '{{char}}',
      ]);
      await expect(content(page).locator('.syntax-ignored')).toHaveText(['@@is_greeting 1']);
      await expect(content(page).locator('.syntax-faulty')).toHaveText(['@@depht 2']);
      await page.keyboard.press('ArrowLeft');
      await page.keyboard.press('ArrowLeft');
      await page.keyboard.press('Control+i');
      await expect(note(page)).toContainText(
        'The character’s name. Known to work in SillyTavern, RisuAI, Agnai',
      );
      await page.keyboard.press('Escape');
      await expect(note(page)).toBeHidden();
      // The new verdict would move the text from under the pointer.
      await expect(editor(page).getByRole('group', { name: 'Verdict' })).toContainText('@@activate');
      await content(page).getByText('@@is_greeting').hover();
      await expect(note(page)).toContainText('Obeyed by RisuAI and the card rules. Ignored by SillyTavern.');
    });

    await test.step('decorators and macros are completed', async () => {
      await rewriteContent(page, '');
      await complete(page, '@@ro', /^role/);
      await complete(page, '', 'assistant');
      await page.keyboard.type('\n@@activate\n');
      await complete(page, '{{us', 'user');
      await complete(page, ' rolls {{ro', 'roll');
      await page.keyboard.type('d20');
      await page.keyboard.press('Tab');
      await page.keyboard.type('!');
      await expect(lines(page)).toHaveText([
        '@@role assistant',
        '@@activate',
        '{{user}} rolls {{roll::d20}}!',
      ]);
    });

    await test.step('Write gives the text most of the window, keeps the caret, and ends with Alt 2 or Back', async () => {
      await rewriteContent(page, 'One three');
      for (let step = 0; step < 5; step++) await page.keyboard.press('ArrowLeft');
      await page.keyboard.press('Control+e');
      await expect(grid(page)).toBeHidden();
      await expect(content(page)).toBeFocused();
      expect((await editor(page).boundingBox()).width).toBeGreaterThan(page.viewportSize().width * 0.8);
      await page.keyboard.type('two ');
      await page.keyboard.press('Alt+2');
      await expect(grid(page)).toBeVisible();
      await expect(content(page)).toHaveText('One two three');
      await chooseLayout(page, 'Write');
      await expect(grid(page)).toBeHidden();
      await page.goBack();
      await expect(grid(page)).toBeVisible();
    });
  });

  test('words that trigger other entries are links, and both directions are listed', async ({ page }) => {
    const links = content(page).locator('.trigger-link');
    const triggers = page.getByRole('group', { name: 'Triggers' });
    const expectOpen = (title) => expect(textBox(page, 'Title')).toHaveValue(title);
    await expect(links).toHaveText(['Maren', 'Netters']);
    await expect(triggers).toContainText('Wakes Keeper Maren and The Netters’ Guild');
    await links.first().click();
    await expectOpen('The Green Light');
    await links.first().click({ modifiers: ['ControlOrMeta'] });
    await expectOpen('Keeper Maren');
    await button(triggers.getByText('Woken by'), 'The Green Light').click();

    await rewriteContent(page, 'Take the ferry');
    await expect(links).toHaveText(['ferry']);
    await page.keyboard.press('ControlOrMeta+Enter');
    await expectOpen('Reedwater Ferry');
    await expect(content(page)).toBeFocused();
    await page.goBack();
    await links.hover();
    await button(note(page), 'Reedwater Ferry').click();
    await expectOpen('Reedwater Ferry');

    await page.goBack();
    await choice(page, 'App').selectOption('agnai');
    await expect(triggers).toContainText('its content is not searched');
    await expect(links).toHaveCount(0);
  });

  test('keys are suggested and tried', async ({ page }) => {
    await test.step('a suggested key is added with one click', async () => {
      await button(page, 'Suggest').click();
      const suggested = page.getByRole('group', { name: 'Suggested keys' }).getByRole('button');
      await expect(suggested).toHaveText(['lighthouses', 'green lights', 'Gull Point']);
      await suggested.last().click();
      await expect(cell(page, 'The Green Light', 'keys')).toContainText('Gull Point');
      await expect(suggested.getByText('Gull Point')).toBeHidden();
    });

    await test.step('a pattern key can be tried, even one that is faulty or runs away', async () => {
      const verdicts = page.getByRole('status', { name: 'What the keys find' });
      const addKey = async (key) => {
        await textBox(page, 'Keys').fill(key);
        await page.keyboard.press('Enter');
      };
      await expect(button(page, 'Try')).toBeHidden();
      await addKey('/lamps?\\b/i');
      await addKey('/(wick/');
      await button(page, 'Try').click();
      await textBox(page, 'Text to try').pressSequentially('Two Lamps');
      await expect(verdicts).toContainText('Finds “Lamps”');
      await expect(verdicts).toContainText('Not a valid pattern: unterminated group');
      await textBox(page, 'Text to try').fill('lamplight');
      await expect(verdicts).toContainText('No match');
      await addKey('/(z+)+$/');
      await textBox(page, 'Text to try').fill(`${'z'.repeat(60)}!`);
      await expect(verdicts).toContainText('took too long');
      await textBox(page, 'Text to try').fill('zz');
      await expect(verdicts).toContainText('Finds “zz”');
    });
  });

  test('fields that the chosen app ignores say so', async ({ page }) => {
    const placement = editor(page).getByRole('button', { name: /^Placement/ });
    const otherApps = editor(page).getByRole('button', { name: /^Other apps/ });
    await placement.click();
    await expect(textBox(page, 'Priority')).toBeHidden();
    await otherApps.click();
    await textBox(page, 'Priority').fill('5');
    await page.keyboard.press('Enter');
    await otherApps.click();
    await saved(page);
    await page.reload();
    if ((await placement.getAttribute('aria-expanded')) === 'false') await placement.click();
    await expect(editor(page).getByText('Ignored by SillyTavern')).toHaveCount(1);
    await expect(placement).toContainText('1 ignored');

    await choice(page, 'App').selectOption('agnai');
    const ignored = editor(page).getByText('Ignored by Agnai');
    await expect(ignored.first()).toBeVisible();
    await expect(editor(page).locator('.field-row', { hasText: 'Priority' })).not.toContainText('Ignored');
    await expect(editor(page).getByRole('button', { name: /^Timing/ })).toContainText('1 ignored · Sticky 3');
  });
});

test('an entry of a million characters and 3,000 keys is edited, marked and saved', async ({ page }) => {
  const keys = Array.from({ length: 3000 }, (_, n) => `key${n}`);
  const text = 'The tide comes in, {{user}}, and then goes out now.\n'.repeat(20_000);
  await importFiles(page, file('vast.json', world('Vast', [row('Vast', keys, text)])));
  await expectListed(page, 1);
  await openEntry(page, 'Vast');
  await textBox(page, 'Keys').pressSequentially('last,');
  await content(page).press('Control+End');
  await page.keyboard.type('So says {{char}}.');
  await expect(content(page).locator('.syntax').last()).toHaveText('{{char}}');
  expect(await content(page).locator('.syntax').count()).toBeLessThan(500);
  await saved(page);
  await page.reload();
  await expect(button(page, 'Remove last')).toBeVisible();
  await content(page).press('Control+End');
  await expect(lines(page).last()).toHaveText('So says {{char}}.');
});
