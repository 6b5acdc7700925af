import { expect } from '@playwright/test';
import { row, world } from './support/cards';
import { confirmImport, file, importFiles, pickFiles, preview } from './support/files';
import { button, expectListed, folderRow, showLibrary, test, works } from './support/page';

test.use({ sharesPage: true });

test('many files are read by one worker, with a count, and a bad one stops no other', async ({ page }) => {
  let started = 0;
  page.on('worker', (worker) => (started += Number(worker.url().includes('transfer-worker'))));
  let release: () => void;
  const held = new Promise<void>((resolve) => (release = resolve));
  await page.route(/transfer-worker/, (route) => held.then(() => route.continue()));
  const books = Array.from({ length: 11 }, (_, index) =>
    file(`Book ${index}.json`, world(`Book ${index}`, [row('Quay', ['quay'], `Berth ${index}.`)])),
  );
  await pickFiles(page, ...books.toSpliced(3, 0, file('Bad.json', { entries: 'none' })));
  await expect(preview(page)).toContainText('Reading file 1 of 12.');
  release();
  await expect(button(preview(page), 'Import')).toBeEnabled();
  await expect(preview(page).getByText('Not imported.')).toHaveCount(1);
  expect(started).toBe(1);
  await expect.poll(() => page.workers().filter((worker) => worker.url().includes('transfer'))).toEqual([]);
  await confirmImport(page);
  await showLibrary(page);
  await expect(works(page).filter({ hasText: /^Book \d+ 1 entry/ })).toHaveCount(11);
});

test('of many folders only those in view are drawn, and the wheel and the keyboard reach the rest', async ({
  page,
}) => {
  const folders = Array.from({ length: 300 }, (_, index) => ({
    mode: 'folder',
    key: `\uf000folder:${index}`,
    comment: `Shelf ${index + 1}`,
    content: '',
  }));
  const entry = { mode: 'normal', key: 'quay', comment: 'Quay', content: 'Wet.', folder: folders[299].key };
  await importFiles(page, file('Shelves.json', { type: 'risu', ver: 1, data: [...folders, entry] }));
  await folderRow(page, 'Shelf 1').click();
  await expectListed(page, 0);
  expect(await page.getByRole('treegrid').getByRole('row').count()).toBeLessThan(80);

  await page.mouse.wheel(0, 4000);
  await expect(folderRow(page, 'Shelf 150')).toBeInViewport();
  await page.keyboard.press('End');
  await expect(folderRow(page, 'Shelf 300')).toBeFocused();
  await expect(folderRow(page, 'Shelf 300')).toBeInViewport();
  await page.keyboard.press('Enter');
  await expectListed(page, 1);
});
