import fs from 'node:fs';
import { expect } from '@playwright/test';
import { unzipSync } from 'fflate';
import { MIGRATIONS } from '../src/library/migrations/migrations';
import { storedValues } from '../src/library/testing/raw-data';
import { openDatabase } from '../src/library/testing/sessions';
import { test } from './support/page';
import { downloadBackup, saveState, storeValues } from './support/storage';

test('the worker upgrades a library of format 3, and gives its card’s book checksums', async ({ page }) => {
  await storeValues(page, storedValues(fs.readFileSync('src/library/fixtures/format-3/raw-data.zip')));
  await page.goto('./');
  await expect(saveState(page)).toHaveText('Saved');
  const database = await openDatabase(unzipSync(await downloadBackup(page))['lorebench-library.sqlite']);
  expect(database.version).toBe(MIGRATIONS.length);
  expect(
    database.all(`SELECT record ->> 'name' FROM books WHERE record -> '$.source.checksums' NOT NULL`),
  ).toEqual([['Maren’s secrets']]);
});
