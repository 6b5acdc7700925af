import { randomBytes } from 'node:crypto';
import { expect } from '@playwright/test';
import { MIGRATIONS } from '../src/library/migrations/migrations';
import { storedValues } from '../src/library/testing/raw-data';
import { addBook, editFirst, snapshot } from '../src/library/testing/sessions';
import { downloadExport } from './support/files';
import {
  button,
  chooseFromMenu,
  expectListed,
  openWork,
  rewriteContent,
  saved,
  sidebar,
  startBook,
  test,
  titles,
  unopened,
} from './support/page';
import {
  banner,
  content,
  downloadBackup,
  downloaded,
  entriesIn,
  expectOneWriter,
  libraryWorker,
  makeLibrary,
  openHistory,
  saveState,
  storeValues,
} from './support/storage';

/** Keeps the journal busy, so that every write stays pending until `window.release()`. */
function holdJournal(page) {
  return page.evaluate(async () => {
    const opening = indexedDB.open('lorebench');
    await new Promise((resolve) => (opening.onsuccess = resolve));
    const store = opening.result.transaction('journal', 'readwrite').objectStore('journal');
    let held = true;
    window.release = () => (held = false);
    const spin = () => held && (store.count().onsuccess = spin);
    spin();
  });
}

test('closing the tab asks first while a write is pending, and only then', async ({ page, context }) => {
  await startBook(page);
  await saved(page);
  await holdJournal(page);
  await rewriteContent(page, 'Last words');
  await expect(saveState(page)).toHaveText('Saving…');
  const [question] = await Promise.all([page.waitForEvent('dialog'), page.close({ runBeforeUnload: true })]);
  expect(question.type()).toBe('beforeunload');
  await question.dismiss();

  await page.evaluate(() => window.release());
  await saved(page);
  page.on('dialog', (dialog) => dialog.dismiss());
  await Promise.all([page.waitForEvent('close'), page.close({ runBeforeUnload: true })]);
  const next = await context.newPage();
  await next.goto('./');
  await expect(content(next)).toHaveText('Last words');
});

unopened(
  'full storage keeps edits in memory, offers them as a download, and saves them later',
  async ({ page, baseURL }) => {
    const devtools = await page.context().newCDPSession(page);
    const origin = new URL(baseURL).origin;
    await devtools.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 300_000 });
    await page.goto('./');
    await startBook(page);
    await saved(page);
    // Random, since the browser compresses what it stores.
    const text = randomBytes(450_000).toString('base64');
    await rewriteContent(page, text);
    await expect(saveState(page)).toHaveText('Not saved');
    await expect(banner(page)).toContainText('no more room');
    await page.keyboard.type(' and more');
    await expect(saveState(page)).toHaveText('Not saved');
    const holdsText = async (backup) => (await entriesIn(backup))[0].content === `${text} and more`;
    expect(
      await holdsText(await downloaded(page, () => button(banner(page), 'Download a backup').click())),
    ).toBe(true);

    await devtools.send('Storage.overrideQuotaForOrigin', { origin });
    await expect(saveState(page)).toHaveText('Saved', { timeout: 45_000 });
    await expect(banner(page)).toBeHidden();
    await page.reload();
    await expectListed(page, 1);
    expect(await holdsText(await downloadBackup(page))).toBe(true);
  },
);

unopened('with storage unavailable the page still works, and saves once it is back', async ({ page }) => {
  await page.addInitScript(() => {
    const { open } = IDBFactory.prototype;
    IDBFactory.prototype.open = function (...values) {
      if (!sessionStorage.allowed) throw new DOMException('Access is denied.', 'SecurityError');
      return open.apply(this, values);
    };
  });
  await page.goto('./');
  await expect(banner(page)).toContainText('Access is denied');
  await startBook(page, 'Kept');
  await rewriteContent(page, 'In memory');
  await expect(saveState(page)).toHaveText('Not saved');
  expect(await entriesIn(await downloadBackup(page))).toEqual([{ book: 'Kept', content: 'In memory' }]);

  await page.evaluate(() => (sessionStorage.allowed = true));
  await saved(page);
  await button(banner(page), 'Reload').click();
  await expect(banner(page)).toBeHidden();
  await expect(content(page)).toHaveText('In memory');
});

test('a second tab reads, says why it cannot edit, and takes over', async ({ page, context }) => {
  await expectOneWriter(page, context);
});

test('a second tab says that it is behind, catches up on request, and its backup counts for nothing', async ({
  page,
  context,
}) => {
  await startBook(page);
  await rewriteContent(page, 'One');
  await saved(page);
  const second = await context.newPage();
  await second.goto('./');
  await expect(banner(second)).toContainText('does not follow the other’s edits');
  await expect(content(second)).toHaveText('One');
  await rewriteContent(page, 'Two');
  await saved(page);
  expect(await entriesIn(await downloadBackup(second))).toMatchObject([{ content: 'One' }]);

  await button(banner(second), 'Show the latest').click();
  await expect(content(second)).toHaveText('Two');
  await expect(saveState(second)).toHaveText('Read only');
  await expect(saveState(page)).toHaveText('Saved');
  await chooseFromMenu(second, 'More', 'Backup and storage…');
  await expect(second.getByRole('dialog')).toContainText('You have no backup yet.');
});

test('a tab that has lost the library without being told cannot overwrite it', async ({ page, context }) => {
  await page.addInitScript(() => {
    // As deaf as a frozen tab, and holding no lock.
    Object.defineProperty(BroadcastChannel.prototype, 'onmessage', { set() {} });
    delete Navigator.prototype.locks;
  });
  await page.reload();
  await startBook(page, 'Shared');
  await saved(page);
  const second = await context.newPage();
  await second.goto('./');
  await rewriteContent(second, 'From the second');
  await saved(second);

  await rewriteContent(page, 'From the first');
  await expect(saveState(page)).toHaveText('Not saved');
  await expect(banner(page)).toContainText('Another tab has taken over');
  expect(await entriesIn(await downloadBackup(page))).toEqual([
    { book: 'Shared', content: 'From the first' },
  ]);
  await second.reload();
  await expect(content(second)).toHaveText('From the second');
});

