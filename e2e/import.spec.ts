import { expect } from '@playwright/test';
import { makeDatabase, MORE_BOOKS } from '../src/formats/diceframe-database/testing/databases';
import { card, LORE, png, row, world } from './support/cards';
import { confirmImport, dropFiles, file, importFiles, pickFiles, preview } from './support/files';
import {
  button,
  choice,
  chooseFromMenu,
  expectListed,
  openEntry,
  openSample,
  saved,
  showLibrary,
  test,
  textBox,
  titles,
  work,
  works,
} from './support/page';

test.use({ sharesPage: true });

const MAREN = file('maren.png', png({ ccv3: card() }));
const list = (page, name) => preview(page).getByRole('list', { name, exact: true }).getByRole('listitem');
const tab = (page, name) => preview(page).getByRole('tab', { name });
const importAs = (page, action) => preview(page).getByRole('radio', { name: action }).check({ force: true });

async function paste(page, text) {
  await page
    .getByRole('heading', { level: 2 })
    .first()
    .evaluate((target, pasted) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData('text/plain', pasted);
      target.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
    }, text);
}

test('imports beside an open card', async ({ page }) => {
  await importFiles(page, MAREN);

  await test.step('a file dropped on the content editor is imported, not typed in, and Cancel stores nothing', async () => {
    await openEntry(page, 'Ferry');
    await dropFiles(textBox(page, 'Content'), file('myths.json', world('Sea myths')));
    await expect(preview(page)).toContainText('Sea myths');
    // Undo must not reach the library behind the preview.
    await page.keyboard.press('Control+z');
    await button(preview(page), 'Cancel').click();
    await expect(textBox(page, 'Content')).toHaveText('The ferry leaves at dusk.');
    await showLibrary(page);
    await expect(works(page)).toHaveText([/^Maren/]);
    await page.goBack();
  });

  await test.step('an update shows each difference, word by word, to accept or skip', async () => {
    await pickFiles(
      page,
      file(
        'newer.json',
        card([
          LORE[0],
          { ...LORE[1], content: 'The ferry leaves at dawn.' },
          row('Eels', ['eel'], 'Long.', { id: 9 }),
        ]),
      ),
    );
    await importAs(page, 'Update a book');
    await expect(list(page, 'Differences')).toHaveText([
      /^From the file · 3/,
      /^FerryContent/,
      /^EelsNew entry/,
      /^LighthouseRemoved/,
    ]);
    await expect(list(page, 'Differences').nth(1).locator('del, ins')).toHaveText(['dusk', 'dawn']);
    await preview(page)
      .getByRole('button', { name: /^Skip Lighthouse/ })
      .click();
    await confirmImport(page);
    await expect(titles(page)).toHaveText(['Harbour', 'Ferry', 'Lighthouse', 'Eels']);
    await openEntry(page, 'Ferry');
    await expect(textBox(page, 'Content')).toHaveText('The ferry leaves at dawn.');
  });
});

test('imports from the first screen', async ({ page }) => {
  await test.step('files are known by their content, and one that cannot be read stops no other', async () => {
    const cutOff = JSON.stringify(world('Old notes'), null, 1).split('\n').slice(0, 12).join('\n');
    await pickFiles(
      page,
      file('card.txt', png({ chara: card(LORE, 2) })),
      file('world.png', world('Sea myths')),
      file('bare.json', { name: 'Bare', entries: LORE }),
      file('holiday.png', png()),
      file('old-notes.json', cutOff),
    );
    await expect(list(page, 'Files')).toHaveText([
      /V2 · 3 entries/,
      /SillyTavern.* · 3 entries/,
      /3 entries/,
      /Not imported.*no .*card/i,
      /Not imported.*cut off at line 12/,
    ]);
    await confirmImport(page);
    await showLibrary(page);
    for (const name of ['Maren’s secrets', 'Sea myths', 'Bare']) await expect(work(page, name)).toBeVisible();
    await page.keyboard.press('Control+z');
    await expect(button(page, 'Everything 0')).toBeVisible();
  });

  await test.step('a warning leads to its entries', async () => {
    await pickFiles(
      page,
      file('maren.json', card([...LORE, row('Bell count', ['/(bells/'], 'Three.', { id: 4 })])),
    );
    await button(list(page, 'Warnings and notes').filter({ hasText: /pattern/ }), 'Show entry').click();
    await expect(list(page, 'Entries in the file')).toHaveText([/Bell count/]);
    await button(preview(page), 'Show all').click();
    await expect(list(page, 'Entries in the file')).toHaveCount(4);
  });

  await test.step('notes are pasted into a box, and their headings become folders and entries', async () => {
    await button(preview(page), 'Cancel').click();
    await chooseFromMenu(page, 'More', 'Import pasted text…');
    await textBox(page, 'Text to import').fill('# Saltmere\n## Places\n### Harbour\nIt freezes.');
    await button(page, 'Preview').click();
    await expect(preview(page)).toContainText('1 entry in 1 folder');
    await confirmImport(page);
    await expect(titles(page)).toHaveText(['Harbour']);
  });
});

test('the same file twice is noticed, and a matching name overwrites nothing', async ({ page }) => {
  await pickFiles(page, MAREN, { ...MAREN, name: 'copy.png' });
  await list(page, 'Files')
    .getByRole('button', { name: /^copy.png/ })
    .click();
  await expect(preview(page)).toContainText('the same file as “maren.png”');
  await confirmImport(page);
  await showLibrary(page);
  await expect(work(page, 'Maren’s secrets')).toHaveCount(1);

  await pickFiles(page, MAREN);
  await expect(preview(page)).toContainText('You have imported this file before');
  await button(preview(page), 'Compare and update it').click();
  await expect(preview(page)).toContainText('No differences');
  await button(preview(page), 'Cancel').click();

  await importFiles(page, file('newer.json', card(LORE.slice(1))));
  await showLibrary(page);
  await expect(work(page, 'Maren’s secrets')).toHaveCount(2);
});

