import { expect } from '@playwright/test';
import { row, world } from './support/cards';
import { file, importFiles } from './support/files';
import {
  button,
  choice,
  chooseFromMenu,
  editor,
  expectListed,
  giveName,
  gridKeyboard,
  openEntry,
  openSample,
  outline,
  rewriteContent,
  test,
  textBox,
} from './support/page';
import { inFlyout } from './support/tester';

// Each of these is long.
test.describe.configure({ mode: 'parallel' });

const PALETTE = 'Search or run a command';
const farShores = file('far.json', world('Far shores', [row('Isle', ['isle'], 'An isle.')]));
const focused = (within) => within.locator(':scope:focus-within');

async function run(page, text) {
  await page.keyboard.press('Control+k');
  await choice(page, PALETTE).fill(text);
  await expect(page.getByRole('dialog').getByRole('option', { selected: true })).toContainText(text);
  await page.keyboard.press('Enter');
  await expect(choice(page, PALETTE)).toBeHidden();
}

/** What must have the focus after a command, for each thing that a command can say. Each is run from the title. */
const PLACES = {
  unchanged: (page) => textBox(page, 'Title'),
  dialog: (page) => page.getByRole('dialog'),
  view: (page) => page.locator('.view'),
  table: gridKeyboard,
  find: (page) => textBox(page, 'Find'),
  card: (page) => textBox(page, 'Name'),
  entry: editor,
  title: (page) => textBox(page, 'Title'),
  keys: (page) => textBox(page, 'Keys'),
  content: (page) => textBox(page, 'Content'),
  message: (page) => textBox(page, 'Message'),
};

/** These need a folder to be open, and have a test of their own. */
const actsOnFolder = ({ command }) => command.startsWith('folder.') && command !== 'folder.new';

/** It needs text to be selected, and `publish.spec.ts` runs it. */
const needsText = ({ command }) => command === 'entry.from-selection';

async function listedCommands(page) {
  await page.keyboard.press('F1');
  await expect(page.getByRole('heading', { name: 'In the table' })).toBeAttached();
  const commands = await page
    .locator('[data-command]')
    .evaluateAll((rows) => rows.map((row) => ({ ...row.dataset, label: row.firstChild.textContent })));
  await page.keyboard.press('Escape');
  return commands;
}

for (const width of [1440, 390]) {
  test(`at ${width} px, every command leaves the focus where it says`, async ({ page }) => {
    test.slow();
    await page.setViewportSize({ width, height: 800 });
    page.on('filechooser', (chooser) => chooser.element().dispatchEvent('cancel'));
    await openSample(page);
    await importFiles(page, farShores);
    await expect(gridKeyboard(page)).toBeFocused();
    // Undo and Redo go to their change, so the last one is in the entry that the commands are run from.
    await run(page, 'Eel Market');
    await rewriteContent(page, 'Wet.');

    const commands = await listedCommands(page);
    expect(commands.length).toBeGreaterThan(30);
    expect(new Set(commands.map(({ command }) => command)).size).toBe(commands.length);

    let moved = true;
    for (const { command, label, focus } of commands.filter(
      (listed) => !actsOnFolder(listed) && !needsText(listed),
    )) {
      await test.step(command, async () => {
        if (moved) await run(page, 'Eel Market');
        moved = focus !== 'dialog' && focus !== 'unchanged';
        await expect(textBox(page, 'Title')).toBeFocused();
        await (label === PALETTE ? page.keyboard.press('Control+k') : run(page, label));
        await expect(focused(PLACES[focus](page))).toBeVisible();
        // Back to the sample, and to the table.
        if (focus === 'card') for (const keys of ['Control+z', 'Alt+2']) await page.keyboard.press(keys);
        if (command.startsWith('layout.')) await page.keyboard.press('Alt+2');
        if (focus !== 'dialog') return;
        await page.keyboard.press('Escape');
        await expect(textBox(page, 'Title')).toBeFocused();
      });
    }
  });
}

