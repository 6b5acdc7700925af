/** knip finds the page, the workers, the public core, the tests and the npm scripts by itself. `!` marks what users get. */
export default {
  entry: ['e2e/fixtures/make-library.ts'],
  project: ['src/**/*.{ts,tsx}!', '!src/**/testing/**!', 'e2e/**/*.{ts,mjs}', '.ci/*.mjs'],
  playwright: { config: ['playwright.config.ts', 'e2e/soak/playwright.config.ts'] },
};
