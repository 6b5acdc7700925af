import { chromium } from '@playwright/test';
import { BROWSER_ARGUMENTS, findBrowser } from '../../.ci/find-browser.mjs';
import { row, world } from '../support/cards';
import { whileServing } from '../support/command.mjs';
import { file, importFiles } from '../support/files';
import { openEntry, saved, textBox } from '../support/page';
import { median, printHeader, printRow } from './measure';

const SENTENCE = 'The ferry leaves at dusk, {{user}}, so do not lag.';
const TYPED = 'and then the harbour bell rang for {{char}} twice';
const PAUSE_MS = 120;

const ENTRIES = [
  row('An ordinary entry', ['tide'], `${SENTENCE}\n`.repeat(12)),
  row('1,000,000 characters in lines', ['tide'], `${SENTENCE}\n`.repeat(20_000).slice(0, 1_000_000)),
  row('1,000,000 characters in one line', ['tide'], SENTENCE.repeat(20_000)),
  row(
    '3,000 keys',
    Array.from({ length: 3000 }, (_, n) => `key${n}`),
    `${SENTENCE}\n`.repeat(12),
  ),
];

/** Runs in the page. It times each key from its press to the end of the frame that shows it. */
const PROBE = `
  window.lags = [];
  addEventListener('keydown', ({ timeStamp }) => {
    requestAnimationFrame(() => setTimeout(() => lags.push(performance.now() - timeStamp)));
  }, true);`;

async function measure(browser, url: string, entry) {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 }, serviceWorkers: 'block' });
  page.setDefaultTimeout(120_000);
  await page.addInitScript(PROBE);
  await page.goto(url);
  await importFiles(page, file('book.json', world('Book', [entry, row('Ferry', ['ferry'], 'It leaves.')])));
  await openEntry(page, entry.comment);
  await page.getByRole('group', { name: 'Triggers' }).waitFor();
  await saved(page);
  await textBox(page, 'Content').press('Control+End');
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  const busySeconds = async () =>
    (await session.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'TaskDuration').value;
  const before = await busySeconds();
  await page.keyboard.type(TYPED, { delay: PAUSE_MS });
  const workMs = (((await busySeconds()) - before) * 1000) / TYPED.length;
  const lags: number[] = await page.evaluate(`lags.slice(-${TYPED.length})`);
  await page.close();
  return { workMs, lags };
}

/** What a key press costs in a very large entry, beside an ordinary one. It needs `npm run build`. */
export async function run(): Promise<void> {
  const browser = await chromium.launch({ executablePath: findBrowser(), args: BROWSER_ARGUMENTS });
  try {
    await whileServing(async (url) => {
      printHeader(
        'Entry',
        'Key to frame, median ms',
        'Worst ms',
        'Page’s processor ms a key',
        'Times the ordinary',
      );
      let ordinaryMs;
      for (const entry of ENTRIES) {
        const { workMs, lags } = await measure(browser, url, entry);
        ordinaryMs ??= workMs;
        printRow(entry.comment, median(lags), Math.max(...lags), workMs, workMs / ordinaryMs);
      }
    });
  } finally {
    await browser.close();
  }
}
