import { expect } from '@playwright/test';
import { addBook } from '../src/library/testing/sessions';
import { downloadExport } from './support/files';
import {
  button,
  chooseFromMenu,
  editor,
  expectListed,
  giveName,
  grid,
  saved,
  onBook,
  test,
} from './support/page';
import { content, makeLibrary, storeValues } from './support/storage';
import { tester } from './support/tester';

const COUNT = 20_000;
const rowOf = (page, number) => grid(page).locator(`[data-entry="Atlas${number}"]`);
const titleOf = (page, number) => rowOf(page, number).locator('[data-column=title]');

/** Runs in the page. Reading the book's entries waits for `goOn()`, or fails after `goOn('failing')`. */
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
    if (query !== 'readBatch' || values[0] !== 'entries') post.call(this, message, ...rest);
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
  await page.goto('./#book=Atlas&entry=Atlas9000');
  await expectListed(page, 500);
});

test('a large book can be edited while it is read, and the edits are in the whole', async ({ page }) => {
  await expect(page.getByText('500 so far, reading the rest…')).toBeVisible();
  await expect(titleOf(page, 9000)).toBeInViewport();
  await titleOf(page, 8999).click();
  await page.keyboard.press('Delete');
  await expectListed(page, 499);
  await expect(content(page)).toHaveText('Place 9000.');
  await content(page).press('End');
  await page.keyboard.type(' Early');
  await saved(page);

  await page.evaluate('goOn()');
  await expectListed(page, COUNT - 1);
  await page.keyboard.type(' and late');
  await expect(content(page)).toHaveText('Place 9000. Early and late');
  await expect(titleOf(page, 9000)).toBeInViewport();
  await expect(tester(page)).toBeVisible();
  await saved(page);

  await page.reload();
  await page.evaluate('goOn()');
  await expectListed(page, COUNT - 1);
  await expect(content(page)).toHaveText('Place 9000. Early and late');
});

test('the first part is never taken for the whole book', async ({ page }) => {
  await expect(page.getByText('The test starts once the whole book is read')).toBeVisible();
  await button(page, 'New entry').click();
  await expect(page.getByText('The rest of the book is still being read.')).toBeVisible();
  await titleOf(page, 9000).click();
  await page.keyboard.press('ControlOrMeta+a');
  await button(editor(page), 'Suggest').click();
  await expect(editor(page)).toContainText('Reading the rest of the book…');
  await expect(grid(page).getByRole('row', { selected: true })).toHaveCount(1);
  await button(page.getByRole('banner'), 'Export').click();
  await page.evaluate('goOn()');
  const { buffer } = await downloadExport(page);
  expect(buffer.toString().match(/Place \d+\./g)).toHaveLength(COUNT);
});

test('the rows stay put until a cell that is being typed in is left', async ({ page }) => {
  await titleOf(page, 9000).click();
  await page.keyboard.type('Old');
  await page.evaluate('goOn()');
  await expect(tester(page)).toBeVisible();
  await page.keyboard.type(' Quay');
  await expectListed(page, 500);
  await page.keyboard.press('Enter');
  await expectListed(page, COUNT);
  await expect(titleOf(page, 9000)).toHaveText('Old Quay');
});

test('if the rest cannot be read, the page says so, and the edits are there when it can', async ({
  page,
}) => {
  await content(page).press('End');
  await page.keyboard.type(' Kept');
  await titleOf(page, 9000).click();
  await page.keyboard.type('Half typed');
  await page.evaluate('goOn("failing")');
  await expect(page.getByText('The book could not be opened')).toBeVisible();
  await page.evaluate('goOn()');
  await button(page, 'Try again').click();
  await expectListed(page, COUNT);
  await expect(content(page)).toHaveText('Place 9000. Kept');
  await expect(titleOf(page, 9000)).toHaveText('Half typed');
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
  await chooseFromMenu(page, 'Add to the library', 'New book');
  await giveName(page, 'Notes');
  await onBook(page, 'Notes', 'Merge into another book…');
  await button(page, 'Merge').click();
  await content(page).click();
  await page.keyboard.type('Meanwhile');
  await page.evaluate('goOn()');
  await expectListed(page, COUNT + 1);
  await page.getByRole('searchbox', { name: 'Filter' }).fill('Meanwhile');
  await expectListed(page, 1);
});
