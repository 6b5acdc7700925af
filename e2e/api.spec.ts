// The public core as it is built, since the build is what keeps it apart from Node and from the globals.
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from '@playwright/test';
import { apiExamples, runExample, writeExampleFiles } from './support/api-examples.mjs';
import { marenCard } from './support/maren-card.mjs';

test('the core works in Node', async () => {
  const folder = test.info().outputPath();
  const installed = path.join(folder, 'node_modules/lorebench');
  fs.mkdirSync(installed, { recursive: true });
  fs.writeFileSync(path.join(folder, 'package.json'), '{}');
  fs.copyFileSync('package.json', path.join(installed, 'package.json'));
  fs.symlinkSync(path.resolve('dist'), path.join(installed, 'dist'), 'junction');
  writeExampleFiles(folder);

  await test.step('the manual’s examples print what it says', () => {
    expect(apiExamples().length).toBeGreaterThan(4);
    for (const { code, output } of apiExamples()) expect(runExample(code, folder)).toBe(output);
  });

  await test.step('it exports what its types declare, and adds no global', () => {
    const declared = fs
      .readFileSync('dist/cli/core.d.ts', 'utf8')
      .match(/(?<=^export (function|class) )\w+/gm);
    const code = `
      const before = Reflect.ownKeys(globalThis);
      const names = Object.keys(await import('lorebench'));
      const added = Reflect.ownKeys(globalThis).filter((key) => !before.includes(key)).map(String);
      console.log(JSON.stringify({ names, added }));`;
    expect(JSON.parse(runExample(code, folder))).toEqual({ names: declared.toSorted(), added: [] });
  });

  await test.step('it leaves the settings of a host’s zod alone', () => {
    const code = `
      import { z } from 'zod';
      z.config({ jitless: false });
      await import('lorebench');
      console.log(JSON.stringify(Object.entries(z.config())));`;
    expect(JSON.parse(runExample(code, folder))).toEqual([['jitless', false]]);
  });
});

test('the core works in a browser that forbids eval', async ({ page }) => {
  await page.route('**/core/', (route) =>
    route.fulfill({ contentType: 'text/html', headers: { 'Content-Security-Policy': "script-src 'self'" } }),
  );
  await page.route('**/core/**/*.js', (route) =>
    route.fulfill({
      path: route
        .request()
        .url()
        .replace(/.*?\/core\//, 'dist/cli/'),
    }),
  );
  await page.goto('core/');
  const seen = await page.evaluate(async (card) => {
    const violations = [];
    document.addEventListener('securitypolicyviolation', ({ blockedURI }) => violations.push(blockedURI));
    const before = Object.keys(window);
    const core = await import(`${location.href}core.js`);
    const added = Object.keys(window).filter((key) => !before.includes(key));
    const read = async (file) => (await core.readFile(file)).books[0];
    const text = (name, words) => ({ name, bytes: new TextEncoder().encode(words) });
    const book = await read(text('maren.json', JSON.stringify(card)));
    const packed = await read(await core.writeBook(book, { format: 'card_v3', container: 'charx' }));
    const chat = [{ role: 'user', content: 'To the quay.' }];
    return {
      added,
      merged: (await core.mergeBooks(book, book, packed)).book.entries[0].content,
      notes: (await read(text('notes.md', '## Bell\n\nIt rings &amp; rings.'))).entries[0].title,
      problems: await core.checkBook(book),
      active: (await core.runScenario({ books: [{ name: 'A', file: card }], chat })).turns[0].active,
      violations,
    };
  }, marenCard());
  expect(seen).toMatchObject({
    added: [],
    merged: 'The quay is black stone.',
    notes: 'Bell',
    problems: [{ code: 'unlinked-card' }],
    active: ['A#0'],
    violations: [],
  });
});
