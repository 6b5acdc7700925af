import { once } from 'node:events';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { chromium, expect } from '@playwright/test';
import { BROWSER_ARGUMENTS, findBrowser } from '../../.ci/find-browser.mjs';
import { startPageServer } from '../../src/cli/page-server';

const PATIENCE = { timeout: 300_000 };
/** A browser that has just started is busy with its own pages, which is not ours to measure. */
const BROWSER_START_MS = 3000;
/** A blinking caret alone takes up to 60 on a full page. */
const IDLE_MS_A_SECOND = 70;

export async function withServedPage(work: (address: string) => Promise<void>, root = '.'): Promise<void> {
  const server = await startPageServer(path.join(root, 'dist/page'), 0);
  try {
    await work(`http://localhost:${server.address().port}/`);
  } finally {
    await once(server.close(), 'close');
  }
}

export async function inScratchFolder<T>(work: (folder: string) => Promise<T>): Promise<T> {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'lorebench-bench-'));
  try {
    return await work(folder);
  } finally {
    fs.rmSync(folder, { recursive: true });
  }
}

export function writeJson(folder: string, name: string, value: unknown): string {
  fs.writeFileSync(path.join(folder, name), JSON.stringify(value));
  return path.join(folder, name);
}

/** Opens the page in a new browser whose profile is on disk. `probes` is a script that runs before the page's own. */
export async function inBrowser({ profile, address, probes }, work) {
  const context = await chromium.launchPersistentContext(profile, {
    executablePath: findBrowser(),
    args: BROWSER_ARGUMENTS,
    viewport: { width: 1440, height: 900 },
    serviceWorkers: 'block',
  });
  try {
    const page = await context.newPage();
    page.setDefaultTimeout(PATIENCE.timeout);
    await page.addInitScript(probes);
    await pause(BROWSER_START_MS);
    await page.goto(address);
    return await work(page);
  } finally {
    await context.close();
  }
}

/** Not by `expect`, which soon looks only once a second, and so would add that to a timing. */
export const saved = (page) =>
  page.waitForFunction(
    () => document.querySelector('[aria-label="Save state"]')?.textContent === 'Saved',
    undefined,
    { polling: 20 },
  );

/** Runs in the page: whether the newer snapshot includes the whole journal. */
const SNAPSHOT_IS_CURRENT = `new Promise((resolve) => {
  indexedDB.open('lorebench').onsuccess = ({ target: { result: storage } }) => {
    const reading = storage.transaction(['head', 'manifests']);
    const head = reading.objectStore('head').get('head');
    const manifests = reading.objectStore('manifests').getAll();
    reading.oncomplete = () => resolve(manifests.result.some(({ seq }) => seq === head.result.seq));
    storage.close();
  };
})`;

export const snapshotStored = (page) =>
  expect.poll(() => page.evaluate(SNAPSHOT_IS_CURRENT), PATIENCE).toBe(true);

async function renderers(page): Promise<{ id: number; cpuTime: number }[]> {
  const devtools = await page.context().browser().newBrowserCDPSession();
  const { processInfo } = await devtools.send('SystemInfo.getProcessInfo');
  await devtools.detach();
  return processInfo.filter(({ type }) => type === 'renderer');
}

/** Milliseconds of processor time that the tab has used so far, its workers included. */
export async function tabProcessorTime(page): Promise<number> {
  return (await renderers(page)).reduce((sum, { cpuTime }) => sum + cpuTime * 1000, 0);
}

/** Waits for a second in which the tab does next to nothing. */
export async function untilIdle(page): Promise<void> {
  for (
    let before = -Infinity, now;
    (now = await tabProcessorTime(page)) - before > IDLE_MS_A_SECOND;
    before = now
  )
    await pause(1000);
}

/** Megabytes resident in the tab's process, which holds its workers too. Linux only. */
export async function tabMemory(page): Promise<number> {
  const sizes = (await renderers(page))
    .filter(({ id }) => fs.existsSync(`/proc/${id}/status`))
    .map(
      ({ id }) => Number(/VmRSS:\s*(\d+)/.exec(fs.readFileSync(`/proc/${id}/status`, 'utf8'))?.[1]) / 1000,
    );
  return Math.max(0, ...sizes);
}

/** What `work` gives, and the most memory seen meanwhile. The kernel's own peak will not do, since it is reset as the tab runs. */
export async function withPeakMemory<T>(page, work: () => Promise<T>): Promise<[T, number]> {
  const samples = [tabMemory(page)];
  const timer = setInterval(() => samples.push(tabMemory(page)), 500);
  const result = await work().finally(() => clearInterval(timer));
  return [result, Math.max(...(await Promise.all(samples)))];
}