test('imports into the sample', async ({ page }) => {
  await openSample(page);

  await test.step('a transcript is previewed as a chat, and the author says who the user is', async () => {
    await pickFiles(page, file('talk.txt', 'Maren: Mind the step.\nAnn: Is the harbour frozen?'));
    await choice(preview(page), 'The user is').selectOption('Ann');
    await expect(list(page, 'Messages in the file')).toHaveText([/AssistantMaren/, /UserAnn/]);
    await confirmImport(page);
    await expect(page.getByRole('list', { name: 'Active entries' })).toContainText('Harbour');
    await expect(page.getByText('Mind the step.')).toBeVisible();
  });

  await test.step('a file is added to a book', async () => {
    await pickFiles(page, MAREN);
    await importAs(page, 'Add to a book');
    await expect(preview(page)).toContainText('Only the lore is taken');
    await confirmImport(page);
    await expectListed(page, 28);
  });
});

test('the columns of pasted cells can be corrected', async ({ page }) => {
  await paste(page, 'Title\tWake words\tContent\nEel\teel, elver\tLong and thin.');
  await choice(preview(page), 'Read Wake words as').selectOption('Keys');
  await tab(page, 'Entries').click();
  await expect(list(page, 'Entries in the file')).toContainText(['elver']);
  await confirmImport(page);
  await expect(page.getByRole('grid', { name: 'Entries' })).toContainText('elver');
});

test('DiceFrame’s database comes with its worlds, and only once', async ({ page }) => {
  const database = file('lorebook.db', await makeDatabase(12, MORE_BOOKS));
  await pickFiles(page, database);
  await expect(preview(page)).toContainText('2 worlds · 5 books · 4 entries');
  await expect(preview(page)).toContainText('lorebook.db-wal');
  await confirmImport(page);
  await expect(titles(page)).toHaveText(['Quay', 'Keeper']);

  await pickFiles(page, database);
  await expect(preview(page).getByText('Already in your library')).toHaveCount(5);
  await expect(button(preview(page), 'Import')).toBeDisabled();
});

test('a long import shows progress and can be cancelled', async ({ page }) => {
  // The worker's script is held back, so the file is still being read for as long as the test needs.
  await page.route(/transfer-worker/, () => undefined);
  await pickFiles(page, MAREN);
  await expect(preview(page).getByRole('progressbar', { name: 'Reading' })).toBeVisible();
  await expect(button(preview(page), 'Import')).toBeDisabled();
  await button(preview(page), 'Cancel').click();
  await page.unroute(/transfer-worker/);

  const many = Array.from({ length: 5000 }, (_, index) => row(`Entry ${index}`, [`key${index}`], 'Text.'));
  await importFiles(page, file('large.json', world('Large', many)));
  await expectListed(page, 5000);
  await showLibrary(page);
  await expect(works(page)).toHaveText([/^Large/]);
});

test('scripts and HTML in a file are kept as text, and never run or rendered', async ({ page }) => {
  const markup =
    '<img src="x" class="planted" onerror="window.ran = true"><script>window.ran = true</script>';
  const hostile = (content) => {
    const made = card([
      row(markup, [`/(${markup}/`], content, { id: markup }),
      row(markup, [], '', { id: markup }),
    ]);
    return {
      ...made,
      data: { ...made.data, name: markup, character_book: { ...made.data.character_book, name: markup } },
    };
  };
  const expectInert = async () => {
    await expect(page.locator('.planted')).toHaveCount(0);
    expect(await page.evaluate(() => window.ran)).toBeUndefined();
  };
  await pickFiles(page, file(markup, hostile(markup)));
  await expect(preview(page).getByRole('heading', { name: markup })).toBeVisible();
  await expectInert();
  await tab(page, 'Entries').click();
  await expect(list(page, 'Entries in the file').first()).toContainText(markup);
  await expectInert();
  await confirmImport(page);
  await titles(page).first().click();
  await expect(textBox(page, 'Content')).toHaveText(markup);

  await pickFiles(page, file('newer.json', hostile(markup + markup)));
  await importAs(page, 'Update a book');
  await expect(list(page, 'Differences').locator('ins')).toHaveText([markup]);
  await expectInert();
});

test('a dropped card is previewed, imported as one change, and kept', async ({ page }) => {
  await dropFiles(page.getByRole('button', { name: 'Drop a file' }), MAREN);
  await expect(preview(page)).toContainText('From the card “Maren” · 3 entries');
  await expect(preview(page).getByRole('img', { name: 'The card’s picture' })).toHaveJSProperty(
    'naturalWidth',
    1,
  );
  await expect(choice(preview(page), 'Bind the book to').locator(':checked')).toHaveText(
    'Character: Maren (new)',
  );
  await confirmImport(page);
  await expect(titles(page)).toHaveText(['Harbour', 'Ferry', 'Lighthouse']);

  await page.keyboard.press('Control+z');
  await expect(page.getByRole('button', { name: 'Drop a file' })).toBeVisible();
  await page.keyboard.press('Control+y');
  await saved(page);
  await page.reload();
  await expectListed(page, 3);
});
