import { defineConfig } from '@playwright/test';
import { BROWSER_ARGUMENTS, findBrowser } from './.ci/find-browser.mjs';

// Not the product's own port, so that the tests can run beside an open Lorebench.
const port = Number(process.env.LOREBENCH_TEST_PORT ?? 4518);

export default defineConfig({
  testDir: 'e2e',
  testMatch: '*.spec.ts',
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
  use: {
    baseURL: `http://localhost:${port}/`,
    viewport: { width: 1440, height: 900 },
    // Only the offline tests want every file fetched ahead.
    serviceWorkers: 'block',
    actionTimeout: 20_000,
    launchOptions: { executablePath: findBrowser(), args: BROWSER_ARGUMENTS },
  },
  webServer: { command: `node dist/cli/lorebench.js --port ${port} --no-open`, port },
});