for (const [how, die] of [
  ['in silence', () => self.close()],
  [
    'with an error',
    () =>
      setTimeout(() => {
        self.close();
        throw new Error('Out of memory');
      }),
  ],
]) {
  unopened(`a worker that dies ${how} is restarted, and the call is answered`, async ({ page }) => {
    await page.goto('./');
    await startBook(page);
    await rewriteContent(page, 'Before');
    await saved(page);
    await page.reload();
    await expect(content(page)).toHaveText('Before');
    const worker = await libraryWorker(page);
    await Promise.all([worker.waitForEvent('close'), worker.evaluate(die).catch(() => undefined)]);

    await rewriteContent(page, 'After');
    await saved(page);
    await openHistory(page, 'Versions');
    await expect(page.getByRole('list', { name: 'Versions' }).getByRole('deletion')).toHaveText('Before', {
      timeout: 40_000,
    });
    await expect(page.getByRole('list', { name: 'Versions' }).getByRole('insertion').first()).toHaveText(
      'After',
    );
  });
}

test('when a view throws, the rest of the page and export still work', async ({ page }) => {
  await startBook(page);
  await rewriteContent(page, 'Before');
  await page.evaluate(() => {
    Object.defineProperty(Intl.DateTimeFormat.prototype, 'format', {
      get() {
        throw new Error('No dates today');
      },
    });
  });
  // It opens on the versions, and throws as soon as they come.
  await button(sidebar(page), 'History').click();
  await expect(page.getByText('The view “History” stopped working')).toBeVisible();
  await expect(page.getByRole('alert')).toContainText('No dates today');
  await rewriteContent(page, 'Written after the failure');
  await saved(page);
  await button(page, 'Export').click();
  expect(String((await downloadExport(page)).buffer)).toContain('Written after the failure');
});

/** Its last two changes are only in the journal. */
function smallLibrary(options) {
  return makeLibrary(async (session) => {
    session.commit(addBook('Harbour', ['old', 'ferry']));
    await snapshot(session);
    await editFirst(session, 'Harbour', { content: 'new' });
    session.commit(addBook('Inland', ['saltpan']));
  }, options);
}

/** Opens the page on the values, and sees that it says `words`, offers what it can read, and changes nothing. */
async function expectRescue(page, values, words, contents) {
  await storeValues(page, values);
  await page.goto('./');
  await expect(page.getByRole('alert')).toContainText(words);
  await expect(saveState(page)).toHaveText('Read only');
  const recovered = await downloaded(page, () => button(page, 'Download it as a backup').click());
  expect((await entriesIn(recovered)).map((entry) => entry.content)).toEqual(contents);
  const raw = storedValues(await downloaded(page, () => button(page, 'Download the raw data').click()));
  const data = (all) => all.filter(({ store }) => store !== 'head');
  expect(data(raw)).toEqual(data(values));
}

test('a damaged snapshot is left as it is until the author has everything recovered', async ({ page }) => {
  const values = await smallLibrary();
  values.find(({ store }) => store === 'chunks').base64 = randomBytes(65_536).toString('base64');
  await expectRescue(page, values, 'The stored copy of the library is damaged', ['new', 'ferry', 'saltpan']);
  await expect(page.getByText('Everything can be recovered: 2 books and 3 entries.')).toBeVisible();

  await button(page, 'Carry on with what was recovered').click();
  await openWork(page, 'Harbour');
  await titles(page).first().click();
  await expect(content(page)).toHaveText('new');
  await rewriteContent(page, 'newer');
  await saved(page);
  await chooseFromMenu(page, 'More', 'Backup and storage…');
  const setAside = storedValues(await downloaded(page, () => button(page, 'Download it').click()));
  expect(setAside).toContainEqual(values.find(({ store }) => store === 'chunks'));
  await button(page, 'Delete it for good').click();
  await expect(page.getByRole('heading', { name: 'Damaged data' })).toBeHidden();
});

test('a damaged journal record is named, and the changes around it are recovered', async ({ page }) => {
  const values = await smallLibrary();
  const { value: record } = values.find(({ store, key }) => store === 'journal' && key[0] === 2);
  record.text = record.text.slice(0, -20);
  await expectRescue(page, values, 'Saved change number 2 is damaged', ['old', 'ferry', 'saltpan']);
  await expect(page.getByText('Some writing may be missing')).toBeVisible();
});

test('a library from a newer version can be copied, but not changed', async ({ page }) => {
  const values = await smallLibrary({ migrations: [...MIGRATIONS, 'CREATE TABLE later (id)'] });
  await expectRescue(page, values, 'saved by a newer version', ['new', 'ferry', 'saltpan']);
  await expect(button(page, 'Carry on with what was recovered')).toBeHidden();
});

test('if the worker cannot be loaded, the page says so and offers the raw data', async ({
  page,
  context,
}) => {
  await storeValues(page, await smallLibrary());
  await context.route('**/library-worker*', (route) => route.abort());
  await page.goto('./');
  await expect(page.getByRole('heading', { name: 'Your library could not be opened' })).toBeVisible();
  const raw = storedValues(await downloaded(page, () => button(page, 'Download the raw data').click()));
  expect(JSON.stringify(raw)).toContain('saltpan');
  await context.unrouteAll();
  await button(page, 'Reload').click();
  await openWork(page, 'Harbour');
  await expectListed(page, 2);
});
