import { expect } from '@playwright/test';
import { ENTRY_FIELDS } from '../src/model/entry-fields';
import { inEnglish } from '../src/model/words/language';
import {
  button,
  cell,
  choice,
  editor,
  folderRow,
  openEntry,
  openSample,
  saved,
  sidebar,
  startBook,
  test,
  textBox,
  titles,
} from './support/page';

test.use({ sharesPage: true });

const chips = (page, name) => editor(page).getByRole('group', { name, exact: true }).locator('.chip');
const unfold = (page, section) =>
  editor(page)
    .getByRole('button', { name: new RegExp(`^${section} `) })
    .click();

test('a new entry’s keys and title', async ({ page, context }) => {
  await startBook(page);

  await test.step('keys are chips: typed, pasted, edited and removed', async () => {
    await context.grantPermissions(['clipboard-read', 'clipboard-write']);
    await textBox(page, 'Keys').pressSequentially('quay,/a{1,2}b/i');
    await page.keyboard.press('Enter');
    await page.evaluate(() => navigator.clipboard.writeText('docks， 港\r\n/(?:lord, lady) x/i, quay\npier'));
    await page.keyboard.press('ControlOrMeta+v');
    await expect(chips(page, 'Keys')).toHaveText([
      'quay',
      '/a{1,2}b/i',
      'docks',
      '港',
      '/(?:lord, lady) x/i',
      'pier',
    ]);

    await page.keyboard.press('Backspace');
    await button(page, 'Remove 港').click();
    await button(editor(page), 'quay').click();
    await page.keyboard.type('side');
    await textBox(page, 'Content').click();
    await expect(chips(page, 'Keys')).toHaveText(['quayside', '/a{1,2}b/i', 'docks', '/(?:lord, lady) x/i']);
  });

  await test.step('Enter goes on from the title to the keys, in Table and in Write', async () => {
    await textBox(page, 'Title').press('Enter');
    await expect(textBox(page, 'Keys')).toBeFocused();
    await page.keyboard.press('Alt+1');
    await expect(textBox(page, 'Content')).toBeFocused();
    await textBox(page, 'Title').press('Enter');
    await expect(textBox(page, 'Keys')).toBeFocused();
    await expect(page.locator('.cm-line')).toHaveCount(1);
  });
});

test('the fields of an entry', async ({ page }) => {
  await openSample(page);

  await test.step('every field has a control', async () => {
    for (const section of [
      'Placement',
      'Matching',
      'Timing and chance',
      'Recursion and groups',
      'Labels and notes',
      'Other apps’ fields',
    ])
      await unfold(page, section);
    const worded = { enabled: 'Entry is on', constant: 'When it fires' };
    for (const [field, { label }] of Object.entries(ENTRY_FIELDS)) {
      await expect(
        editor(page)
          .getByLabel(worded[field] ?? inEnglish(label), { exact: true })
          .first(),
        field,
      ).toBeAttached();
    }
  });

  await test.step('text that is no number is marked, and not stored', async () => {
    await textBox(page, 'Chance').fill('30');
    await page.keyboard.press('Enter');
    await textBox(page, 'Chance').fill('300');
    await expect(textBox(page, 'Chance')).toHaveAttribute('aria-invalid', 'true');
    await textBox(page, 'Sticky').click();
    await expect(textBox(page, 'Chance')).toHaveValue('30');
  });
});

test('edits are undone and redone in order, a burst of typing as one', async ({ page }) => {
  await openSample(page);
  await openEntry(page, 'Eel Market');
  await unfold(page, 'Placement');
  await choice(page, 'Position').selectOption('In the chat');
  await textBox(page, 'Order').fill('-5');
  await textBox(page, 'Content').click();
  await page.keyboard.press('ControlOrMeta+End');
  await page.keyboard.type(' No gulls.');
  await openEntry(page, 'Saltmere Harbour');

  await page.keyboard.press('ControlOrMeta+z');
  await expect(textBox(page, 'Title')).toHaveValue('Eel Market');
  await expect(textBox(page, 'Content')).toHaveText(/wet cloth\.$/);
  await page.keyboard.press('ControlOrMeta+z');
  await expect(textBox(page, 'Order')).toHaveValue('80');
  await page.keyboard.press('ControlOrMeta+z');
  await expect(cell(page, 'Eel Market', 'position')).toHaveText('Before character');

  for (let step = 0; step < 3; step++) await page.keyboard.press('ControlOrMeta+Shift+z');
  await expect(button(page, 'Redo')).toBeDisabled();
  await openEntry(page, 'Eel Market');
  await expect(cell(page, 'Eel Market', 'position')).toHaveText('Depth 4');
  await expect(cell(page, 'Eel Market', 'order')).toHaveText('-5');
  await expect(textBox(page, 'Content')).toHaveText(/wet cloth\. No gulls\.$/);
});

test('after a reload, and in a new tab, the same book, folder and entry are open, with their edits', async ({
  page,
  context,
}) => {
  await openSample(page);
  await button(sidebar(page), 'Settings').click();
  await textBox(page, 'Book name').fill('Saltmere, revised');
  await textBox(page, 'Token budget').fill('300');
  await folderRow(page, 'People').click();
  await openEntry(page, 'Brother Osk');
  await textBox(page, 'Title').fill('Father Osk');
  await saved(page);
  await page.reload();
  await expect(textBox(page, 'Title')).toHaveValue('Father Osk');

  await page.close();
  const again = await context.newPage();
  await again.goto('./');
  await expect(textBox(again, 'Title')).toHaveValue('Father Osk');
  await expect(titles(again)).toHaveCount(6);
  await button(sidebar(again), 'Settings').click();
  await expect(textBox(again, 'Book name')).toHaveValue('Saltmere, revised');
  await expect(textBox(again, 'Token budget')).toHaveValue('300');
});

test('an input method composes in the title, the keys and the content', async ({ page }) => {
  await startBook(page);
  const keyboard = await page.context().newCDPSession(page);
  async function compose(stages, result) {
    for (const text of stages)
      await keyboard.send('Input.imeSetComposition', {
        text,
        selectionStart: text.length,
        selectionEnd: text.length,
      });
    // The Enter that picks a candidate must not count as Enter.
    await keyboard.send('Input.dispatchKeyEvent', {
      type: 'rawKeyDown',
      key: 'Enter',
      windowsVirtualKeyCode: 229,
    });
    await keyboard.send('Input.insertText', { text: result });
  }
  await textBox(page, 'Title').click();
  await compose(['k', 'き', 'きr', 'きり'], '霧');
  await textBox(page, 'Keys').click();
  await compose(['gang', 'gang,', 'gang kou'], '港口');
  await expect(chips(page, 'Keys')).toHaveCount(0);
  await page.keyboard.press('Enter');
  await textBox(page, 'Content').click();
  await compose(['ㅇ', '아', '안'], '안');
  await compose(['ㄱ', '개'], '개');
  await expect(textBox(page, 'Content')).toHaveText('안개');

  await saved(page);
  await page.reload();
  await expect(titles(page)).toHaveText(['霧']);
  await expect(chips(page, 'Keys')).toHaveText(['港口']);
  await expect(textBox(page, 'Content')).toHaveText('안개');
});