test('every command for the open folder runs from the palette, and leaves the focus where it says', async ({
  page,
}) => {
  await openSample(page);
  await expect(gridKeyboard(page)).toBeFocused();
  const commands = (await listedCommands(page)).filter(actsOnFolder);
  expect(commands).toHaveLength(7);
  for (const [label, name] of [
    ['New folder', 'Outer'],
    ['New folder inside', 'Inner'],
  ]) {
    await run(page, label);
    await giveName(page, name);
    await run(page, name);
  }
  for (const { command, label, focus } of commands) {
    await test.step(command, async () => {
      if (command === 'folder.delete') await run(page, 'Outer');
      await textBox(page, 'Title').focus();
      await run(page, label);
      await expect(focused(PLACES[focus](page))).toBeVisible();
      if (focus === 'dialog') await page.keyboard.press('Escape');
    });
  }
  await expect(page.getByRole('row', { name: /Outer|Inner/ })).toHaveCount(0);
  await expectListed(page, 25);
});

test('in Write, a shortcut takes the keyboard out of the text, so nothing is typed into the lore', async ({
  page,
}) => {
  await openSample(page);
  const lore = await textBox(page, 'Content').textContent();
  for (const [shortcut, box] of [
    ['Alt+t', 'Message'],
    ['Alt+k', 'Keys'],
    ['Control+f', 'Find'],
  ]) {
    await page.keyboard.press('Control+e');
    await expect(outline(page)).toBeVisible();
    await expect(textBox(page, 'Content')).toBeFocused();
    await page.keyboard.press(shortcut);
    await page.keyboard.type('ahoy');
    await expect(textBox(page, box)).toHaveValue('ahoy');
  }
  await page.keyboard.press('Control+e');
  await expect(textBox(page, 'Content')).toHaveText(lore);
});

test('when the control that has the focus goes, the nearest thing that is left takes it', async ({
  page,
}) => {
  await openSample(page);
  await expect(gridKeyboard(page)).toBeFocused();

  await openEntry(page, 'Eel Market');
  await textBox(page, 'Content').focus();
  await page.goBack();
  await expect(textBox(page, 'Title')).toHaveValue('The Green Light');
  await expect(textBox(page, 'Content')).toBeFocused();

  await run(page, 'Settings');
  await page.goBack();
  await expect(gridKeyboard(page)).toBeFocused();

  await chooseFromMenu(page, 'Entry actions', 'Delete');
  await expect(gridKeyboard(page)).toBeFocused();
  await button(page.getByRole('status', { name: 'Notice' }), 'Undo').press('Enter');
  await expectListed(page, 25);
  await expect(gridKeyboard(page)).toBeFocused();

  await button(page, 'Redo').press('Enter');
  await expect(button(page, 'Redo')).toBeDisabled();
  await expect(focused(page.getByRole('banner'))).toBeVisible();

  await importFiles(page, file('twice.json', world('Twice', [row('Isle', ['isle', 'isle'], 'An isle.')])));
  await run(page, 'Isle');
  const fix = editor(page).getByRole('button', { name: /^Remove the repeat/ });
  await fix.press('Enter');
  await expect(fix).toBeHidden();
  await expect(focused(editor(page))).toBeVisible();
});

test('a dialog’s button that disables or removes itself leaves the very next key to the dialog', async ({
  page,
}) => {
  /** Presses it, and says whether the dialog could take a key before any frame is drawn. */
  const keepsKeys = (control) =>
    control.evaluate(async (pressed) => {
      const dialog = pressed.closest('[role=dialog]');
      const hasGone = new Promise((resolve) =>
        new MutationObserver(() => (!pressed.isConnected || pressed.disabled) && resolve()).observe(
          document.body,
          {
            subtree: true,
            childList: true,
            attributes: true,
          },
        ),
      );
      pressed.focus();
      pressed.click();
      await hasGone;
      return document.activeElement !== pressed && dialog.contains(document.activeElement);
    });
  await openSample(page);
  await inFlyout(page, 'Test settings', async (flyout) => {
    await flyout.getByLabel('Entries wake other entries').uncheck();
    expect(await keepsKeys(button(flyout, 'Use the app’s defaults'))).toBe(true);
  });
  await chooseFromMenu(page, 'Entry actions', 'Delete');
  await chooseFromMenu(page, 'More', 'Bin…');
  expect(await keepsKeys(button(page.getByRole('list', { name: 'Bin', exact: true }), 'Restore'))).toBe(true);
});
