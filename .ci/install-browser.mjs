// Makes sure that the browser tests have a Chromium or a Chrome to drive.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { findBrowser } from './find-browser.mjs';

function run(command) {
  console.log(`Installing a browser: ${command}`);
  spawnSync(command, {
    shell: true,
    stdio: 'inherit',
    env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
  });
}

const canUseApt = process.getuid?.() === 0 && fs.existsSync('/etc/debian_version');
if (!findBrowser() && canUseApt) run('apt-get update -qq && apt-get install -y -qq chromium-headless-shell');
if (!findBrowser()) run('npx playwright install chromium --no-shell');
if (!findBrowser()) {
  console.error(
    'The browser tests need Chromium or Chrome, and none could be installed.\n' +
      'Install one and put it on the PATH, or set LOREBENCH_BROWSER to its full path.',
  );
  process.exit(1);
}
