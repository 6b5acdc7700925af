import fs from 'node:fs';
import path from 'node:path';
import { chromium } from '@playwright/test';

/** The first is Chromium without its windows, which takes less time to run the tests. */
const COMMANDS = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome.exe',
];

const USUAL_PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  '/opt/google/chrome/chrome',
  '/snap/bin/chromium',
  ...[process.env.PROGRAMFILES, process.env['PROGRAMFILES(X86)'], process.env.LOCALAPPDATA]
    .filter(Boolean)
    .map((folder) => path.join(folder, 'Google/Chrome/Application/chrome.exe')),
];

/** The path of Chromium or Chrome: the LOREBENCH_BROWSER setting, the PATH, the usual places, then Playwright's own. */
export function findBrowser() {
  const chosen = process.env.LOREBENCH_BROWSER;
  if (chosen && !fs.existsSync(chosen))
    throw new Error(`LOREBENCH_BROWSER is ${chosen}, which does not exist.`);
  const folders = (process.env.PATH ?? '').split(path.delimiter);
  const onPath = COMMANDS.flatMap((command) => folders.map((folder) => path.join(folder, command)));
  return (
    chosen || [...onPath, ...USUAL_PLACES, chromium.executablePath()].find((file) => fs.existsSync(file))
  );
}

/** Keeps the browser from calling home, so that tests behave the same with and without a network. */
export const BROWSER_ARGUMENTS = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
  '--no-first-run',
];
