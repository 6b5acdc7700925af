import fs from 'node:fs';
import path from 'node:path';
import { card, png } from '../support/cards';
import { inBrowser, saved, snapshotStored, untilIdle } from './browser';
import type { Job } from './job';
import { PROBES, timeUntilShown } from './page';

const TILES = '[aria-label="Cards and books"] li';

/** Each card has 3 entries and a picture of its own, of 400 by 600 pixels. */
export const library: Job = {
  unit: 'cards',
  sizes: [50, 500],
  measures: [
    'The library, until its tiles show',
    'The library, until its pictures show',
    'Filter it',
    'Sort it',
  ],
  async prepare({ address }, size, folder) {
    const files = Array.from({ length: size }, (_, index) => {
      const made = card();
      const data = { ...made.data, name: `Card ${index + 1}`, creator: `Author ${(size - index) % 40}` };
      const file = path.join(folder, `${data.name}.png`);
      fs.writeFileSync(file, png({ ccv3: { ...made, data } }, { width: 400, height: 600, shade: index }));
      return file;
    });
    const browser = { profile: path.join(folder, 'profile'), address, probes: PROBES };
    const openBook = await inBrowser(browser, async (page) => {
      await page.getByLabel('Import files', { exact: true }).setInputFiles(files);
      await page.getByRole('dialog').getByRole('button', { name: 'Import', exact: true }).click();
      await page.getByRole('grid').waitFor();
      await saved(page);
      await snapshotStored(page);
      return page.url();
    });
    return () =>
      inBrowser({ ...browser, address: openBook }, async (page) => {
        await page.getByRole('grid').waitFor();
        await untilIdle(page);
        const open = page.getByRole('button', { name: 'Library', exact: true });
        const tiles = await timeUntilShown(page, 'click', TILES, async () => {
          await page.evaluate(
            'addEventListener("click", (event) => (document.body.dataset.clickedAt = event.timeStamp), true)',
          );
          await open.click();
        });
        const allPictured = () =>
          !document.querySelector('span.work-picture') &&
          performance.now() - Number(document.body.dataset.clickedAt);
        const pictures = await (await page.waitForFunction(allPictured)).jsonValue();
        const [order, filter] = [page.getByLabel('Sort by'), page.getByLabel('Filter by name')];
        const filtering = await timeUntilShown(page, 'input', `${TILES}[aria-setsize="1"]`, () =>
          filter.fill(`Card ${size}`),
        );
        await filter.fill('');
        await untilIdle(page);
        const sorting = await timeUntilShown(
          page,
          'input',
          `${TILES}:first-child [title="by Author 0"]`,
          () => order.selectOption('Creator'),
        );
        await order.selectOption('Last edited');
        await untilIdle(page);
        return [tiles, pictures, filtering, sorting];
      });
  },
};
