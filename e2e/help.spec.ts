import { expect } from '@playwright/test';
import { button, choice, chooseFromMenu, editor, openEntry, openSample, test } from './support/page';

test('the manual opens from the menu, the palette, a field and a problem', async ({ page }) => {
  const help = page.getByRole('dialog', { name: 'Help' });
  const heading = (name) => help.getByRole('heading', { name, exact: true });
  await openSample(page);

  await test.step('a link leads to another page, and Back to where it was', async () => {
    await chooseFromMenu(page, 'More', 'Help');
    await expect(help.getByRole('article')).toHaveAttribute('lang', 'en');
    const link = help.getByRole('link', { name: 'trigger map' });
    await link.click();
    await expect(heading('Trigger map')).toBeFocused();
    await button(help, 'Back').click();
    await expect(link).toBeInViewport();
    await choice(help, 'Topic').selectOption('Formats');
    await expect(heading('Formats')).toBeInViewport();
    await expect(help.getByRole('cell', { name: '[[Harbour|the water]]' })).toBeAttached();
    await page.keyboard.press('Escape');
  });

  await test.step('the palette finds a heading', async () => {
    await page.keyboard.press('Control+k');
    await choice(page, 'Search or run a command').fill('missed mom');
    await page.getByRole('option', { name: 'Missed moments' }).click();
    await expect(heading('Missed moments')).toBeInViewport();
    await button(help, 'Close').click();
  });

  await test.step('a fold of fields links to its section', async () => {
    await openEntry(page, 'Widow Pell');
    await editor(page)
      .getByRole('button', { name: /^Timing and chance/ })
      .click();
    await button(page, 'Help: Timing and chance').click();
    await expect(heading('Timing and chance')).toBeFocused();
    await page.keyboard.press('Escape');
  });

  await test.step('a problem links to its row', async () => {
    await editor(page).getByRole('textbox', { name: 'Content' }).fill('{{if .debt}} She frowns.');
    await page.getByRole('list', { name: 'Problems of this entry' }).getByText('Help').first().click();
    const row = help.getByRole('row', { name: /^unclosed-block/ });
    await expect(row).toBeFocused();
    await expect(row).toBeInViewport();
  });
});
