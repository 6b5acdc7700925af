import { readFile } from 'node:fs/promises';
import { expect } from '@playwright/test';
import { LORE, world } from './support/cards';
import { confirmImport, downloadExport, file, importFiles, pickFiles, preview } from './support/files';
import { button, chooseFromMenu, openEntry, rewriteContent, saved, test, textBox } from './support/page';

const coast = (harbour, ferry = LORE[1].content) =>
  JSON.stringify(
    world('Coast', [{ ...LORE[0], content: harbour }, { ...LORE[1], content: ferry }, LORE[2]]),
    null,
    4,
  );

/** The picker answers with a file in the origin's private file system. */
function usePrivateFile() {
  window.coast = async (create = false) =>
    (await navigator.storage.getDirectory()).getFileHandle('Coast.json', { create });
  window.showOpenFilePicker = async () => [await window.coast()];
  window.showSaveFilePicker = () => window.coast(true);
}

test('a linked file', async ({ page }) => {
  const held = () => page.evaluate(async () => (await (await window.coast()).getFile()).text());
  const put = (text) =>
    page.evaluate(async (text) => {
      const stream = await (await window.coast(true)).createWritable();
      await stream.write(text);
      await stream.close();
      dispatchEvent(new Event('focus'));
    }, text);
  const bar = (name) => button(page.getByRole('banner'), name);
  const merge = page.getByRole('dialog', { name: 'Coast.json has changed' });
  async function editAndSave(text) {
    await rewriteContent(page, text);
    await page.keyboard.press('ControlOrMeta+s');
  }
  await page.addInitScript(usePrivateFile);
  await page.evaluate(usePrivateFile);
  await put(coast('Cold.'));
  await bar('Import').click();
  await confirmImport(page);
  await openEntry(page, 'Harbour');

  await test.step('a round, after a reload', async () => {
    await expect(bar('Coast.json is up to date')).toBeVisible();
    await rewriteContent(page, 'Warm.');
    await saved(page);
    await page.reload();
    await expect(bar('Save 1 change to Coast.json')).toBeVisible();
    await page.keyboard.press('ControlOrMeta+s');
    await expect(page.getByText(/Reload SillyTavern before/)).toBeVisible();
    expect(await held()).toBe(coast('Warm.'));
    await expect(bar('Coast.json is up to date')).toBeVisible();
  });

  await test.step('an outside change is offered on focus', async () => {
    await put(coast('Warm.', 'Late.'));
    await button(merge, 'Not now').click();
    await bar('Merge file').click();
    await button(merge, 'Merge').click();
    await expect(bar('Coast.json is up to date')).toBeVisible();
  });

  await test.step('a conflict is merged before the write, and the file can be had back', async () => {
    await rewriteContent(page, 'Mine.');
    await put(coast('Theirs.', 'Late.'));
    await button(merge, 'Not now').click();
    await expect(merge).toBeHidden();
    await page.keyboard.press('ControlOrMeta+s');
    await expect(merge).toContainText('Theirs');
    await button(merge, 'Merge').click();
    await expect.poll(held).toBe(coast('Mine.', 'Late.'));
    await chooseFromMenu(page, 'More', 'Linked file…');
    await button(page.getByRole('dialog'), 'Restore').first().click();
    await expect.poll(held).toBe(coast('Theirs.', 'Late.'));
    await expect(textBox(page, 'Content')).toHaveText('Mine.');
  });

  await test.step('a refused permission', async () => {
    await page.evaluate(() => (FileSystemFileHandle.prototype.requestPermission = async () => 'denied'));
    await editAndSave('Shut.');
    await expect(bar('Allow access')).toBeVisible();
    await page.evaluate(() => delete FileSystemFileHandle.prototype.requestPermission);
    await bar('Allow access').click();
    await expect(bar('Save 1 change to Coast.json')).toBeVisible();
  });

  await test.step('a failed write', async () => {
    await page.evaluate(() => {
      const { prototype } = FileSystemWritableFileStream;
      const { write } = prototype;
      prototype.write = async () => {
        prototype.write = write;
        throw new DOMException('The disk is full.', 'QuotaExceededError');
      };
    });
    await bar('Save 1 change to Coast.json').click();
    await expect(page.getByText(/was not written.*The disk is full/)).toBeVisible();
    expect(await held()).toBe(coast('Theirs.', 'Late.'));
  });

  await test.step('a deleted file', async () => {
    await page.evaluate(async () => (await navigator.storage.getDirectory()).removeEntry('Coast.json'));
    await page.keyboard.press('ControlOrMeta+s');
    await bar('Find file').click();
    await button(page.getByRole('dialog'), 'Save it anew…').click();
    await expect(bar('Coast.json is up to date')).toBeVisible();
    expect(await held()).toContain('Shut.');
  });
});

test('without handles, Ctrl S repeats the last export, and the file merges when it comes back', async ({
  page,
}) => {
  await importFiles(page, file('Coast.json', coast('Cold.')));
  await openEntry(page, 'Harbour');
  await page.keyboard.press('ControlOrMeta+s');
  const { name } = await downloadExport(page);
  await rewriteContent(page, 'Warm.');
  const started = page.waitForEvent('download');
  await page.keyboard.press('ControlOrMeta+s');
  const download = await started;
  const text = await readFile(await download.path(), 'utf8');
  expect([download.suggestedFilename(), text]).toEqual([name, expect.stringContaining('Warm.')]);
  await expect(page.getByText(`Exported “${name}”`)).toBeVisible();
  await pickFiles(page, file(name, text.replace('Warm.', 'Hot.')));
  await expect(preview(page)).toContainText('From the file · 1');
  await confirmImport(page);
  await openEntry(page, 'Harbour');
  await expect(textBox(page, 'Content')).toHaveText('Hot.');
});
