import { expect } from '@playwright/test';
import { card, LORE, row } from './support/cards';
import { confirmImport, file, importFiles, pickFiles, preview } from './support/files';
import { button, openEntry, rewriteContent, test, textBox } from './support/page';
import { say } from './support/tester';

test('a changed file is merged: conflicts first, with the saved tests’ verdict and one undo', async ({
  page,
}) => {
  await importFiles(page, file('maren.json', card()));
  await say(page, 'We ride for the lighthouse.');
  await button(page, 'Save as test').click();
  await button(page.getByRole('dialog'), 'Save').click();
  await openEntry(page, 'Harbour');
  await rewriteContent(page, 'The harbour freezes from first frost.');

  const harbour = {
    ...LORE[0],
    keys: ['harbour', 'docks', 'wharf'],
    content: 'The old harbour freezes one year in three.',
  };
  await pickFiles(
    page,
    file(
      'maren.json',
      card([harbour, { ...LORE[1], insertion_order: 120 }, row('Gull Rock', ['gull'], 'Bare.')]),
    ),
  );
  const verdict = preview(page).getByRole('status', { name: 'Saved tests' });
  await expect(preview(page).getByRole('radio', { name: /^Mine/ })).toBeChecked();
  await expect(verdict).toContainText('1 saved test would fail');
  await preview(page)
    .getByRole('button', { name: /^Skip Lighthouse/ })
    .click();
  await expect(verdict).toHaveText('Your saved test still passes');
  await preview(page)
    .getByRole('radio', { name: /^The file’s/ })
    .check();
  await button(preview(page), 'Write my own').click();
  await confirmImport(page);
  await openEntry(page, 'Harbour');
  await expect(textBox(page, 'Content')).toHaveText('The old harbour freezes one year in three.');
  await page.keyboard.press('Control+z');
  await expect(textBox(page, 'Content')).toHaveText('The harbour freezes from first frost.');

  await test.step('a card that has lost its lore is merged in a dialog', async () => {
    await pickFiles(page, file('bare.json', { ...card(), data: { name: 'Maren', description: 'A pilot.' } }));
    await button(preview(page), 'Compare and update it').click();
    const dialog = page.getByRole('dialog', { name: 'bare.json has changed' });
    await expect(dialog.getByRole('radiogroup')).toContainText('You changed it, and the file removed it');
    await button(dialog, 'Merge').click();
    await expect(page.getByRole('dialog')).toHaveCount(0);
    await expect(page.getByText('Merged “bare.json”').first()).toBeVisible();
  });
});
