import { expect } from '@playwright/test';
import {
  button,
  chooseLayout,
  editor,
  grid,
  openEntry,
  openSample,
  outline,
  outlineRow,
  saved,
  test,
  textBox,
} from './support/page';
import { activeList, messages, openTab, tester } from './support/tester';

test.use({ viewport: { width: 1280, height: 720 } });

test('the three layouts share the open entry and the test', async ({ page }) => {
  const row = (name) => outline(page).getByRole('treeitem', { name });
  await openSample(page);

  await test.step('Table cuts off no column, and has no pane for an entry that is not open', async () => {
    expect(await grid(page).evaluate((table) => table.scrollWidth - table.clientWidth)).toBe(0);
    await button(page, 'Close the entry').click();
    await expect(editor(page)).toBeHidden();
    const { x, width } = await grid(page).boundingBox();
    expect(x + width).toBeCloseTo(1280, 0);
    await openEntry(page, 'Eel Market');
  });

  await test.step('Write tests in one line, and marks what is active', async () => {
    await chooseLayout(page, 'Write');
    await expect(row('Eel Market')).toHaveAttribute('aria-selected', 'true');
    await expect(row('Eel Market').getByRole('img', { name: 'Active' })).toBeHidden();
    await textBox(page, 'Message').fill('One eel, please.');
    await page.keyboard.press('Enter');
    await expect(row('Eel Market').getByRole('img', { name: 'Active' })).toBeVisible();
  });

  await test.step('the outline is ordered by dragging and by keyboard', async () => {
    const below = async (one, other) => (await row(one).boundingBox()).y - (await row(other).boundingBox()).y;
    await outlineRow(page, 'Eel Market').dragTo(row('The Green Light'), { targetPosition: { x: 80, y: 24 } });
    await expect.poll(() => below('Eel Market', 'The Green Light')).toBe(28);
    await outline(page).press('Alt+ArrowUp');
    await expect.poll(() => below('Eel Market', 'The Green Light')).toBe(-28);
    await saved(page);
    await page.reload();
    await expect(row('Eel Market')).toHaveAttribute('aria-selected', 'true');
  });

  await test.step('Test has the chat, and shows a comparison with its fixes at once', async () => {
    await button(page, 'Show the chat and its results').click();
    await expect(messages(page).last()).toContainText('One eel, please.');
    await activeList(page).getByText('Eel Market', { exact: true }).click();
    await expect(textBox(page, 'Title')).toHaveValue('Eel Market');
    await button(page, 'Close the entry').click();
    await openTab(page, 'Compare apps');
    await expect(tester(page).getByRole('tabpanel').getByRole('row').last()).toBeInViewport();
    await expect(tester(page).getByRole('list', { name: 'Fixes' }).first()).toBeInViewport({ ratio: 1 });
  });

  await test.step('a view that Test has no room for opens where the author came from', async () => {
    await page.keyboard.press('ControlOrMeta+f');
    await expect(textBox(page, 'Find')).toBeFocused();
    await expect(outline(page)).toBeVisible();
  });
});
