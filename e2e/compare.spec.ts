import { expect } from '@playwright/test';
import { button, openSample, test } from './support/page';
import { openTab, tester } from './support/tester';

const tab = (page) => tester(page).getByRole('tab', { name: 'Compare apps' });
const table = (page) => page.getByRole('grid', { name: 'Entries by app' });
const rowOf = (page, title) => table(page).getByRole('row', { name: title });
const reasons = (page) => page.getByRole('region', { name: 'Reasons' });

test('apps are compared', async ({ page }) => {
  await openSample(page);

  await test.step('the comparison is read by keyboard', async () => {
    await openTab(page, 'Compare apps');
    const titles = table(page).getByRole('rowheader');
    await expect(reasons(page).getByRole('heading')).toHaveText(await titles.first().textContent());
    await button(tester(page), '6 apps').focus();
    await page.keyboard.press('Tab');
    await page.keyboard.press('ArrowDown');
    await expect(reasons(page).getByRole('heading')).toHaveText(await titles.nth(1).textContent());
  });

  await test.step('a difference between apps is counted, explained, and ended by one edit', async () => {
    await expect(tab(page)).toHaveText(/\d differences/);
    await expect(tester(page).getByText('NovelAI is an estimate.')).toBeVisible();
    await button(tester(page), '6 apps').click();
    for (const name of ['DiceFrame', 'NovelAI']) await page.getByRole('checkbox', { name }).uncheck();
    await page.keyboard.press('Escape');
    await expect(table(page).getByRole('columnheader')).toHaveText([
      'Entry',
      'SillyTavern',
      'RisuAI',
      'Agnai',
      'Card rules',
    ]);
    await expect(table(page).getByRole('rowheader').last()).toHaveText(/Saltmere Harbour|Tide calendar/);
    const count = Number(/\d+/.exec(await tab(page).textContent())[0]);

    await rowOf(page, 'Eel Market').click();
    await expect(reasons(page)).toContainText(/Not in SillyTavern or Agnai\..*“eels”/);
    await expect(reasons(page)).toContainText(/Active in RisuAI and Card rules\..*“eel”/);
    const fix = reasons(page).getByRole('listitem').filter({ hasText: 'Add the key “eels”' });
    await expect(fix).toContainText('Then it fires in every app.');
    await fix.getByRole('button').first().click();

    await expect(rowOf(page, 'Eel Market').getByRole('img', { name: 'Active', exact: true })).toHaveCount(4);
    await expect(tab(page)).toContainText(`${count - 1} differences`);
    await page.keyboard.press('ControlOrMeta+z');
    await expect(tab(page)).toContainText(`${count} differences`);
  });
});
