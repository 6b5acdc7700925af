import { expect, test } from '@playwright/test';
import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import http from 'node:http';
import path from 'node:path';
import { file, importFiles } from './support/files';
import { marenCard } from './support/maren-card.mjs';
import { button, openEntry, openSample, saved, textBox } from './support/page';

const SUB_PATH = '/some/where/';
const TYPES = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.wasm': 'application/wasm',
};

/** A static host that knows nothing of Lorebench. `changes` adds text to the end of a file, as a new version would. */
async function staticHost() {
  const changes = {};
  const server = http.createServer((request, response) => {
    const name = request.url.split('?')[0].slice(SUB_PATH.length) || 'index.html';
    const stored = path.join('dist/page', name);
    if (!request.url.startsWith(SUB_PATH) || !fs.existsSync(stored)) return response.writeHead(404).end();
    response.writeHead(200, { 'Content-Type': TYPES[path.extname(name)] ?? 'application/octet-stream' });
    response.end(Buffer.concat([fs.readFileSync(stored), Buffer.from(changes[name] ?? '')]));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  function stop() {
    server.close();
    server.closeAllConnections();
  }
  return { url: `http://localhost:${server.address().port}${SUB_PATH}`, changes, stop };
}

const active = (page) => page.getByRole('list', { name: 'Active entries' });

test.describe('installed', () => {
  test.use({ serviceWorkers: 'allow' });
  let host;
  test.beforeEach(async ({ page }) => {
    host = await staticHost();
    await page.goto(host.url);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
  });
  test.afterEach(() => host.stop());

  test('from a sub-path it can be installed, and does the main job with the host gone', async ({ page }) => {
    const browser = await page.context().newCDPSession(page);
    const { installabilityErrors } = await browser.send('Page.getInstallabilityErrors');
    expect(installabilityErrors.map(({ errorId }) => errorId).filter((id) => id !== 'in-incognito')).toEqual(
      [],
    );

    host.stop();
    await page.reload();
    await importFiles(page, file('card.json', marenCard()));
    await textBox(page, 'Message').fill('We reach the quay.');
    await page.keyboard.press('Enter');
    await saved(page);
    await page.reload();
    await expect(active(page)).toContainText('The quay');
    for (const address of ['?ref=x', 'index.html?a=1&b']) {
      await page.goto(host.url + address);
      await expect(active(page)).toContainText('The quay');
    }
  });

  test('an update waits to be asked for, and then for unsaved work', async ({ page }) => {
    await openSample(page);
    await saved(page);
    await page.evaluate(() => {
      window.sameVisit = true;
      window.workingTransaction = IDBDatabase.prototype.transaction;
      IDBDatabase.prototype.transaction = () => {
        throw new DOMException('The disk is full.', 'QuotaExceededError');
      };
    });
    await textBox(page, 'Title').fill('Not saved yet');
    host.changes['sw.js'] = '\n// The next version';
    await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
    await button(page, 'Update now').click();
    await expect(page.getByRole('status', { name: 'Notice' })).toContainText(
      'waits until your work is saved',
    );
    expect(await page.evaluate(() => window.sameVisit)).toBe(true);

    await page.evaluate(() => void (IDBDatabase.prototype.transaction = window.workingTransaction));
    await saved(page);
    await button(page.getByRole('status', { name: 'Notice' }), 'Try again').click();
    await page.waitForFunction(() => !window.sameVisit);
    await expect(textBox(page, 'Title')).toHaveValue('Not saved yet');
  });
});

test('whatever a card holds, the page asks no other origin for anything, and could not', async ({
  page,
  baseURL,
}) => {
  const asked = [];
  const other = http.createServer((request, response) => response.end(String(asked.push(request.url))));
  await once(other.listen(0, '127.0.0.1'), 'listening');
  const elsewhere = `http://127.0.0.1:${other.address().port}`;
  const requests = [];
  page.context().on('request', (request) => requests.push(request.url()));
  await page.addInitScript(() => {
    window.blocked = [];
    document.addEventListener('securitypolicyviolation', (event) => window.blocked.push(event.blockedURI));
  });
  const markup = `<img src="${elsewhere}/a.png"><script src="${elsewhere}/b.js"></script><style>@import "${elsewhere}/c.css";</style> ![d](${elsewhere}/d.png)`;
  const fields = {
    name: markup,
    description: markup,
    first_mes: markup,
    avatar: `${elsewhere}/e.png`,
    assets: [{ type: 'icon', name: 'main', ext: 'png', uri: `${elsewhere}/f.png` }],
  };
  try {
    await page.goto('./');
    await importFiles(
      page,
      file('card.json', marenCard(fields, { content: markup, keys: ['quay', markup], constant: true })),
    );
    await openEntry(page, 'The quay');
    await expect(textBox(page, 'Content')).toHaveText(markup);
    await textBox(page, 'Message').fill(markup);
    await page.keyboard.press('Enter');
    await expect(active(page)).toContainText('The quay');
    await page.getByRole('tab', { name: 'Prompt' }).click();
    await page.getByRole('group', { name: 'Card', exact: true }).getByRole('button').click();
    await expect(textBox(page, 'Description')).toHaveText(markup);
    expect(requests.filter((url) => !url.replace('blob:', '').startsWith(baseURL))).toEqual([]);
    expect(await page.evaluate(() => window.blocked)).toEqual([]);

    await page.evaluate((url) => fetch(url, { mode: 'no-cors' }).catch(() => undefined), `${elsewhere}/g`);
    // Once by the page's policy, and once by the server's.
    await expect
      .poll(() => page.evaluate(() => window.blocked))
      .toEqual([`${elsewhere}/g`, `${elsewhere}/g`]);
    expect(asked).toEqual([]);
  } finally {
    other.close();
  }
});

test('the local server serves only the build, and says when its port is taken', async ({ baseURL }) => {
  const { port } = new URL(baseURL);
  async function status(address, method = 'GET') {
    const [response] = await once(
      http.request({ host: '127.0.0.1', port, path: address, method }).end(),
      'response',
    );
    response.resume();
    return response.statusCode;
  }
  expect(await status('/?from=elsewhere')).toBe(200);
  expect(await status('/', 'POST')).toBe(405);
  for (const outside of ['/../cli/lorebench.js', '/%2e%2e/%2e%2e/package.json', '/assets', '/%'])
    expect(await status(outside)).toBe(404);

  const second = spawnSync(process.execPath, ['dist/cli/lorebench.js', '--port', port, '--no-open'], {
    encoding: 'utf8',
  });
  expect([second.status, second.stderr]).toEqual([1, expect.stringContaining(`Port ${port} is taken`)]);
});
