import { expect } from '@playwright/test';
import {
  button,
  editor,
  grid,
  gridKeyboard,
  openEntry,
  openSample,
  OWN_PAGE,
  test,
  textBox,
  titles,
} from './support/page';

test.use({ sharesPage: true });

async function middleOf(control) {
  const { x, y, width, height } = await control.boundingBox();
  return [x + width / 2, y + height / 2];
}

async function clickAgainOn(page, control) {
  await page.mouse.move(...(await middleOf(control)));
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
}

test('undoing a new entry takes the keyboard out of the entry that opens instead', async ({ page }) => {
  await openSample(page);
  await openEntry(page, 'Eel Market');
  await page.keyboard.press('Alt+N');
  await expect(textBox(editor(page), 'Title')).toHaveValue('');
  await expect(textBox(editor(page), 'Title')).toBeFocused();
  await page.keyboard.press('ControlOrMeta+Z');
  await expect(textBox(editor(page), 'Title')).toHaveValue('Eel Market');
  await expect(gridKeyboard(page)).toBeFocused();
});

test(
  'after an import the focus never goes back to the button that opens the file picker',
  OWN_PAGE,
  async ({ page }) => {
    // At a first import the table is drawn some time after the preview has closed.
    const opener = button(page.getByRole('banner'), 'Import');
    const [picker] = await Promise.all([page.waitForEvent('filechooser'), opener.press('Enter')]);
    const buffer = Buffer.from('Title,Keys,Content\nFord,ford,Shallow.\n');
    await picker.setFiles({ name: 'Fords.csv', mimeType: 'text/csv', buffer });
    const confirm = button(page.getByRole('dialog', { name: 'Import preview' }), 'Import');
    await expect(confirm).toBeEnabled();
    await page
      .locator('.top-bar-import')
      .evaluate((control) =>
        control.addEventListener('focus', () => (document.body.dataset.refocused = 'yes')),
      );
    await confirm.press('Enter');
    await expect(gridKeyboard(page)).toBeFocused();
    await expect(page.locator('body')).not.toHaveAttribute('data-refocused');
  },
);

test('a sorted table has caught up with what was typed in another view', async ({ page }) => {
  await openSample(page);
  await button(grid(page), 'Title').click();
  await openEntry(page, 'Eel Market');
  await page.keyboard.press('ControlOrMeta+F');
  await textBox(editor(page), 'Title').fill('Aa market');
  await page.keyboard.press('Alt+L');
  await expect(titles(page).first()).toHaveText('Aa market');
});

test('the top bar’s tools stay clear of the search box, and Tab leaves the titles in sight', async ({
  page,
}) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await openSample(page);
  await openEntry(page, 'Eel Market');
  await editor(page).getByRole('switch', { name: 'Entry is on' }).press('Space');
  await expect(editor(page).getByRole('group', { name: 'Triggers' })).toContainText('it is switched off');

  const warning = await button(page, 'The browser may erase your work. Back up').boundingBox();
  const search = await button(page, 'Search or run a command').boundingBox();
  expect(warning.x).toBeGreaterThanOrEqual(search.x + search.width);
  const bookTitle = page.getByRole('banner').getByText('Saltmere Gazetteer');
  expect(await bookTitle.evaluate((title) => title.scrollWidth - title.clientWidth)).toBe(0);

  await gridKeyboard(page).focus();
  for (const key of ['Tab', 'Tab', 'ArrowRight', 'ArrowRight', 'ArrowRight', 'ArrowLeft'])
    await page.keyboard.press(key);
  await expect(button(grid(page), 'Title')).toBeFocused();
  await page.keyboard.press('Tab');
  await expect(page.getByRole('separator', { name: 'Height of the test' })).toBeFocused();
  await expect(grid(page)).toHaveJSProperty('scrollLeft', 0);
});

test('the second click of a double click does nothing to what the first brought under it', async ({
  page,
}) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await openSample(page);
  await openEntry(page, 'The Green Light');
  await expect(editor(page).getByRole('group', { name: 'Verdict' })).toContainText('in this chat');
  await clickAgainOn(page, editor(page).getByText('Always', { exact: true }));
  await expect(editor(page).getByRole('radio', { name: 'On keys' })).toBeChecked();
  const isOn = editor(page).getByRole('switch', { name: 'Entry is on' });
  await clickAgainOn(page, isOn);
  await expect(isOn).toBeChecked();

  await button(page, 'Export').click();
  await button(page.getByRole('dialog'), 'Cancel').click();
  await expect(page.getByRole('dialog')).toBeHidden();
  await clickAgainOn(page, button(page.getByRole('navigation', { name: 'Panes' }), 'Test'));
  await expect(editor(page)).toBeVisible();

  const keys = editor(page).getByRole('group', { name: 'Keys', exact: true });
  await keys
    .getByRole('button', { name: /^Remove/ })
    .first()
    .click();
  await clickAgainOn(page, keys.getByTitle('Edit').first());
  await expect(textBox(keys, 'Keys')).toHaveValue('');
});
