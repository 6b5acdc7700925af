import { expect } from '@playwright/test';
import { addBook } from '../src/library/testing/sessions';
import { downloadExport } from './support/files';
import { addToLibrary, button, expectListed, grid, onBook, test } from './support/page';
import { content, makeLibrary, storeValues } from './support/storage';
import { tester } from './support/tester';

const COUNT = 1200;
const progress = (page) => page.getByRole('progressbar', { name: 'Entries read' });
const rowOf = (page, number) => grid(page).locator(`[data-entry="Atlas${number}"]`);
const titleOf = (page, number) => rowOf(page, number).locator('[data-column=title]');

/** Runs in the page. After its first batch, reading the book waits for `goOn()`, or fails after `goOn('failing')`. */
function holdReading() {
  const post = Worker.prototype.postMessage;
  const held = [];
  let mode = 'holding';
  Worker.prototype.postMessage = function (message, ...rest) {
    const [query, values] = message.argumentList?.map(({ value }) => value) ?? [];
    const send = () => {
      if (mode === 'failing') values[0] = 'absent';
      post.call(this, message, ...rest);
    };
    if (query !== 'readBatch' || values[0] !== 'entries' || values[2] === 0)
      post.call(this, message, ...rest);
    else if (mode === 'holding') held.push(send);
    else send();
  };
  window.goOn = (next) => {
    mode = next;
    for (const send of held.splice(0)) send();
  };
}

let values;
test.beforeAll(async () => {
  const texts = Array.from({ length: COUNT }, (_, number) => `Place ${number}.`);
  values = await makeLibrary((session) => session.commit(addBook('Atlas', texts)));
});

test.beforeEach(async ({ page }) => {
  await storeValues(page, values);
  await page.addInitScript(holdReading);
  await page.goto('./#book=Atlas&entry=Atlas900');
  await expect(progress(page)).toHaveAttribute('value', '500');
});

test('a book shows how much of it has been read, and then opens whole at its open entry', async ({
  page,
}) => {
  await expect(progress(page)).toHaveAttribute('max', String(COUNT));
  await expect(grid(page)).toBeHidden();
  await page.evaluate('goOn()');
  await expectListed(page, COUNT);
  await expect(progress(page)).toBeHidden();
  await expect(titleOf(page, 900)).toBeInViewport();
  await expect(content(page)).toHaveText('Place 900.');
  await expect(tester(page)).toBeVisible();
});

test('an export that is asked for while the book is read has all of it', async ({ page }) => {
  await button(page.getByRole('banner'), 'Export').click();
  await page.evaluate('goOn()');
  const { buffer } = await downloadExport(page);
  expect(buffer.toString().match(/Place \d+\./g)).toHaveLength(COUNT);
});

test('if a book cannot be read, the page says so, and opens it when it can', async ({ page }) => {
  await page.evaluate('goOn("failing")');
  await expect(page.getByText('The book could not be opened')).toBeVisible();
  await page.evaluate('goOn()');
  await button(page, 'Try again').click();
  await expectListed(page, COUNT);
  await expect(content(page)).toHaveText('Place 900.');
});

test('a book that is deleted twice while it is read goes once', async ({ page }) => {
  for (let time = 0; time < 2; time++) await onBook(page, 'Atlas', 'Delete book');
  await page.evaluate('goOn()');
  await page.getByRole('button', { name: 'Start a book' }).waitFor();
  const undo = button(page.getByRole('banner'), 'Undo');
  await undo.click();
  await expectListed(page, COUNT);
  await expect(undo).toBeDisabled();
});

test('what is typed while a merge waits for the other book goes with it', async ({ page }) => {
  await addToLibrary(page, 'book', 'Notes');
  await onBook(page, 'Notes', 'Merge into another book…');
  await button(page, 'Merge').click();
  await content(page).click();
  await page.keyboard.type('Meanwhile');
  await page.evaluate('goOn()');
  await expectListed(page, COUNT + 1);
  await page.getByRole('searchbox', { name: 'Filter' }).fill('Meanwhile');
  await expectListed(page, 1);
});
