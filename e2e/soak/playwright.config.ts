import { defineConfig } from '@playwright/test';
import usual from '../../playwright.config';

export default defineConfig({
  ...usual,
  testDir: '.',
  testMatch: '*.soak.ts',
  timeout: 60 * 60_000,
  webServer: { ...usual.webServer, cwd: '../..' },
});
