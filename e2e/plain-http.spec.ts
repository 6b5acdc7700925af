import { expect } from '@playwright/test';
import { chooseFromMenu, rewriteContent, startBook, test } from './support/page';
import { downloadBackup, entriesIn, expectOneWriter } from './support/storage';

// To the browser, a name other than localhost is a machine on the home network.
test.use({
  launchOptions: [
    ({ launchOptions }, use) =>
      use({
        ...launchOptions,
        args: [
          ...launchOptions.args,
          '--host-resolver-rules=MAP lorebench.test 127.0.0.1',
          '--no-proxy-server',
        ],
      }),
    { scope: 'worker' },
  ],
  baseURL: ({ baseURL }, use) => use(baseURL.replace('localhost', 'lorebench.test')),
});

test('on plain HTTP there is still one writer', async ({ page, context }) => {
  expect(await page.evaluate(() => [navigator.locks, crypto.subtle])).toEqual([undefined, undefined]);
  await expectOneWriter(page, context);
});

test('on plain HTTP a backup can be made, and the page says what the browser will not tell', async ({
  page,
}) => {
  await startBook(page, 'Home');
  await rewriteContent(page, 'Written on the sofa');
  expect(await entriesIn(await downloadBackup(page))).toEqual([
    { book: 'Home', content: 'Written on the sofa' },
  ]);
  await chooseFromMenu(page, 'More', 'Backup and storage…');
  await expect(page.getByRole('dialog')).toContainText('the browser does not say how much space is used');
  await expect(page.getByRole('dialog')).toContainText('cannot write to a folder');
});
