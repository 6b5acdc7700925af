import { expect } from '@playwright/test';
import { inputMethod } from './support/input-method';
import {
  button,
  cell,
  editor,
  entryRow,
  expectListed,
  openEntry,
  openSample,
  saved,
  test,
  textBox,
} from './support/page';

test.use({ sharesPage: true });

test.beforeEach(({ page }) => openSample(page));

test('composing on a cell edits it, and 、 ends a key', async ({ page }) => {
  const { spell, pick } = await inputMethod(page);
  await openEntry(page, 'Eel Market');
  await spell('yu');
  await spell('yu shi');
  await pick('鱼市');
  await expect(textBox(page.locator('.cell-editor'), 'Title')).toHaveValue('鱼市');
  await spell('chang');
  await pick('场');
  await page.keyboard.press('Tab');
  await expect(entryRow(page, '鱼市场')).toBeVisible();

  await spell('うなぎ');
  await pick('鰻');
  await expect(textBox(page.locator('.cell-editor'), 'Keys')).toHaveValue('鰻');
  await pick('、');
  await pick('市');
  await page.keyboard.press('Tab');
  for (const key of ['鰻', '市']) await expect(button(editor(page), key)).toBeVisible();

  await cell(page, '鱼市场', 'order').click();
  await spell('１５０');
  await pick('１５０');
  await expect(textBox(page.locator('.cell-editor'), 'Order')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(cell(page, '鱼市场', 'order')).toHaveText('150');
});

test('undo never brings back a raw spelling, however long the author looked for the word', async ({
  page,
}) => {
  const { spell, pick } = await inputMethod(page);
  await openEntry(page, 'Eel Market');
  for (const name of ['Title', 'Content']) {
    const box = textBox(page, name);
    const text = () => (name === 'Title' ? box.inputValue() : box.innerText());
    const before = await text();
    await box.press('ControlOrMeta+End');
    await spell('gang');
    // Longer than the pause that ends an undo step.
    await page.waitForTimeout(1600);
    await spell('gang kou');
    await pick('港口');
    await expect.poll(text).toBe(`${before}港口`);
    await saved(page);
    await page.keyboard.press('ControlOrMeta+z');
    await expect.poll(text).toBe(before);
    await page.keyboard.press('ControlOrMeta+Shift+z');
    await expect.poll(text).toBe(`${before}港口`);
  }
});

test('Escape in mid-composition belongs to the input method', async ({ page }) => {
  const { spell, pick } = await inputMethod(page);
  async function interrupt(box, typed) {
    await box.fill(typed);
    await spell('gang');
    await page.keyboard.press('Escape');
    await pick('港');
    await expect(box).toHaveValue(`${typed}港`);
    await expect(box).toBeFocused();
  }
  await openEntry(page, 'Eel Market');
  await page.keyboard.press('Enter');
  await interrupt(textBox(page.locator('.cell-editor'), 'Title'), 'Eel');
  await page.keyboard.press('Escape');
  await interrupt(textBox(page, 'Keys'), 'eel');
  await page.keyboard.press('Escape');
  await interrupt(page.getByRole('searchbox', { name: 'Filter' }), 'eel');
  await page.keyboard.press('Escape');
  await expectListed(page, 25);
  await page.keyboard.press('ControlOrMeta+k');
  await interrupt(page.getByRole('dialog').getByRole('combobox'), 'eel');
});
