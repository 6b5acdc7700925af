// The main job in Firefox, on the production build. Playwright cannot drive Firefox ESR, so this uses Puppeteer.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import puppeteer from 'puppeteer-core';
import { whileServing } from './support/command.mjs';
import { marenCard } from './support/maren-card.mjs';

const onPath = ['firefox-esr', 'firefox'].flatMap((name) =>
  process.env.PATH.split(path.delimiter).map((folder) => path.join(folder, name)),
);
const executablePath = process.env.LOREBENCH_FIREFOX ?? onPath.find((file) => fs.existsSync(file));
if (!executablePath) {
  console.error(
    'This needs Firefox on the PATH (Debian: firefox-esr), or its full path in LOREBENCH_FIREFOX.',
  );
  process.exit(1);
}

const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'lorebench-firefox-'));
process.once('exit', () => fs.rmSync(scratch, { recursive: true, force: true }));
const cardFile = path.join(scratch, 'card.json');
fs.writeFileSync(cardFile, JSON.stringify(marenCard()));

async function mainJob(page, url) {
  const find = (selector, text = '') =>
    page.waitForFunction(
      (selector, text) =>
        [...document.querySelectorAll(selector)].find((element) => element.textContent.startsWith(text)),
      {},
      selector,
      text,
    );
  const click = async (selector, text) => (await find(selector, text)).click();
  const saved = () => find('[aria-label="Save state"]', 'Saved');
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.message));

  await page.goto(url);
  await (await find('input[aria-label="Import files"]')).uploadFile(cardFile);
  await click('[role=dialog] button:enabled', 'Import');
  await page.waitForSelector('[role=dialog]', { hidden: true });
  await click('[data-column=title]', 'The quay');
  await click('[aria-label=Content]', 'The quay is');
  await page.keyboard.type(' Ünïcode 霧.');
  await click('[aria-label=Message]');
  await page.keyboard.type('We reach the quay.');
  await page.keyboard.press('Enter');
  await saved();

  await page.reload();
  await find('[aria-label=Content]', 'The quay is black stone. Ünïcode 霧.');
  await find('[aria-label="Active entries"]', 'The quay');

  await page.evaluate(() => {
    const address = URL.createObjectURL;
    URL.createObjectURL = (blob) => address((window.lastBlob = blob));
  });
  await click('header button', 'Export');
  await click('[role=dialog] button:enabled', 'Download');
  const exported = JSON.parse(await page.evaluate(() => window.lastBlob.text()));
  assert.equal(exported.data.character_book.entries[0].content, 'The quay is black stone. Ünïcode 霧.');
  assert.deepEqual(errors, []);
}

await whileServing(async (url) => {
  const extraPrefsFirefox = { 'browser.download.folderList': 2, 'browser.download.dir': scratch };
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath,
    extraPrefsFirefox,
    defaultViewport: { width: 1440, height: 900 },
  });
  try {
    await mainJob(await browser.newPage(), url);
    console.log(`${await browser.version()}: import, edit, test, reload and export work.`);
  } finally {
    await browser.close();
  }
});
