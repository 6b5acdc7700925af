import { defineConfig } from '@playwright/test';
import { BROWSER_ARGUMENTS, findBrowser } from './.ci/find-browser.mjs';

// Not the product's own port, so that the tests can run beside an open Lorebench.
const port = Number(process.env.LOREBENCH_TEST_PORT ?? 4518);

/** Chromium heeds only the last such list, so this one takes the place of Playwright's. */
const DISABLED_FEATURES = [
  // Each test would start processes for an address bar that nobody sees, and one in reserve.
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
  'SpareRendererForSitePerProcess',
  // Streaming parses a script even if the renderer has it compiled.
  'ScriptStreaming',
  // Playwright relies on these being off.
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'DestroyProfileOnBrowserClose',
  'HttpsFirstBalancedModeAutoEnable',
  'HttpsUpgrades',
  'PaintHolding',
  // These call home.
  'AimEnabled',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PreconnectToSearch',
];

export default defineConfig({
  testDir: 'e2e',
  testMatch: '*.spec.ts',
  forbidOnly: Boolean(process.env.CI),
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: 'dot',
  use: {
    baseURL: `http://localhost:${port}/`,
    viewport: { width: 1440, height: 900 },
    // Only the offline tests want every file fetched ahead.
    serviceWorkers: 'block',
    actionTimeout: 20_000,
    launchOptions: {
      executablePath: findBrowser(),
      args: [
        ...BROWSER_ARGUMENTS,
        `--disable-features=${DISABLED_FEATURES}`,
        '--disable-gpu',
        // A test's tab shares the renderer that has the scripts compiled (`e2e/support/kept-context.ts`).
        '--process-per-site',
        '--v8-cache-options=none',
        // Two processes fewer, and no messages between them.
        '--in-process-gpu',
        '--enable-features=NetworkServiceInProcess2',
        // A page that lives for seconds never earns back what these compilers and helper threads cost.
        '--js-flags=--no-flush-bytecode --no-maglev --invocation-count-for-turbofan=60000 --no-wasm-tier-up --no-wasm-dynamic-tiering --single-threaded-gc --min-semi-space-size=16',
      ],
    },
  },
  webServer: { command: `node dist/cli/lorebench.js --port ${port} --no-open`, port },
});
