import { expect } from '@playwright/test';
import { row, world } from './support/cards';
import { exportedEntries, file, importFiles } from './support/files';
import { button, choice, expectListed, test, textBox } from './support/page';

const TALES = Array.from({ length: 200 }, (_, n) =>
  row(`${n % 4 === 0 ? 'Harbour' : 'Inland'} tale ${n}`, [`tale${n}`], `What happened on day ${n}.`),
);

const bulk = (page) => page.getByRole('region', { name: 'Bulk edit' });
const filter = (page) => page.getByRole('searchbox', { name: 'Filter' });

/** Two steps. */
async function chooseHarbourTales(page) {
  await filter(page).fill('Harbour');
  await expectListed(page, 50);
  await page.getByRole('checkbox', { name: 'Choose all listed entries' }).check();
}

const BOOK = world('Tales', TALES);
const ORIGINALS = Object.values(BOOK.entries);
const isHarbour = ({ comment }) => comment.startsWith('Harbour');

test.beforeEach(async ({ page }) => {
  await importFiles(page, file('tales.json', BOOK));
  await expectListed(page, 200);
});

test('large jobs take few steps', async ({ page }) => {
  await test.step('one setting is changed on 50 of 200 entries in five steps, and one undo takes it back', async () => {
    await chooseHarbourTales(page);
    await choice(bulk(page), 'Field to change').selectOption('Sticky');
    await textBox(bulk(page), 'Value').fill('3');
    await button(bulk(page), 'Apply to 50 entries').click();
    expect(await exportedEntries(page)).toEqual(
      ORIGINALS.map((entry) => (isHarbour(entry) ? { ...entry, sticky: 3 } : entry)),
    );

    await page.keyboard.press('ControlOrMeta+z');
    expect(await exportedEntries(page)).toEqual(ORIGINALS);
  });

  await test.step('50 of 200 entries are deleted in three steps, and one undo puts each back in its place', async () => {
    await chooseHarbourTales(page);
    await button(bulk(page), 'Delete').click();
    expect(await exportedEntries(page)).toEqual(ORIGINALS.filter((entry) => !isHarbour(entry)));

    await page.keyboard.press('ControlOrMeta+z');
    await expectListed(page, 50);
    expect(await exportedEntries(page)).toEqual(ORIGINALS);
  });
});
