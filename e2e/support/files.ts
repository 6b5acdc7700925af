import { readFile } from 'node:fs/promises';
import { expect } from '@playwright/test';
import { button } from './page';

/** A file to import. `data` is text, bytes, or a value to write as JSON. */
export function file(name, data) {
  const isRaw = typeof data === 'string' || data instanceof Uint8Array;
  return {
    name,
    mimeType: 'application/octet-stream',
    buffer: Buffer.from(isRaw ? data : JSON.stringify(data, null, 1)),
  };
}

export const preview = (page) => page.getByRole('dialog', { name: 'Import preview' });
export const exportDialog = (page) => page.getByRole('dialog', { name: 'Export' });

export const pickFiles = (page, ...files) =>
  page.getByLabel('Import files', { exact: true }).setInputFiles(files);

/** Drags files from outside the page onto an element. */
export async function dropFiles(target, ...files) {
  const dataTransfer = await target.page().evaluateHandle(
    (dropped) => {
      const data = new DataTransfer();
      for (const { name, bytes } of dropped) data.items.add(new File([new Uint8Array(bytes)], name));
      return data;
    },
    files.map(({ name, buffer }) => ({ name, bytes: [...buffer] })),
  );
  for (const type of ['dragenter', 'dragover']) await target.dispatchEvent(type, { dataTransfer });
  await expect(target.page().getByText('Drop to import')).toBeVisible();
  await target.dispatchEvent('drop', { dataTransfer });
}

export async function confirmImport(page) {
  await button(preview(page), 'Import').click();
  await preview(page).waitFor({ state: 'hidden' });
}

/** Picks the files and accepts the preview as it is. */
export async function importFiles(page, ...files) {
  await pickFiles(page, ...files);
  await confirmImport(page);
}

/** The file that the open export dialog gives, ready to be imported again. */
export async function downloadExport(page) {
  const started = page.waitForEvent('download');
  await exportDialog(page)
    .getByRole('button', { name: /^Download/ })
    .click();
  const download = await started;
  return file(download.suggestedFilename(), await readFile(await download.path()));
}

/** The entries of the open book, exported as the SillyTavern file that it came from, or as `target`. */
export async function exportedEntries(page, target?) {
  await button(page.getByRole('banner'), 'Export').click();
  if (target) await exportDialog(page).getByRole('radio', { name: target, exact: true }).check();
  const { buffer } = await downloadExport(page);
  if (await page.getByRole('dialog').isVisible()) await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toBeHidden();
  return Object.values(JSON.parse(buffer.toString()).entries);
}
