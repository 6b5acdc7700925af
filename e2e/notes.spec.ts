import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect } from '@playwright/test';
import { wordFile, workbookFile } from '../src/formats/plain/testing/office-files';
import { confirmImport, file, pickFiles, preview } from './support/files';
import { button, choice, test, textBox, titles } from './support/page';

test.use({ sharesPage: true });

const list = (page, name) => page.getByRole('list', { name, exact: true }).getByRole('listitem');

function write(folder, notes: Record<string, string>) {
  for (const [name, text] of Object.entries(notes)) {
    mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    writeFileSync(path.join(folder, name), text);
  }
}

/** Only the browser itself can make a drop that holds a folder. */
async function dropFolder(page, folder) {
  const browser = await page.context().newCDPSession(page);
  const data = { items: [], files: [folder], dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'])
    await browser.send('Input.dispatchDragEvent', { type, x: 300, y: 300, data });
}

test('a vault goes from a drop to a firing entry in five steps, and a second drop updates it', async ({
  page,
}, testInfo) => {
  const vault = testInfo.outputPath('Tidewater');
  write(vault, {
    'People/Ilse.md': '---\naliases: [the keeper]\n---\nShe tends [[Lamp|the light]].\n%%Dies in act 2.%%',
    'Things/Lamp.md': 'It burns whale oil.',
    '.obsidian/app.json': '{}',
  });
  await expect(button(page, 'paste text')).toBeVisible();

  await test.step('drop, import, type, send', async () => {
    await dropFolder(page, vault);
    await expect(preview(page)).toContainText('2 entries in 2 folders');
    await expect(preview(page).getByRole('region', { name: 'Source' })).toContainText('[[Lamp|the light]]');
    await confirmImport(page);
    await textBox(page, 'Message').fill('Where is the keeper?');
    await textBox(page, 'Message').press('Enter');
    await expect(list(page, 'Active entries')).toContainText(['Ilse']);
  });

  await test.step('the changed vault goes through the merge', async () => {
    write(vault, { 'Things/Oar.md': 'It is ash.' });
    await dropFolder(page, vault);
    await expect(preview(page).getByRole('tab', { name: 'Changes' })).toBeVisible();
    await confirmImport(page);
    await expect(titles(page)).toHaveText(['Ilse', 'Lamp', 'Oar']);
  });
});

test('the author changes what a file is read as', async ({ page }) => {
  const entries = list(page, 'Entries in the file');

  await test.step('a chat becomes a glossary, and a title is corrected', async () => {
    await pickFiles(page, file('fish.txt', 'Fish\nEel: Long.\nCod: Dull.'));
    await choice(preview(page), 'Read as').selectOption('Glossary');
    await expect(preview(page).getByRole('region', { name: 'In no entry' })).toContainText('Fish');
    await button(preview(page), 'Eel').click();
    await textBox(preview(page), 'Title').fill('Elver');
    await choice(preview(page), 'Read as').selectOption('Chat');
    await expect(entries).toHaveCount(0);
    await choice(preview(page), 'Read as').selectOption('Glossary');
    await expect(entries).toHaveText([/^Elver/, /^Cod/]);
    await confirmImport(page);
    await expect(titles(page)).toHaveText(['Elver', 'Cod']);
  });

  await test.step('a Word file is cut at another level', async () => {
    await pickFiles(
      page,
      file('sea.docx', wordFile(['H1|Fish', 'H2|Dab', 'Flat.', 'H1|Birds', 'H2|Gull', 'Loud.'])),
    );
    await expect(entries).toHaveText([/^Dab/, /^Gull/]);
    await choice(preview(page), 'An entry is').selectOption('1');
    await expect(entries).toHaveText([/^Fish/, /^Birds/]);
  });

  await test.step('a workbook is a table', async () => {
    await pickFiles(
      page,
      file(
        'sea.xlsx',
        workbookFile({
          Fish: [
            ['Name', 'Summary'],
            ['Ling', 'Deep.'],
          ],
        }),
      ),
    );
    await expect(choice(preview(page), 'Read Summary as')).toHaveValue('content');
    await button(preview(page), 'Cancel').click();
  });

  await test.step('a paste keeps its headings', async () => {
    await page.evaluate(() => {
      const clipboardData = new DataTransfer();
      clipboardData.setData('text/plain', 'Pike\nFierce.');
      clipboardData.setData('text/html', '<h2>Pike</h2><p>Fierce.</p>');
      document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
    });
    await expect(entries).toHaveText([/^Pike.*Fierce/]);
  });
});
