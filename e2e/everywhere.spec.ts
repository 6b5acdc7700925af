import { expect } from '@playwright/test';
import { card } from './support/cards';
import { downloadExport, exportDialog, file, pickFiles, preview } from './support/files';
import { button, gridKeyboard, outline, outlineRow, PHONE, saved, test, textBox } from './support/page';
import { activeList } from './support/tester';
import { showPane } from './support/tour';

async function expectExported(page, text) {
  const { buffer } = await downloadExport(page);
  expect(JSON.parse(buffer).data.character_book.entries[1].content).toContain(text);
}

test.describe(() => {
  test.use(PHONE);
  test('the main job works by touch, one pane at a time', async ({ page }) => {
    await pickFiles(page, file('maren.json', card()));
    await button(preview(page), 'Import').tap();
    await outlineRow(page, 'Ferry').tap();
    await expect(outline(page)).toBeHidden();
    await textBox(page, 'Content').tap();
    await page.keyboard.type(' Never at night.');
    await showPane(page, 'Test');
    await textBox(page, 'Message').tap();
    await page.keyboard.type('Where is the ferry?\n');
    await activeList(page).getByText('Ferry', { exact: true }).tap();
    await expect(textBox(page, 'Content')).toBeVisible();
    await saved(page);
    await button(page, 'Export').tap();
    await expectExported(page, 'Never at night.');
  });
});

test('the main job works by keyboard alone', async ({ page }) => {
  async function tabTo(target) {
    await expect(target).toBeEnabled();
    for (
      let presses = 0;
      presses < 120 && !(await target.evaluate((element) => element === document.activeElement));
      presses++
    )
      await page.keyboard.press('Tab');
    await expect(target).toBeFocused();
  }
  // The browser takes a moment to start reporting file choosers.
  const picking = page.waitForEvent('filechooser');
  await tabTo(page.getByRole('button', { name: 'Drop a file' }));
  await page.keyboard.press('Enter');
  await (await picking).setFiles(file('maren.json', card()));
  await tabTo(button(preview(page), 'Import'));
  await page.keyboard.press('Enter');
  await expect(gridKeyboard(page)).toBeFocused();
  await page.keyboard.press('Home');
  await page.keyboard.press('ArrowDown');
  await tabTo(textBox(page, 'Message'));
  await page.keyboard.type('Where is the ferry?\n');
  await expect(activeList(page)).toContainText('Ferry');
  await tabTo(textBox(page, 'Content'));
  await page.keyboard.type('Never at night. ');
  await tabTo(button(page, 'Export'));
  await page.keyboard.press('Enter');
  await tabTo(button(exportDialog(page), 'Download'));
  await expectExported(page, 'Never at night.');
});
